#include "testng/catalog.hpp"

#include <algorithm>
#include <iterator>

#include "testng/hierarchy.hpp"
#include "testng/library.hpp"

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

void inheritFacts(ClassFacts& facts, const ClassDecl& type, const ClassFacts* base) {
  facts.type = &type;
  facts.base = base;
  if (base) {
    facts.classTest = base->classTest;
    facts.isIgnored = base->isIgnored;
    facts.gap = base->gap;
    facts.unknownInterface = base->unknownInterface;
    for (const MethodDecl* method : base->valueTests)
      if (!redeclares(type, *method)) facts.valueTests.push_back(method);
  }
  addClassTest(facts.classTest, type);
  if (findTestng(type.annotations, "Ignore")) facts.isIgnored = true;
  if (type.isIncomplete || !(type.unknownSuperclass.empty() || isTestngType(type.unknownSuperclass))) facts.gap = &type;
  for (const std::string& name : type.unknownInterfaces)
    if (!isTestngType(name)) facts.unknownInterface = name;
}

}  // namespace

Catalog::Record& Catalog::read(const ClassDecl& type) {
  if (const auto known = recordOf_.find(&type); known != recordOf_.end()) return *known->second;
  const Record* base = type.superclass ? &read(*type.superclass) : nullptr;
  Record& record = records_.emplace_back();
  recordOf_.emplace(&type, &record);
  inheritFacts(record, type, base);
  if (!type.interfaces.empty() || (base && !base->defaultMethods.empty()))
    record.defaultMethods = defaultMethodsOf(type);
  record.showsBridges = !record.defaultMethods.empty();
  for (const MethodDecl& method : type.methods) readMethod(record, method);
  collectTests(record);
  if (record.showsBridges) addBridgeTests(record);
  collectMembers(record, base);
  for (Definition* definition : record.own)
    for (Entry& entry : definition->neededMethods) qualify(record, entry);
  return record;
}

void Catalog::readMethod(Record& record, const MethodDecl& method) {
  const auto add = [&](Definition definition) {
    record.own.push_back(&definitions_.emplace_back(std::move(definition)));
  };
  const Annotation* test = nullptr;
  bool hasOtherRole = false;
  bool isConfig = false;
  for (const Annotation& annotation : method.annotations) {
    const std::string_view name = testngName(annotation);
    if (name.empty()) continue;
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

std::vector<const Definition*> Catalog::defaultsOf(const Record& record) {
  std::vector<const Definition*> definitions;
  for (const MethodDecl* method : record.defaultMethods) {
    // An owner's definitions are in the order of its methods.
    const auto methodOf = [](const Definition* definition) { return definition->method; };
    std::ranges::copy(std::ranges::equal_range(read(*method->owner).own, method, {}, methodOf),
                      std::back_inserter(definitions));
  }
  return definitions;
}

void Catalog::collectTests(Record& record) {
  std::vector<const Definition*> own;
  for (Definition* definition : record.own) {
    if (!definition->isTest()) continue;
    own.push_back(definition);
    if (!record.base) continue;
    const auto same = std::ranges::equal_range(record.base->tests, definition, hasSmallerSignature);
    if (!same.empty()) definition->replaced = same.front();
  }
  std::ranges::sort(own, hasSmallerSignature);
  for (const Definition* definition : defaultsOf(record)) {
    if (!definition->isTest() || !(definition->annotation || record.classTest.annotation)) continue;
    const auto same = std::ranges::equal_range(own, definition, hasSmallerSignature);
    if (same.empty()) own.insert(same.begin(), definition);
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
  for (Definition* own : record.own) {
    if (!own->isTest() || !own->annotation || own->method->bridges.empty()) continue;
    const auto generic =
        std::ranges::find_if(tests, [&](const Definition* test) { return isBridgedTo(*own->method, *test->method); });
    if (generic != tests.end()) {
      own->replaced = *generic;
      tests.erase(generic);
    }
    const auto same = std::ranges::equal_range(tests, own, hasSmallerSignature);
    tests.insert(tests.erase(same.begin(), same.end()), own->method->bridges.size() + 1, own);
  }
}

void Catalog::collectMembers(Record& record, const Record* base) {
  const ClassDecl& type = *record.type;
  for (const Definition* definition : record.own)
    if (!definition->isTest()) record.notOverridden.push_back(definition);
  if (base)
    for (const Definition* definition : base->notOverridden)
      if (!redeclares(type, *definition->method)) record.notOverridden.push_back(definition);
  const auto isBehindBridge = [&](const Definition* definition) {
    return !definition->method->parameters.empty() && std::ranges::any_of(type.methods, [&](const MethodDecl& own) {
      return isBridgedTo(own, *definition->method);
    });
  };
  for (const Definition* definition : record.notOverridden)
    if (&definition->owner() == &type ||
        (isPassedDown(*definition->method, type) && !(record.showsBridges && isBehindBridge(definition))))
      record.members.push_back(definition);
  // The bridge methods of a superclass always count.
  std::erase_if(record.notOverridden, isBehindBridge);
  // Any other method of the same name hides a default configuration method.
  for (const Definition* definition : defaultsOf(record))
    if (!definition->isTest() && methodsNamed(type, definition->name()).size() == 1)
      record.members.push_back(definition);
}

std::vector<const MethodDecl*> Catalog::methodsNamed(const ClassDecl& type, std::string_view name) {
  const auto nameOf = [](const MethodDecl* method) { return std::string_view(method->name); };
  std::vector<const MethodDecl*> found;
  for (const ClassDecl* level = &type; level; level = level->superclass) {
    auto& sorted = read(*level).methodsByName;
    if (sorted.empty()) {
      for (const MethodDecl& method : level->methods) sorted.push_back(&method);
      std::ranges::stable_sort(sorted, {}, nameOf);
    }
    for (const MethodDecl* method : std::ranges::equal_range(sorted, name, {}, nameOf)) {
      const auto overrides = [&](const MethodDecl* nearer) { return hasSameSignature(*nearer, *method); };
      if (level == &type || (isPassedDown(*method, type) && std::ranges::none_of(found, overrides)))
        found.push_back(method);
    }
  }
  for (const MethodDecl* method : read(type).defaultMethods)
    if (method->name == name) found.push_back(method);
  return found;
}

void Catalog::qualify(const Record& record, Entry& entry) {
  if (!entry.isKnown) return;
  const auto methods = methodsNamed(*record.type, entry.text);
  if (methods.empty()) return;
  entry.owner = methods.front()->owner;
  entry.isAmbiguous = methods.back()->owner != entry.owner;
  if (!entry.isAmbiguous) return;
  // Of overloads in several classes, assume one that is a test.
  const auto tests = std::ranges::equal_range(record.tests, entry.text, {}, &Definition::name);
  const auto isNearest = [&](const Definition* test) { return &test->owner() == entry.owner; };
  if (!tests.empty() && std::ranges::none_of(tests, isNearest)) entry.owner = &tests.front()->owner();
}

}  // namespace afv::testng
