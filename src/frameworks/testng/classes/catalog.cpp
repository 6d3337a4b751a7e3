// Finds the tests and configuration methods that a class declares or inherits, as TestNG's `TestNGMethodFinder` and
// `AnnotationHelper` do.

#include "frameworks/testng/classes/catalog.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"

namespace afv::testng {
namespace {

bool isMain(const MethodDecl& method) {
  if (method.name != "main" || !method.isStatic || method.parameters.empty()) return false;
  const TypeRef& type = method.parameters.front().type;
  return type.dimensions == 1 && withoutPackage(type.name) == "String";
}

bool hasSmallerSignature(const Definition* a, const Definition* b) {
  if (const auto order = a->name() <=> b->name(); order != 0) return order < 0;
  const auto keyOf = [](const Parameter& each) {
    return std::pair<std::string_view, int>(each.type.name, each.type.dimensions);
  };
  return std::ranges::lexicographical_compare(a->method->parameters, b->method->parameters, {}, keyOf, keyOf);
}

/// Whether it holds an unknown value, or names code that TestNG calls.
bool leavesOpen(const Annotation& annotation) {
  const std::string_view name = testngName(annotation);
  const auto hasUnknown = [](const Attribute& attribute) {
    return std::ranges::count(attribute.values, Value::Kind::Unknown, &Value::kind) > 0;
  };
  return name == "Listeners" || name == "ObjectFactory" ||
         (!name.empty() && std::ranges::any_of(annotation.attributes, hasUnknown));
}

/// Whether the class has the compiler's copy of an inherited test, which comes before a default method like it.
bool hasCopyInPlaceOf(const ClassFacts& facts, const Definition* defaultTest) {
  if (!facts.base) return false;
  return std::ranges::any_of(
      std::ranges::equal_range(facts.base->tests, defaultTest, hasSmallerSignature), [&](const Definition* test) {
        return test->annotation && reflection::classWithCopyOf(*test->method, *facts.type) == facts.type;
      });
}

/// Whether the compiler gives the class a method with TestNG's annotations: for a generic override, or as a copy.
bool hasAnnotatedBridge(const ClassDecl& type) {
  const auto isAnnotated = [](const MethodDecl& method) {
    return std::ranges::any_of(method.annotations, [](const Annotation& it) { return !testngName(it).empty(); });
  };
  for (const MethodDecl& method : type.methods)
    if (!method.bridges.empty() && isAnnotated(method)) return true;
  if (type.visibility != Visibility::Public) return false;
  for (const ClassDecl* base = type.superclass; base && base->visibility != Visibility::Public; base = base->superclass)
    for (const MethodDecl& method : base->methods)
      if (reflection::classWithCopyOf(method, type) == &type && isAnnotated(method)) return true;
  return false;
}

void inheritFacts(ClassFacts& facts, const ClassDecl& type, const ClassFacts* base) {
  facts.type = &type;
  facts.base = base;
  facts.simpleName = withoutPackage(type.name);
  facts.hasUnknowns = std::ranges::any_of(type.annotations, leavesOpen);
  facts.defaultMethods =
      reflection::defaultMethodsOf(type, base ? std::span(base->defaultMethods) : std::span<const MethodDecl* const>());
  facts.showsBridges = !facts.defaultMethods.empty();
  facts.mayShowBridges = !facts.showsBridges && hasAnnotatedBridge(type) && reflection::hasUnseenInterface(type);
  facts.hasUnknowns = facts.hasUnknowns || facts.mayShowBridges;
  if (base) {
    facts.depth = base->depth + 1;
    facts.classTest = base->classTest;
    facts.isIgnored = base->isIgnored;
    facts.partlyKnown = base->partlyKnown;
    facts.unknownInterface = base->unknownInterface;
    for (const MethodDecl* method : base->valueTests)
      if (!reflection::redeclares(type, *method)) facts.valueTests.push_back(method);
  }
  addClassTest(facts.classTest, type);
  if (findTestng(type.annotations, "Ignore")) facts.isIgnored = true;
  if (type.isIncomplete || !(type.unknownSuperclass.empty() || isTestngType(type.unknownSuperclass)))
    facts.partlyKnown = &type;
  for (const std::string& name : type.unknownInterfaces)
    if (!isTestngType(name)) facts.unknownInterface = name;
}

}  // namespace

Catalog::Catalog(const Declarations& declarations, bool allowsReturnValues)
    : allowsReturnValues_(allowsReturnValues), records_(declarations.classes.size()) {
  for (const auto& [name, package] : declarations.packages)
    if (findTestng(package.annotations, "Ignore")) ignoredPackages_.insert(name);
  indexOf_.reserve(records_.size());
  for (uint32_t index = 0; index < records_.size(); ++index) indexOf_.emplace(declarations.classes[index].get(), index);
}

const Catalog::Record& Catalog::read(const ClassDecl& type) const {
  return records_[indexOf_.at(&type)].get([&](Record& record) { fill(record, type); });
}

void Catalog::fill(Record& record, const ClassDecl& type) const {
  const Record* base = type.superclass ? &read(*type.superclass) : nullptr;
  inheritFacts(record, type, base);
  if (!ignoredPackages_.empty()) record.ignoredPackage = type.package;
  while (!record.ignoredPackage.empty() && !ignoredPackages_.contains(record.ignoredPackage))
    record.ignoredPackage = packageOf(record.ignoredPackage);
  record.own.reserve(static_cast<size_t>(
      std::ranges::count_if(type.methods, [](const MethodDecl& method) { return !method.annotations.empty(); })));
  for (const MethodDecl& method : type.methods) readMethod(record, method);
  collectTests(record);
  if (record.showsBridges) {
    addBridgeTests(record);
    for (const Definition*& test : record.tests)
      if (test->annotation) test = asCopied(record, test);
  }
  collectMembers(record, base);
  for (Definition& definition : record.own)
    for (Entry& entry : definition.neededMethods) qualify(record, entry);
  for (Definition& copy : record.copies)
    for (Entry& entry : copy.neededMethods) qualify(record, entry);
}

void Catalog::readMethod(Record& record, const MethodDecl& method) const {
  const auto add = [&](Definition definition) {
    definition.ownerFacts = &record;
    definition.nameHash = hashOfName(method.name);
    record.own.push_back(std::move(definition));
  };
  const Annotation* test = nullptr;
  bool hasOtherRole = false;
  bool isConfig = false;
  for (const Annotation& annotation : method.annotations) {
    const std::string_view name = testngName(annotation);
    if (name.empty()) continue;
    record.hasUnknowns = record.hasUnknowns || leavesOpen(annotation);
    if (name == "Test") {
      test = &annotation;
    } else if (name == "DataProvider" || name == "Factory") {
      Definition member;
      member.method = &method;
      member.annotation = &annotation;
      member.role = name == "Factory" ? Definition::Role::Factory : Definition::Role::Provider;
      hasOtherRole = hasOtherRole || name == "Factory";
      add(std::move(member));
    } else if (const auto kind =
                   std::ranges::distance(configAnnotations.begin(), std::ranges::find(configAnnotations, name));
               kind < std::ssize(configAnnotations)) {
      isConfig = hasOtherRole = true;
      add(defineConfig(method, annotation, static_cast<ConfigKind>(kind), record.classTest));
    }
  }
  const bool hasClassTest = record.classTest.annotation != nullptr;
  // An interface's plain methods become tests under the class-level @Test of a class that implements it.
  const bool mayBeImplied = hasClassTest || record.type->kind == ClassDecl::Kind::Interface;
  if (!test && (!mayBeImplied || hasOtherRole || method.visibility != Visibility::Public)) return;
  if ((isConfig && hasClassTest) || isMain(method)) return;
  if (method.returnsVoid || allowsReturnValues_)
    add(defineTest(method, test, record.classTest));
  else if (test && !hasOtherRole)
    record.valueTests.push_back(&method);
}

std::vector<const Definition*> Catalog::defaultsOf(const Record& record) const {
  std::vector<const Definition*> definitions;
  for (const MethodDecl* method : record.defaultMethods) {
    // An owner's definitions are in the order of its methods.
    for (const Definition& own : std::ranges::equal_range(read(*method->owner).own, method, {}, &Definition::method))
      definitions.push_back(&own);
  }
  return definitions;
}

/// Merges its own tests, those of its interfaces and those that it inherits and does not override.
void Catalog::collectTests(Record& record) const {
  std::vector<const Definition*> own;
  own.reserve(record.own.size());
  for (Definition& definition : record.own) {
    if (!definition.isTest()) continue;
    own.push_back(&definition);
    if (!record.base) continue;
    const auto same = std::ranges::equal_range(record.base->tests, &definition, hasSmallerSignature);
    if (!same.empty()) definition.replaced = same.front();
  }
  std::ranges::sort(own, hasSmallerSignature);
  for (const Definition* definition : defaultsOf(record)) {
    if (!definition->isTest() || !(definition->annotation || record.classTest.annotation)) continue;
    const auto same = std::ranges::equal_range(own, definition, hasSmallerSignature);
    if (same.empty() && !hasCopyInPlaceOf(record, definition)) own.insert(same.begin(), definition);
  }
  if (!record.base) {
    record.tests = std::move(own);
    return;
  }
  record.tests.reserve(own.size() + record.base->tests.size());
  std::ranges::set_union(own, record.base->tests, std::back_inserter(record.tests), hasSmallerSignature);
}

/// A bridge method has the annotations of the override that it calls, and takes the place of the generic test.
void Catalog::addBridgeTests(Record& record) {
  auto& tests = record.tests;
  for (Definition& own : record.own) {
    if (!own.isTest() || !own.annotation || own.method->bridges.empty()) continue;
    const auto generic = std::ranges::find_if(
        tests, [&](const Definition* test) { return reflection::isBridgedTo(*own.method, *test->method); });
    if (generic != tests.end()) {
      own.replaced = *generic;
      tests.erase(generic);
    }
    const auto same = std::ranges::equal_range(tests, &own, hasSmallerSignature);
    tests.insert(tests.erase(same.begin(), same.end()), own.method->bridges.size() + 1, &own);
  }
}

void Catalog::collectMembers(Record& record, const Record* base) const {
  const ClassDecl& type = *record.type;
  for (const Definition& definition : record.own)
    if (!definition.isTest()) record.notOverridden.push_back(&definition);
  if (base)
    for (const Definition* definition : base->notOverridden)
      if (!reflection::redeclares(type, *definition->method)) record.notOverridden.push_back(definition);
  const auto isBehindBridge = [&](const Definition* definition) {
    return !definition->method->parameters.empty() && std::ranges::any_of(type.methods, [&](const MethodDecl& own) {
      return reflection::isBridgedTo(own, *definition->method);
    });
  };
  for (const Definition*& definition : record.notOverridden) {
    const Definition* original = definition;
    if (original->role == Definition::Role::Config && !isBehindBridge(original))
      definition = asCopied(record, original);
    if (&original->owner() == &type ||
        (reflection::isPassedDown(*original->method, type) && !(record.showsBridges && isBehindBridge(original))))
      record.members.push_back(record.showsBridges ? definition : original);
  }
  // The bridge methods of a superclass always count.
  std::erase_if(record.notOverridden, isBehindBridge);
  // Any other method of the same name hides a default configuration method.
  for (const Definition* definition : defaultsOf(record))
    if (!definition->isTest() && record.methodsNamed(definition->name()).size() == 1)
      record.members.push_back(definition);
}

/// A copy has the annotations of its original, but what it takes from its class comes from the one that has it.
const Definition* Catalog::asCopied(Record& record, const Definition* inherited) {
  const MethodDecl& method = *inherited->method;
  if (reflection::classWithCopyOf(method, *record.type) != record.type ||
      (inherited->isTest() && reflection::redeclares(*record.type, method)))
    return inherited;
  Definition& copy = record.copies.emplace_back(
      inherited->isTest() ? defineTest(method, inherited->annotation, record.classTest)
                          : defineConfig(method, *inherited->annotation, inherited->kind, record.classTest));
  copy.copiedInto = record.type;
  copy.ownerFacts = &record;
  copy.nameHash = inherited->nameHash;
  return &copy;
}

/// Finds the class whose method a bare name in `dependsOnMethods` means.
void Catalog::qualify(const Record& record, Entry& entry) {
  if (!entry.isKnown) return;
  const auto methods = record.methodsNamed(entry.text);
  if (methods.empty()) return;
  const auto ownerOf = [&](const MethodDecl* method) {
    const ClassDecl* copiedInto = reflection::classWithCopyOf(*method, *record.type);
    return copiedInto && (copiedInto != record.type || record.showsBridges) ? copiedInto : method->owner;
  };
  entry.owner = ownerOf(methods.front());
  entry.isAmbiguous = std::ranges::count(methods, entry.owner, ownerOf) < std::ssize(methods);
  if (!entry.isAmbiguous) return;
  // Of overloads in several classes, assume one that is a test.
  const auto tests = std::ranges::equal_range(record.tests, entry.text, {}, &Definition::name);
  const auto isNearest = [&](const Definition* test) { return &test->owner() == entry.owner; };
  if (!tests.empty() && std::ranges::none_of(tests, isNearest)) entry.owner = &tests.front()->owner();
}

}  // namespace afv::testng
