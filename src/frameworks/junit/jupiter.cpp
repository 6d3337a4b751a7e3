// Reads a class as Jupiter, the engine of JUnit 5 and 6, does: it finds methods like `ReflectionUtils`, and orders them
// like the built-in kinds of `MethodOrderer` and `ClassOrderer`.

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <ranges>
#include <utility>

#include "frameworks/junit/annotations.hpp"
#include "frameworks/junit/junit.hpp"
#include "frameworks/junit/row_names.hpp"
#include "frameworks/junit/test_class.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "support/hash_map.hpp"
#include "support/version_number.hpp"

namespace afv::junit {
namespace {

using Types = std::vector<const ClassDecl*>;

enum class Walk : uint8_t { TopDown, BottomUp };

void addHierarchy(const ClassDecl* type, Walk walk, Types& types, HashSet<const ClassDecl*>& seen) {
  if (!type || !seen.insert(type).second) return;
  if (walk == Walk::TopDown)
    addHierarchy(type->superclass, walk, types, seen);
  else
    types.push_back(type);
  for (const ClassDecl* contract : type->interfaces) addHierarchy(contract, walk, types, seen);
  if (walk == Walk::TopDown)
    types.push_back(type);
  else
    addHierarchy(type->superclass, walk, types, seen);
}

Types hierarchyOf(const ClassDecl& declaration, Walk walk) {
  Types types;
  HashSet<const ClassDecl*> seen;
  addHierarchy(&declaration, walk, types, seen);
  return types;
}

bool overrides(const MethodDecl& lower, const MethodDecl& upper) {
  if (upper.isStatic || upper.visibility == Visibility::Private) return false;
  if (upper.visibility == Visibility::Package && upper.owner->package != lower.owner->package) return false;
  return reflection::hasSameSignature(lower, upper);
}

/// An override hides a method even if it has no annotation. A class's method wins over any interface's.
HashSet<const MethodDecl*> overriddenIn(const Types& topDown) {
  HashSet<const MethodDecl*> overridden;
  HashMap<std::string_view, Methods> lowerByName;
  for (const bool ofInterfaces : {false, true}) {
    for (const ClassDecl* type : std::views::reverse(topDown)) {
      if ((type->kind == ClassDecl::Kind::Interface) != ofInterfaces) continue;
      for (const MethodDecl& method : type->methods) {
        Methods& lower = lowerByName[method.name];
        if (std::ranges::any_of(lower, [&](const MethodDecl* other) { return overrides(*other, method); }))
          overridden.insert(&method);
        else
          lower.push_back(&method);
      }
    }
  }
  return overridden;
}

Methods annotatedMethodsOf(const Types& types, const HashSet<const MethodDecl*>& overridden) {
  Methods methods;
  for (const ClassDecl* type : types)
    for (const MethodDecl* method : methodsByHash(*type))
      if (!method->annotations.empty() && !method->isAbstract && !overridden.contains(method))
        methods.push_back(method);
  return methods;
}

Methods withComposed(Methods methods, std::string_view annotation) {
  std::erase_if(methods, [&](const MethodDecl* method) { return !findComposed(method->annotations, annotation); });
  return methods;
}

bool isJupiterTest(const MethodDecl& method) {
  if (method.isStatic || method.visibility == Visibility::Private) return false;
  const auto has = [&](std::string_view type) { return findComposed(method.annotations, type) != nullptr; };
  if (!method.returnsVoid) return has(jupiter::testFactory);
  return has(jupiter::test) || has(jupiter::parameterizedTest) || has(jupiter::repeatedTest) ||
         has(jupiter::testTemplate);
}

void addTags(const std::vector<Annotation>& annotations, std::vector<std::string_view>& groups) {
  for (const Annotation* tag : findAllComposed(annotations, jupiter::tag))
    if (const std::string_view name = textOf(valueOf(tag)); !name.empty()) groups.push_back(name);
}

const Value* inheritedValue(const ClassDecl& declaration, std::string_view annotation) {
  for (const ClassDecl* type : hierarchyOf(declaration, Walk::BottomUp))
    if (const Value* value = valueOf(findComposed(type->annotations, annotation))) return value;
  return nullptr;
}

/// The simple name of one of JUnit's own orderers; empty for any other.
std::string_view builtInOrderer(const Value& orderer) {
  return orderer.declaration ? std::string_view() : simpleNameOf(orderer.text);
}

const Value* orderValueOf(const std::vector<Annotation>& annotations) {
  return valueOf(findComposed(annotations, jupiter::order));
}

int64_t orderNumberOf(const std::vector<Annotation>& annotations) {
  const Value* value = orderValueOf(annotations);
  return value && value->kind == Value::Kind::Number ? value->number : std::numeric_limits<int32_t>::max() / 2;
}

/// Items with equal keys keep their order, as in Java.
template <class Item>
void sortLikeJava(std::vector<Item>& items, const auto& keyOf) {
  std::vector<std::pair<decltype(keyOf(items[0])), size_t>> keys;
  keys.reserve(items.size());
  for (const Item& item : items) keys.emplace_back(keyOf(item), keys.size());
  std::ranges::sort(keys);
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& key : keys) sorted.push_back(std::move(items[key.second]));
  items = std::move(sorted);
}

void sortByOrderAnnotation(TestClass& testClass) {
  sortLikeJava(testClass.tests, [](const TestMethod& test) { return orderNumberOf(test.method->annotations); });
  testClass.orderedBy = "@Order";
  for (TestMethod& test : testClass.tests) {
    const Value* value = orderValueOf(test.method->annotations);
    test.isSequenced = value && value->kind == Value::Kind::Number;
    if (value && !test.isSequenced)
      testClass.doubts.push_back(
          fmt::format("The sources do not contain the value of {}, the @Order of {}.", value->text, test.method->name));
  }
}

void orderJupiterTests(TestClass& testClass) {
  const std::string_view name = withoutPackage(testClass.declaration->name);
  const Value* orderer = testClass.methodOrderer;
  if (!orderer || builtInOrderer(*orderer) == "Default") {
    testClass.doubts.emplace_back(
        "A class without @TestMethodOrder is shown in JUnit's default order, which may change with JUnit's version or "
        "configuration.");
    return;
  }
  const std::string_view kind = builtInOrderer(*orderer);
  if (kind == "OrderAnnotation") {
    sortByOrderAnnotation(testClass);
  } else if (kind == "MethodName" || kind == "Alphanumeric" || kind == "DisplayName") {
    sortLikeJava(testClass.tests, [&](const TestMethod& test) {
      return kind == "DisplayName" ? shownNameOf(*test.method) : test.method->name;
    });
    testClass.orderedBy = "@TestMethodOrder";
    for (TestMethod& test : testClass.tests) test.isSequenced = true;
  } else {
    testClass.doubts.push_back(
        fmt::format("{} is ordered by {}, so its order is known only at run time.", name, simpleNameOf(orderer->text)));
  }
}

/// JUnit 6 passes the orderer down to `@Nested` classes, and JUnit 5 does not. An unknown version is shown as 6.
void findMethodOrderer(TestClass& testClass, std::string_view version, const Value* outerOrderer) {
  testClass.methodOrderer = inheritedValue(*testClass.declaration, jupiter::testMethodOrder);
  if (testClass.methodOrderer || !outerOrderer) return;
  const bool isKnown = VersionNumber::parse(version).has_value();
  if (!isKnown || isAtLeast(version, {6, 0, 0})) testClass.methodOrderer = outerOrderer;
  if (!isKnown && testClass.tests.size() > 1)
    testClass.doubts.emplace_back(
        "The version of JUnit is unknown. A @Nested class is shown with the @TestMethodOrder of the class around it, "
        "which JUnit 6 applies and JUnit 5 does not.");
}

bool runsConcurrently(const ClassDecl& declaration) {
  const Value* mode = inheritedValue(declaration, jupiter::execution);
  return mode && mode->text.ends_with("CONCURRENT");
}

void orderNestedClasses(TestClass& testClass) {
  const Value* orderer = nullptr;
  for (const ClassDecl* type = testClass.declaration; type && !orderer; type = type->isStatic ? nullptr : type->outer)
    orderer = inheritedValue(*type, jupiter::testClassOrder);
  const std::string_view kind = orderer ? builtInOrderer(*orderer) : std::string_view();
  const auto keyOf = [&](const ClassDecl* nested) {
    const std::string_view shown = displayNameOf(nested->annotations);
    if (kind == "OrderAnnotation") return std::pair(orderNumberOf(nested->annotations), std::string_view());
    if (kind == "DisplayName") return std::pair(int64_t{0}, shown.empty() ? simpleNameOf(nested->name) : shown);
    return std::pair(int64_t{0}, kind == "ClassName" ? std::string_view(nested->name) : std::string_view());
  };
  sortLikeJava(testClass.nested, keyOf);
  if (std::ranges::adjacent_find(testClass.nested, {}, keyOf) != testClass.nested.end())
    testClass.doubts.push_back(fmt::format("The source does not fix the order of the @Nested classes of {}.",
                                           withoutPackage(testClass.declaration->name)));
}

}  // namespace

bool isNestedTestClass(const ClassDecl& declaration) {
  return !declaration.isStatic && !declaration.isAbstract && declaration.visibility != Visibility::Private &&
         findComposed(declaration.annotations, jupiter::nested);
}

TestClass readJupiterClass(const ClassDecl& declaration, std::string_view version, const Value* outerOrderer) {
  TestClass testClass{.declaration = &declaration};
  const Types topDown = hierarchyOf(declaration, Walk::TopDown);
  const HashSet<const MethodDecl*> overridden = overriddenIn(topDown);
  const Methods methods = annotatedMethodsOf(topDown, overridden);
  for (const MethodDecl* method : methods) {
    if (!isJupiterTest(*method)) continue;
    TestMethod& test = testClass.tests.emplace_back(
        TestMethod{.method = method, .isDisabled = findComposed(method->annotations, jupiter::disabled) != nullptr});
    addTags(method->annotations, test.groups);
  }
  for (const ClassDecl* type : topDown) {
    addTags(type->annotations, testClass.groups);
    for (const ClassDecl* nested : type->nested)
      if (isNestedTestClass(*nested)) testClass.nested.push_back(nested);
  }
  testClass.isDisabled = findComposed(declaration.annotations, jupiter::disabled) != nullptr;
  testClass.beforeAll = {jupiter::beforeAll, withComposed(methods, jupiter::beforeAll)};
  testClass.beforeEach = {jupiter::beforeEach, withComposed(methods, jupiter::beforeEach)};
  const Methods bottomUp = annotatedMethodsOf(hierarchyOf(declaration, Walk::BottomUp), overridden);
  testClass.afterEach = {jupiter::afterEach, withComposed(bottomUp, jupiter::afterEach)};
  testClass.afterAll = {jupiter::afterAll, withComposed(bottomUp, jupiter::afterAll)};

  findMethodOrderer(testClass, version, outerOrderer);
  if (testClass.tests.size() > 1) orderJupiterTests(testClass);
  if (testClass.nested.size() > 1) orderNestedClasses(testClass);
  if (runsConcurrently(declaration))
    testClass.doubts.push_back(
        fmt::format("The tests of {} may run at the same time.", withoutPackage(declaration.name)));
  return testClass;
}

Methods testsInRunningOrder(const ClassDecl& declaration, bool isDefaultOrderChanged) {
  const TestClass testClass = readJupiterClass(declaration, {});
  if (runsConcurrently(declaration) || (testClass.methodOrderer ? !testClass.doubts.empty() : isDefaultOrderChanged))
    return {};
  for (const ClassDecl* outer = declaration.outer; outer && !testClass.methodOrderer; outer = outer->outer)
    if (runsConcurrently(*outer) || inheritedValue(*outer, jupiter::testMethodOrder)) return {};
  Methods tests;
  for (const TestMethod& test : testClass.tests)
    if (!test.isDisabled) tests.push_back(test.method);
  return tests;
}

}  // namespace afv::junit
