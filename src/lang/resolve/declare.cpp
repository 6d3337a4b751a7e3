#include "lang/resolve/declare.hpp"

#include <algorithm>
#include <tuple>

#include "lang/resolve/candidates.hpp"
#include "lang/resolve/constant_resolver.hpp"
#include "lang/resolve/erasure.hpp"
#include "lang/resolve/jdk_types.hpp"
#include "support/paths.hpp"

namespace afv::java {
namespace {

class Declarer {
 public:
  Declarer(Sources& sources, const DeclareRequest& request, std::vector<Diagnostic>& problems)
      : sources_(sources),
        problems_(problems),
        table_(sources, request.libraryTypes),
        types_(table_, problems),
        constants_(types_, request.libraryConstants, problems),
        erasure_(types_),
        isDeclared_(sources.size()) {}

  Declarations declareAll(const DeclareRequest& request) {
    forEachCandidate(request.files, types_, [this](FileId file) {
      declareFile(file);
      fillInPending();
    });
    for (const WantedClass& wanted : request.classes()) declareByName(wanted);
    fillInPending();
    std::ranges::sort(result_.classes, {}, [](const auto& type) { return std::tie(type->name, type->file); });
    return std::move(result_);
  }

 private:
  void declareFile(FileId file) {
    if (isDeclared_[file]) return;
    isDeclared_[file] = true;
    for (Symbol* type : table_.typesOf(file)) declareType(*type);
    const FileSyntax& syntax = sources_.syntax(file);
    for (const Diagnostic& problem : syntax.problems) problems_.emplace_back(problem).file = sources_.path(file);
    if (!syntax.types.empty()) declarePackage(syntax.package, sources_.path(file));
  }

  void declareType(Symbol& type) {
    type.declaration = result_.classes.emplace_back(std::make_unique<ClassDecl>()).get();
    pending_.push_back(&type);
    for (Symbol* nested : type.nested) declareType(*nested);
  }

  const ClassDecl* declarationOf(Symbol* type) {
    if (!type || !type->isSource()) return nullptr;
    declareFile(type->file);
    return type->declaration;
  }

  void declareByName(const WantedClass& wanted) {
    const size_t dot = wanted.name.rfind('.');
    const std::string_view package = dot == std::string_view::npos ? "" : wanted.name.substr(0, dot);
    const std::string_view simpleName = withoutPackage(wanted.name);
    const std::string_view topLevel = simpleName.substr(0, simpleName.find('$', 1));
    Symbol* type = table_.findTopLevel(package, topLevel, wanted.from);
    if (declarationOf(type ? type : table_.findInOtherFiles(package, topLevel, wanted.from))) return;
    if (!table_.filesOfPackage(package, wanted.from).empty()) declarePackage(package, wanted.from);
  }

  void declarePackage(std::string_view package, std::string_view from) {
    if (result_.packages.contains(package)) return;
    result_.packages.emplace(package, PackageDecl{});
    if (!packageFiles_) {
      packageFiles_.emplace();
      for (const FileId file : sources_.filesNamed("package-info"))
        (*packageFiles_)[sources_.outline(file).package].push_back(file);
    }
    for (size_t end = package.size(); end != std::string_view::npos && end > 0; end = package.rfind('.', end - 1)) {
      const auto files = packageFiles_->find(package.substr(0, end));
      if (files == packageFiles_->end()) continue;
      const FileId file = std::ranges::min(
          files->second, [&](FileId a, FileId b) { return isNearer(sources_.path(a), sources_.path(b), from); });
      const std::vector<AnnotationSyntax>& annotations = sources_.syntax(file).packageAnnotations;
      if (annotations.empty()) continue;
      // Java never loads a parent package that has no classes, so its annotations reach nothing.
      if (end < package.size() && table_.filesOfPackage(package.substr(0, end), from).size() <= files->second.size())
        continue;
      PackageDecl& declaration = result_.packages[std::string(package.substr(0, end))];
      if (!declaration.file.empty()) continue;
      declaration.file = sources_.path(file);
      declaration.annotations = annotationsOf(annotations, {file});
    }
  }

  void fillInPending() {
    // Filling in a class can add others to the list.
    for (size_t next = 0; next < pending_.size();) fillIn(*pending_[next++]);
    pending_.clear();
  }

  void fillIn(Symbol& type) {
    const TypeSyntax& syntax = *type.syntax;
    const FileSyntax& file = sources_.syntax(type.file);
    ClassDecl& declaration = *type.declaration;
    declaration = {.name = type.name,
                   .package = std::string(file.package),
                   .kind = syntax.kind,
                   .visibility = syntax.modifiers.visibility,
                   .isStatic = syntax.modifiers.isStatic,
                   .isAbstract = syntax.modifiers.isAbstract,
                   .isIncomplete = file.isIncomplete,
                   .outer = type.outer ? type.outer->declaration : nullptr,
                   .annotations = annotationsOf(syntax.modifiers.annotations, {type.file, type.outer}),
                   .file = std::string(sources_.path(type.file)),
                   .nameSpan = syntax.nameSpan};
    for (const Symbol* nested : type.nested) declaration.nested.push_back(nested->declaration);
    fillInSupertypes(type);
    declaration.methods.reserve(syntax.methods.size());
    for (const MethodSyntax& method : syntax.methods)
      (method.isConstructor ? declaration.constructors : declaration.methods).push_back(methodOf(method, type));
  }

  void fillInSupertypes(Symbol& type) {
    ClassDecl& declaration = *type.declaration;
    const std::span<Symbol* const> supertypes = types_.supertypes(type);
    for (size_t index = 0; index < supertypes.size(); ++index) {
      const SupertypeSyntax& written = type.syntax->supertypes[index];
      const ClassDecl* known = declarationOf(supertypes[index]);
      std::string_view unknown;
      if (!known) unknown = supertypes[index] ? supertypes[index]->name : written.name;
      const bool isSuperclass = index == 0 && type.syntax->hasSuperclass;
      if (isJdkName(unknown)) {
        declaration.hasJdkInterface |= !isSuperclass;
      } else if (isSuperclass) {
        declaration.superclass = known;
        declaration.unknownSuperclass = unknown;
        declaration.superclassSpan = written.span;
      } else if (known) {
        declaration.interfaces.push_back(known);
      } else {
        declaration.unknownInterfaces.emplace_back(unknown);
      }
    }
  }

  MethodDecl methodOf(const MethodSyntax& syntax, Symbol& owner) {
    const Place place{owner.file, &owner};
    MethodDecl method{.name = std::string(syntax.name),
                      .owner = owner.declaration,
                      .visibility = syntax.modifiers.visibility,
                      .isStatic = syntax.modifiers.isStatic,
                      .isAbstract = syntax.modifiers.isAbstract,
                      .isFinal = syntax.modifiers.isFinal,
                      .returnsVoid = syntax.returnsVoid,
                      .annotations = annotationsOf(syntax.modifiers.annotations, place),
                      .superCalls = {syntax.superCalls.begin(), syntax.superCalls.end()},
                      .nameSpan = syntax.nameSpan,
                      .headerSpan = syntax.headerSpan};
    const auto isFromLibrary = [](const Annotation& annotation) { return !isJdkName(annotation.type); };
    const bool mayBeCalled =
        !syntax.isConstructor && ((method.returnsVoid && method.visibility == Visibility::Public) ||
                                  std::ranges::any_of(method.annotations, isFromLibrary));
    method.parameters.reserve(syntax.parameters.size());
    for (const ParameterSyntax& parameter : syntax.parameters)
      method.parameters.push_back({erasure_.parameterType(parameter.type, syntax, owner, mayBeCalled),
                                   annotationsOf(parameter.annotations, place)});
    if (mayBeCalled && !method.parameters.empty()) method.bridges = erasure_.bridgesOf(method, owner);
    return method;
  }

  std::vector<Annotation> annotationsOf(const std::vector<AnnotationSyntax>& written, Place place) {
    std::vector<Annotation> annotations;
    annotations.reserve(written.size());
    for (const AnnotationSyntax& syntax : written) {
      Symbol* type = types_.resolveAnnotation(syntax.name, place);
      Annotation annotation{.type = std::string(type ? type->name : syntax.name),
                            .declaration = declarationOf(type),
                            .span = syntax.span};
      for (const ValueSyntax& value : syntax.values) addValue(annotation.attributes, value, place);
      annotations.push_back(std::move(annotation));
    }
    return annotations;
  }

  void addValue(std::vector<Attribute>& attributes, const ValueSyntax& written, Place place) {
    if (attributes.empty() || attributes.back().name != written.attribute)
      attributes.push_back({std::string(written.attribute)});
    if (written.expression.empty()) return;
    Symbol* named = nullptr;
    Value value = constants_.valueOf(written, place, named);
    value.declaration = declarationOf(named);
    attributes.back().values.push_back(std::move(value));
  }

  Sources& sources_;
  std::vector<Diagnostic>& problems_;
  SymbolTable table_;
  TypeResolver types_;
  ConstantResolver constants_;
  Erasure erasure_;
  std::vector<bool> isDeclared_;
  std::vector<Symbol*> pending_;
  std::optional<HashMap<std::string_view, std::vector<FileId>>> packageFiles_;
  Declarations result_;
};

}  // namespace

Declarations declare(Sources& sources, const DeclareRequest& request, std::vector<Diagnostic>& problems) {
  return Declarer(sources, request, problems).declareAll(request);
}

}  // namespace afv::java
