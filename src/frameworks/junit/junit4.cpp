// Reads a class as JUnit 4.13's `TestClass` and `BlockJUnit4ClassRunner` do. They know neither composed annotations nor
// tests in interfaces.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "frameworks/junit/annotations.hpp"
#include "frameworks/junit/test_class.hpp"
#include "support/hash_map.hpp"

namespace afv::junit {
namespace {

/// `@FixMethodOrder` is not inherited, and sorts only the methods of the class that has it.
std::string_view sorterOf(const ClassDecl& declaration) {
  const Annotation* annotation = findAnnotation(declaration.annotations, junit4::fixMethodOrder);
  if (!annotation) return {};
  return valueOf(annotation) ? simpleNameOf(valueOf(annotation)->text) : "DEFAULT";
}

std::pair<std::string_view, const MethodDecl*> byMethodName(const MethodDecl* method) { return {method->name, method}; }

Methods methodsFromSubclassUp(const ClassDecl& declaration) {
  Methods all;
  for (const ClassDecl* type = &declaration; type; type = type->superclass) {
    Methods declared = methodsByHash(*type);
    if (sorterOf(*type) == "NAME_ASCENDING") std::ranges::sort(declared, {}, byMethodName);
    all.insert(all.end(), declared.begin(), declared.end());
  }
  return all;
}

/// An override hides a method only if it has the same annotation; otherwise it is called in its place.
Methods annotatedForJUnit4(const Methods& methods, std::string_view annotation) {
  Methods found;
  HashSet<std::string_view> names;
  for (const MethodDecl* method : methods)
    if (findAnnotation(method->annotations, annotation) && (names.insert(method->name).second || method->isStatic))
      found.push_back(method);
  return found;
}

const Annotation* inheritedAnnotation(const ClassDecl& declaration, std::string_view type) {
  for (const ClassDecl* owner = &declaration; owner; owner = owner->superclass)
    if (const Annotation* annotation = findAnnotation(owner->annotations, type)) return annotation;
  return nullptr;
}

std::string_view classNamedBy(const Annotation* annotation) {
  return valueOf(annotation) ? simpleNameOf(valueOf(annotation)->text) : std::string_view();
}

std::vector<std::string_view> categoriesOf(const Annotation* category) {
  std::vector<std::string_view> names;
  if (const Attribute* attribute = category ? category->find("value") : nullptr)
    for (const Value& value : attribute->values) names.push_back(simpleNameOf(value.text));
  return names;
}

void applyOrdering(TestClass& testClass, std::string_view ordering) {
  if (ordering != "Alphanumeric") {
    testClass.doubts.push_back(fmt::format("{} is ordered by {}, so its order is known only at run time.",
                                           withoutPackage(testClass.declaration->name), ordering));
    return;
  }
  std::ranges::sort(testClass.tests, {}, [](const TestMethod& test) { return byMethodName(test.method); });
  for (TestMethod& test : testClass.tests) test.isSequenced = true;
  testClass.orderedBy = "@OrderWith";
}

}  // namespace

TestClass readJUnit4Class(const ClassDecl& declaration) {
  TestClass testClass{.declaration = &declaration, .orderedBy = "@FixMethodOrder"};
  const std::string_view runner = classNamedBy(inheritedAnnotation(declaration, junit4::runWith));
  if (runner == "Suite" || runner == "Enclosed" || runner == "Categories") return testClass;

  const Methods methods = methodsFromSubclassUp(declaration);
  bool hasJvmOrder = false;
  for (const MethodDecl* method : annotatedForJUnit4(methods, junit4::test)) {
    const std::string_view sorter = sorterOf(*method->owner);
    hasJvmOrder = hasJvmOrder || sorter == "JVM";
    testClass.tests.push_back({.method = method,
                               .isDisabled = findAnnotation(method->annotations, junit4::ignore) != nullptr,
                               .isSequenced = sorter == "NAME_ASCENDING" || sorter == "DEFAULT",
                               .groups = categoriesOf(findAnnotation(method->annotations, junit4::category))});
  }
  testClass.isDisabled = findAnnotation(declaration.annotations, junit4::ignore) != nullptr;
  testClass.groups = categoriesOf(inheritedAnnotation(declaration, junit4::category));
  testClass.beforeAll = {junit4::beforeClass, annotatedForJUnit4(methods, junit4::beforeClass)};
  testClass.beforeEach = {junit4::before, annotatedForJUnit4(methods, junit4::before)};
  testClass.afterEach = {junit4::after, annotatedForJUnit4(methods, junit4::after)};
  testClass.afterAll = {junit4::afterClass, annotatedForJUnit4(methods, junit4::afterClass)};
  std::ranges::reverse(testClass.beforeAll.methods);
  std::ranges::reverse(testClass.beforeEach.methods);
  if (testClass.tests.size() < 2) return testClass;

  const std::string_view name = withoutPackage(declaration.name);
  if (const std::string_view ordering = classNamedBy(inheritedAnnotation(declaration, junit4::orderWith));
      !ordering.empty())
    applyOrdering(testClass, ordering);
  if (hasJvmOrder) testClass.doubts.push_back(fmt::format("{} leaves its order to the JVM.", name));
  if (!runner.empty() && runner != "JUnit4" && runner != "BlockJUnit4ClassRunner" && runner != "Parameterized")
    testClass.doubts.push_back(fmt::format("{} is run by {}, which may choose another order.", name, runner));
  return testClass;
}

}  // namespace afv::junit
