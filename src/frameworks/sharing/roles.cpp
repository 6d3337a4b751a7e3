// Sorts the annotations of TestNG and JUnit by what they mean for the fields that tests share.

#include "frameworks/sharing/roles.hpp"

#include <algorithm>
#include <array>

#include "frameworks/junit/annotations.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"

namespace afv::sharing {
namespace {

/// The two frameworks' names do not clash.
Role roleOfAnnotation(std::string_view type) {
  if (type.ends_with("PostConstruct")) return Role::SetUp;
  if (!testng::isTestngType(type) && !type.starts_with("org.junit.")) return Role::Helper;
  const std::string_view name = withoutPackage(type);
  constexpr auto aroundEach =
      std::to_array<std::string_view>({"BeforeMethod", "AfterMethod", "BeforeEach", "AfterEach", "Before", "After"});
  if (std::ranges::find(aroundEach, name) != aroundEach.end()) return Role::AroundEachTest;
  if (name.starts_with("Before") || name == "DataProvider" || name == "Factory") return Role::SetUp;
  if (name.starts_with("After")) return Role::TearDown;
  return name.ends_with("Test") || name == "TestFactory" || name == "TestTemplate" ? Role::Test : Role::Helper;
}

bool hasClassLevelTest(const ClassDecl* type) {
  return type && (testng::findTestng(type->annotations, "Test") || hasClassLevelTest(type->superclass));
}

bool hasTestngTest(const ClassDecl* type) {
  const auto isTest = [](const auto& it) { return testng::findTestng(it.annotations, "Test") != nullptr; };
  return type && (isTest(*type) || std::ranges::any_of(type->methods, isTest) || hasTestngTest(type->superclass));
}

}  // namespace

Role roleOf(const MethodDecl& method) {
  Role role = Role::Helper;
  for (const Annotation& annotation : method.annotations) {
    role = std::max(role, roleOfAnnotation(annotation.type));
    // JUnit's annotations can be composed into the project's own.
    if (annotation.declaration)
      for (const Annotation& part : annotation.declaration->annotations)
        role = std::max(role, roleOfAnnotation(part.type));
    if (preparesTests(role)) return role;
  }
  const bool mayBeTest = role == Role::Helper && method.returnsVoid && method.visibility == Visibility::Public;
  return mayBeTest && hasClassLevelTest(method.owner) ? Role::Test : role;
}

bool mayInject(std::string_view annotation) {
  return !testng::isOnlyForCompilers({.type = std::string(annotation)}) && withoutPackage(annotation) != "Getter";
}

bool keepsOneObject(Framework framework, const ClassDecl& type) {
  if (framework == Framework::TestNg) return true;
  for (const ClassDecl* holder : reflection::withSupertypes(type))
    if (const Value* lifecycle = junit::valueOf(junit::findComposed(holder->annotations, junit::jupiter::testInstance)))
      return lifecycle->text.ends_with("PER_CLASS");
  return false;
}

bool mayKeepOneObject(const ClassDecl& type) {
  return hasTestngTest(&type) || keepsOneObject(Framework::JUnit, type) ||
         (type.outer && !type.isStatic && mayKeepOneObject(*type.outer));
}

}  // namespace afv::sharing
