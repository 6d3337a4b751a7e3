// Finds the names for which it is worth opening a module's jars: those that are unknown, and could change what the
// rules say.

#include "analysis/open_names.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "frameworks/junit/categories.hpp"
#include "frameworks/junit/junit.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/testng.hpp"
#include "lang/resolve/known_types.hpp"
#include "lang/resolve/library_subclasses.hpp"
#include "support/containers.hpp"
#include "support/hash_map.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace afv::analysis {
namespace {

/// The rules do not look into the classes that these attributes name.
constexpr auto attributesOfUnreadClasses =
    std::to_array<std::string_view>({"expectedExceptions", "expected", "modules", "moduleFactory", "retryAnalyzer"});

struct FrameworkUse {
  bool ofTestng = false;
  bool ofJUnit = false;
  bool ofJupiter = false;

  bool isAny() const { return ofTestng || ofJUnit; }

  void add(FrameworkUse other) {
    ofTestng = ofTestng || other.ofTestng;
    ofJUnit = ofJUnit || other.ofJUnit;
    ofJupiter = ofJupiter || other.ofJupiter;
  }
};

FrameworkUse frameworkOf(std::string_view type) {
  return {.ofTestng = type.starts_with("org.testng."),
          .ofJUnit = type.starts_with("org.junit.") || type.starts_with("junit."),
          .ofJupiter = type.starts_with("org.junit.jupiter.")};
}

/// Calls `visit` for the annotations of a class, its methods, its constructors and their parameters.
void forEachAnnotation(const ClassDecl& type, const auto& visit) {
  std::ranges::for_each(type.annotations, visit);
  for (const std::vector<MethodDecl>* methods : {&type.methods, &type.constructors}) {
    for (const MethodDecl& method : *methods) {
      std::ranges::for_each(method.annotations, visit);
      for (const Parameter& parameter : method.parameters) std::ranges::for_each(parameter.annotations, visit);
    }
  }
}

class OpenNameFinder {
 public:
  OpenNameFinder() {
    for (const std::span<const LibraryType> types : {testng::libraryTypes(), junit::libraryTypes()})
      for (const LibraryType& type : types) typesOfRules_.insert(type.name);
  }

  void addDeclared(const ClassDecl& type, bool countsJUnit) {
    if (type.file.empty()) return;
    const FrameworkUse use = useOf(type);
    if (!use.isAny()) addPossibleRunner(type);
    if (use.ofTestng || (use.ofJUnit && countsJUnit)) addUsedClass(type, {});
    if (use.ofJupiter && !use.ofTestng && countsJUnit) addAnnotations(type);
  }

  void addWanted(const resolve::WantedClass& wanted, const Declarations& declarations) {
    const ClassDecl* type = reflection::findClass(declarations, wanted.name, wanted.from);
    if (!type)
      addClass(wanted.name, {wanted.from});
    else if (type->file.empty() || !useOf(*type).ofTestng)
      addUsedClass(*type, {wanted.from});
  }

  std::vector<OpenName> take() { return std::move(names_); }

 private:
  /// Which frameworks' annotations the class has or inherits.
  FrameworkUse useOf(const ClassDecl& type) {
    if (const auto known = uses_.find(&type); known != uses_.end()) return known->second;
    FrameworkUse use = type.superclass ? useOf(*type.superclass) : FrameworkUse();
    for (const ClassDecl* supertype : type.interfaces) use.add(useOf(*supertype));
    const auto addAll = [&](const std::vector<Annotation>& annotations) {
      for (const Annotation& annotation : annotations) use.add(frameworkOf(annotation.type));
    };
    addAll(type.annotations);
    // A class of TestNG is read in full anyway, so the search can stop at the first sign of it.
    for (auto method = type.methods.begin(); method != type.methods.end() && !use.ofTestng; ++method)
      addAll(method->annotations);
    return uses_[&type] = use;
  }

  /// For a class that the rules read, and all that they reach from it.
  void addUsedClass(const ClassDecl& start, Location from) {
    for (std::vector waiting = {std::pair(&start, from)}; !waiting.empty();) {
      const ClassDecl& type = *waiting.back().first;
      const Location location = locationIn(type, type.nameSpan, waiting.back().second);
      waiting.pop_back();
      if (!used_.insert(&type).second) continue;
      addClass(type.unknownSuperclass, locationIn(type, type.superclassSpan, location));
      for (const std::string& name : type.unknownInterfaces)
        if (!isKnownByName(name))
          names_.push_back({type.kind == ClassDecl::Kind::Class ? OpenName::Kind::Interface : OpenName::Kind::Class,
                            name, location});
      if (type.superclass) waiting.emplace_back(type.superclass, location);
      for (const ClassDecl* supertype : type.interfaces) waiting.emplace_back(supertype, location);
      forEachAnnotation(type, [&](const Annotation& annotation) {
        for (const Attribute& attribute : annotation.attributes)
          for (const Value& value : attribute.values)
            if (const ClassDecl* named = addValue(annotation, attribute, value, locationIn(type, value.span, location)))
              waiting.emplace_back(named, location);
      });
    }
  }

  /// Jupiter takes an annotation for all those that stand on it.
  void addAnnotations(const ClassDecl& start) {
    for (const ClassDecl* type : reflection::withSupertypes(start)) {
      if (type->file.empty() || !annotated_.insert(type).second) continue;
      forEachAnnotation(*type, [&](const Annotation& annotation) {
        if (!annotation.declaration) addPossibleTests(annotation.type, {type->file, annotation.span}, false);
      });
    }
  }

  /// For a class that shows no sign of a framework. This follows `resolve::mayInheritFromLibrary`.
  void addPossibleRunner(const ClassDecl& start) {
    const bool looksLikeTest = resolve::isNamedLikeTest(start.name);
    if (start.isAbstract || start.kind != ClassDecl::Kind::Class) return;
    const auto suggestsTests = [&](std::string_view name) { return looksLikeTest || resolve::isNamedLikeTest(name); };
    for (const ClassDecl* type : reflection::withSupertypes(start)) {
      const Location location = locationIn(*type, type->superclassSpan, {start.file, start.nameSpan});
      if (!start.outer || suggestsTests(type->unknownSuperclass))
        addPossibleTests(type->unknownSuperclass, location, !start.outer && suggestsTests(type->unknownSuperclass));
      for (const std::string& name : type->unknownInterfaces)
        if (suggestsTests(name)) addPossibleTests(name, location, false);
    }
    bool hasTestLikeAnnotation = false;
    forEachAnnotation(start, [&](const Annotation& annotation) {
      hasTestLikeAnnotation = hasTestLikeAnnotation || (!annotation.declaration && suggestsTests(annotation.type));
    });
    if (looksLikeTest || hasTestLikeAnnotation) addAnnotations(start);
  }

  void addClass(std::string_view name, Location location) {
    if (!name.empty() && !isKnownByName(name)) names_.push_back({OpenName::Kind::Class, name, location});
  }

  /// A class from a jar has no places of its own.
  static Location locationIn(const ClassDecl& type, Span span, Location otherwise) {
    return type.file.empty() ? otherwise : Location{type.file, span};
  }

  void addPossibleTests(std::string_view name, Location location, bool isWorthTelling) {
    if (!name.empty() && !isKnownByName(name))
      names_.push_back({OpenName::Kind::PossibleTests, name, location, isWorthTelling});
  }

  /// Returns the declared class that the rules read because of this value, if there is one.
  const ClassDecl* addValue(const Annotation& annotation, const Attribute& attribute, const Value& value,
                            Location location) {
    if (value.kind != Value::Kind::Unknown && value.kind != Value::Kind::Class) return nullptr;
    if (!typesOfRules_.contains(annotation.type) || value.text.starts_with('@')) return nullptr;
    if (std::ranges::find(attributesOfUnreadClasses, attribute.name) != attributesOfUnreadClasses.end()) return nullptr;
    if (value.kind == Value::Kind::Unknown) {
      names_.push_back({OpenName::Kind::Constant, value.text, location});
      return nullptr;
    }
    // JUnit's rules go by the names of runners and orderers.
    if (!frameworkOf(annotation.type).ofTestng && !junit::isCategory(annotation)) return nullptr;
    if (!value.declaration) addClass(value.text, location);
    return value.declaration;
  }

  HashSet<std::string_view> typesOfRules_;
  HashMap<const ClassDecl*, FrameworkUse> uses_;
  HashSet<const ClassDecl*> used_;
  HashSet<const ClassDecl*> annotated_;
  std::vector<OpenName> names_;
};

/// A subclass inherits the `@Nested` classes too.
bool hasNestedTests(const resolve::ClassPath& classPath, std::string_view name, const resolve::CompiledClass& type) {
  return std::ranges::any_of(type.memberClasses, [&](const std::string& simpleName) {
    const resolve::CompiledClass* member = classPath.find(std::string(name) + '$' + simpleName);
    return member && std::ranges::any_of(member->declaration.annotations,
                                         [](const Annotation& it) { return frameworkOf(it.type).ofJupiter; });
  });
}

/// Empty unless a single import names it, and it is in none of the sources.
std::string_view baseClassFromLibrary(const resolve::TypeSyntax& type, const resolve::FileSyntax& file,
                                      const resolve::Sources& sources) {
  if (!type.hasSuperclass) return {};
  const std::string_view written = type.supertypes.front().name;
  const auto imports = file.importsOf(written.substr(0, written.find('.')));
  if (imports.empty()) return {};
  const std::string_view name = imports.front().name;
  const auto isSource = [&](std::string_view part) { return !sources.filesNamed(part).empty(); };
  return isSource(imports.front().brings) || isKnownByName(name) || std::ranges::any_of(split(name, '.'), isSource)
             ? ""
             : name;
}

bool importsAnnotationsOfTests(const resolve::FileSyntax& file, bool countsJUnit) {
  return std::ranges::any_of(file.imports, [&](const resolve::ImportSyntax& import) {
    return import.name.starts_with("org.testng.annotations") ||
           (countsJUnit && !import.isStatic && import.name.starts_with("org.junit"));
  });
}

}  // namespace

bool isKnownByName(std::string_view type) { return resolve::isJdkName(type) || frameworkOf(type).isAny(); }

bool bringsTests(const resolve::ClassPath& classPath, std::string_view type) {
  HashSet<std::string_view> seen;
  bool hasFramework = false;
  for (std::vector waiting = {type}; !waiting.empty() && !hasFramework;) {
    const std::string_view name = waiting.back();
    waiting.pop_back();
    const resolve::CompiledClass* compiled = seen.insert(name).second ? classPath.find(name) : nullptr;
    if (!compiled) continue;
    if (!compiled->superclass.empty()) waiting.emplace_back(compiled->superclass);
    waiting.insert(waiting.end(), compiled->interfaces.begin(), compiled->interfaces.end());
    forEachAnnotation(compiled->declaration, [&](const Annotation& annotation) {
      hasFramework = hasFramework || frameworkOf(annotation.type).isAny();
      waiting.emplace_back(annotation.type);
    });
    hasFramework = hasFramework || hasNestedTests(classPath, name, *compiled);
  }
  return hasFramework;
}

bool isPlainInterface(const resolve::ClassPath& classPath, std::string_view type) {
  HashSet<std::string_view> seen;
  for (std::vector waiting = {type}; !waiting.empty();) {
    const std::string_view name = waiting.back();
    waiting.pop_back();
    if (resolve::isJdkName(name) || !seen.insert(name).second) continue;
    const resolve::CompiledClass* compiled = classPath.find(name);
    if (!compiled) return false;
    waiting.insert(waiting.end(), compiled->interfaces.begin(), compiled->interfaces.end());
  }
  return !bringsTests(classPath, type);
}

std::vector<OpenName> findOpenNames(const Declarations& declarations, std::span<const resolve::WantedClass> wanted,
                                    bool countsJUnit) {
  // The parts are the same on any number of cores, so the result is too. The last one is for the wanted classes.
  constexpr size_t parts = 16;
  std::vector<std::vector<OpenName>> found(parts + 1);
  parallelFor(found.size(), [&](size_t part) {
    OpenNameFinder finder;
    const size_t count = declarations.classes.size();
    if (part == parts)
      for (const resolve::WantedClass& type : wanted) finder.addWanted(type, declarations);
    else
      for (size_t index = count * part / parts; index < count * (part + 1) / parts; ++index)
        finder.addDeclared(*declarations.classes[index], countsJUnit);
    found[part] = finder.take();
  });
  std::vector<OpenName> names;
  for (std::vector<OpenName>& ofPart : found) append(names, std::move(ofPart));
  return names;
}

std::vector<OpenName> foreseeOpenNames(resolve::Sources& sources, std::span<const resolve::FileId> files,
                                       bool countsJUnit) {
  std::vector<OpenName> names(files.size());
  parallelForSmall(files.size(), [&](size_t index) {
    if (!sources.outline(files[index]).isMarked) return;
    const resolve::FileSyntax& file = sources.syntax(files[index]);
    const std::string_view base = file.types.empty() ? "" : baseClassFromLibrary(file.types.front(), file, sources);
    if (!base.empty() && (contains(base, "testng") || importsAnnotationsOfTests(file, countsJUnit)))
      names[index] = {.name = base, .location = {sources.path(files[index])}};
  });
  std::erase_if(names, [](const OpenName& open) { return open.name.empty(); });
  return names;
}

}  // namespace afv::analysis
