// The last stage of resolving: turns a symbol into the model's ClassDecl, with its annotations resolved, its constants
// evaluated and its signatures erased.

#include "lang/resolve/class_filler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <utility>

namespace afv::resolve {
namespace {

/// Whether a test framework may call the method, or take it for one that overrides such a method.
bool mayBeCalled(const MethodDecl& method) {
  return (method.returnsVoid && method.visibility == Visibility::Public) ||
         std::ranges::any_of(method.annotations, [](const Annotation& it) { return !isJdkName(it.type); });
}

}  // namespace

ClassFiller::ClassFiller(const SymbolTable& table, DeclaredClasses& declared, LongTextCount& longText,
                         std::vector<Diagnostic>& problems)
    : table_(table),
      declared_(declared),
      problems_(problems),
      linker_(table),
      names_(table, linker_),
      constants_(names_, linker_, longText),
      erasure_(names_, linker_) {}

void ClassFiller::fillInSource(const Symbol& type, BodyTest wantsBody) {
  const TypeSyntax& syntax = *type.syntax;
  ClassDecl& declaration = *declared_.declarationOf(&type);
  declaration = {.name = type.name,
                 .package = std::string(type.package),
                 .kind = syntax.kind,
                 .visibility = syntax.modifiers.visibility,
                 .isStatic = syntax.modifiers.isStatic,
                 .isAbstract = syntax.modifiers.isAbstract,
                 .isIncomplete = table_.sources().syntax(type.file).isIncomplete,
                 .outer = declared_.declarationOf(type.outer),
                 .annotations = annotationsOf(syntax.modifiers.annotations, {type.file, type.outer}),
                 .file = std::string(type.path),
                 .nameSpan = syntax.nameSpan};
  for (const Symbol& member : type.nested()) declaration.nested.push_back(declared_.declarationOf(&member));
  const std::span<const Symbol* const> supertypes = linker_.supertypesOf(type);
  for (size_t index = 0; index < supertypes.size(); ++index)
    addSupertype(declaration, supertypes[index], syntax.supertypes[index], index == 0 && syntax.hasSuperclass);
  reportCuts(type);
  declaration.methods.reserve(syntax.methods.size());
  for (const MethodSyntax& written : syntax.methods) {
    MethodDecl& method = (written.isConstructor ? declaration.constructors : declaration.methods)
                             .emplace_back(methodOf(written, type, declaration));
    if (!written.isConstructor && !declaration.isIncomplete && mayReadBody(method, wantsBody))
      addBody(method, table_.sources().readBody(type.file, written), type);
  }
}

bool ClassFiller::mayReadBody(const MethodDecl& method, BodyTest wantsBody) {
  // Each costs a reading of the whole file.
  constexpr size_t mostBodiesOfFile = 64;
  return wantsBody && !method.isAbstract && wantsBody(method) && ++bodiesRead_ <= mostBodiesOfFile;
}

void ClassFiller::addBody(MethodDecl& method, std::optional<BodySyntax> written, const Symbol& owner) {
  if (!written) return;
  // A resolver of its own, since names must outlive the one that is asked for them.
  NameResolver names(table_, linker_);
  std::vector<const ClassDecl*>& classes = written->body.returnedClasses;
  for (const std::string& name : written->returnedClasses)
    classes.push_back(declared_.declarationOf(owner.compiled ? table_.findByBinaryName(name, owner.path)
                                                             : names.resolve(name, {owner.file, &owner})));
  if (std::ranges::count(classes, nullptr) > 0) classes.clear();
  method.body = std::make_shared<const MethodBody>(std::move(written->body));
}

void ClassFiller::addSupertype(ClassDecl& declaration, const Symbol* supertype, const SupertypeSyntax& written,
                               bool isSuperclass) {
  const ClassDecl* known = declared_.declarationOf(supertype);
  std::string_view unknown;
  if (!known) unknown = supertype ? supertype->name : written.name;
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

void ClassFiller::reportCuts(const Symbol& type) {
  for (const Links::Cut& cut : linker_.linksOf(type).cuts) {
    const std::string_view problem =
        cut.closesCycle ? "inherits from itself" : "is part of an inheritance chain longer than the limit of 200";
    problems_.push_back({.code = cut.closesCycle ? "cyclic-inheritance" : "limit-exceeded",
                         .severity = Severity::Warning,
                         .message = fmt::format("{} {}", withoutPackage(type.name), problem),
                         .file = std::string(type.path),
                         .span = type.syntax->supertypes[cut.index].span});
  }
}

bool ClassFiller::mayImplyTests(const Symbol& type) {
  if (!type.syntax) return type.compiled != nullptr;
  if (type.syntax->isInterface()) return true;
  if (!type.syntax->modifiers.annotations.empty() && table_.sources().outline(type.file).isMarked) return true;
  const Symbol* superclass = type.syntax->hasSuperclass ? linker_.supertypesOf(type).front() : nullptr;
  return superclass && mayImplyTests(*superclass);
}

MethodDecl ClassFiller::methodOf(const MethodSyntax& syntax, const Symbol& owner, const ClassDecl& declaration) {
  const Place place{owner.file, &owner};
  MethodDecl method{.name = std::string(syntax.name),
                    .owner = &declaration,
                    .visibility = syntax.modifiers.visibility,
                    .isStatic = syntax.modifiers.isStatic,
                    .isAbstract = syntax.modifiers.isAbstract,
                    .isFinal = syntax.modifiers.isFinal,
                    .returnsVoid = syntax.returnsVoid,
                    .doesNothing = syntax.doesNothing,
                    .annotations = annotationsOf(syntax.modifiers.annotations, place),
                    .superCalls = {syntax.superCalls.begin(), syntax.superCalls.end()},
                    .nameSpan = syntax.nameSpan,
                    .headerSpan = syntax.headerSpan};
  if (!syntax.returnsVoid && !syntax.isConstructor && !method.isAbstract && mayBeCalled(method))
    method.returnType = erasure_.parameterType(syntax.returnType, syntax, owner, false);
  if (syntax.parameters.empty()) return method;
  const bool isCallable = !syntax.isConstructor && mayBeCalled(method);
  // The kind of a class takes a reading of its file, and matters only to the order of the methods that are called.
  const auto isOfAnyFramework = [this](const Annotation& it) {
    return !isJdkName(it.type) && table_.knownTypes().find(it.type);
  };
  const bool needsKinds = isCallable && (std::ranges::any_of(method.annotations, isOfAnyFramework) ||
                                         (!method.isAbstract && mayImplyTests(owner)));
  method.parameters.reserve(syntax.parameters.size());
  for (const ParameterSyntax& parameter : syntax.parameters)
    method.parameters.push_back({erasure_.parameterType(parameter.type, syntax, owner, needsKinds),
                                 annotationsOf(parameter.annotations, place)});
  if (isCallable) method.bridges = erasure_.bridgesOf(method, owner);
  return method;
}

std::vector<Annotation> ClassFiller::annotationsOf(const std::vector<AnnotationSyntax>& written, Place place) {
  std::vector<Annotation> annotations;
  annotations.reserve(written.size());
  for (const AnnotationSyntax& syntax : written) {
    const Symbol* type = names_.resolveAnnotation(syntax.name, place);
    Annotation annotation{.type = std::string(type ? type->name : syntax.name),
                          .declaration = declared_.declarationOf(type),
                          .span = syntax.span};
    for (const ValueSyntax& value : syntax.values) addValue(annotation.attributes, value, place);
    annotations.push_back(std::move(annotation));
  }
  return annotations;
}

void ClassFiller::addValue(std::vector<Attribute>& attributes, const ValueSyntax& written, Place place) {
  if (attributes.empty() || attributes.back().name != written.attribute)
    attributes.push_back({std::string(written.attribute)});
  if (written.expression.empty()) return;
  ConstantResolver::Result result = constants_.valueOf(written, place);
  result.value.declaration = declared_.declarationOf(result.namedClass);
  attributes.back().values.push_back(std::move(result.value));
  if (result.passedLimit.empty()) return;
  problems_.push_back({.code = "limit-exceeded",
                       .severity = Severity::Warning,
                       .message = "this value is unknown: a constant " + result.passedLimit,
                       .file = std::string(table_.sources().path(place.file)),
                       .span = written.span});
}

void ClassFiller::fillInCompiled(const Symbol& type, BodyTest wantsBody) {
  const CompiledClass& compiled = *type.compiled;
  ClassDecl& declaration = *declared_.declarationOf(&type);
  declaration = compiled.declaration;
  // An outer class has a shorter name than its members, so even a damaged class cannot lie within itself.
  if (!compiled.outer.empty() && compiled.outer.size() < type.name.size())
    declaration.outer = declared_.declarationOf(table_.findByBinaryName(compiled.outer, type.path));
  for (const std::string& name : compiled.memberClasses)
    if (const ClassDecl* member = declared_.declarationOf(table_.findDeclaredType(type, name)))
      declaration.nested.push_back(member);
  std::span<const Symbol* const> supertypes = linker_.supertypesOf(type);
  if (!compiled.superclass.empty()) {
    addSupertype(declaration, supertypes.front(), {.name = compiled.superclass, .span = declaration.nameSpan}, true);
    supertypes = supertypes.subspan(1);
  }
  for (size_t index = 0; index < supertypes.size(); ++index)
    addSupertype(declaration, supertypes[index], {.name = compiled.interfaces[index]}, false);
  linkCompiled(declaration.annotations, type.path);
  for (std::vector<MethodDecl>* methods : {&declaration.methods, &declaration.constructors}) {
    for (MethodDecl& method : *methods) {
      method.owner = &declaration;
      linkCompiled(method, type.path, methods == &declaration.methods && mayBeCalled(method));
    }
  }
  for (MethodDecl& method : declaration.methods)
    if (compiled.readBody && mayReadBody(method, wantsBody)) addBody(method, compiled.readBody(method), type);
}

void ClassFiller::linkCompiled(MethodDecl& method, std::string_view from, bool needsKinds) {
  linkCompiled(method.annotations, from);
  for (Parameter& parameter : method.parameters) {
    linkCompiled(parameter.annotations, from);
    if (needsKinds && parameter.type.kind == TypeRef::Kind::Library)
      parameter.type.kind = kindOf(*table_.findByBinaryName(parameter.type.name, from));
  }
}

void ClassFiller::linkCompiled(std::vector<Annotation>& annotations, std::string_view from) {
  for (Annotation& annotation : annotations) {
    annotation.declaration = declared_.declarationOf(table_.findByBinaryName(annotation.type, from));
    for (Attribute& attribute : annotation.attributes)
      for (Value& value : attribute.values)
        if (value.kind == Value::Kind::Class)
          value.declaration = declared_.declarationOf(table_.findByBinaryName(value.text, from));
  }
}

}  // namespace afv::resolve
