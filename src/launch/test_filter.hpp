#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "launch/batches.hpp"

namespace afv::launch {

/// How a tool applies a list of names.
enum class Filtering : uint8_t {
  /// Only the named methods exist: JUnit, a suite file, and Gradle while it runs one.
  Exact,
  /// Surefire up to 3.5 with TestNG: a method goes by the class that declares it, in every named class below that.
  ByDeclaringClass,
  /// Gradle with TestNG: the dependencies of all methods of a named class must resolve before any is dropped.
  AfterResolving,
  /// Surefire from 3.6 with TestNG: the same, and a class without a named test loses its set-up too.
  AfterDiscovery,
};

/// A class to name to the tool. Without methods it is loaded, but none of its tests is asked for.
struct NamedClass {
  const ClassDecl* type = nullptr;
  std::vector<std::string_view> methods;
  bool isWhole = false;  ///< The class's name alone says the same, and is much shorter.
};

struct TestFilter {
  std::vector<const TestNode*> tests;       ///< All that will run, in running order.
  std::vector<const TestNode*> extraTests;  ///< Those of them that only the tool needs.
  std::vector<NamedClass> classes;
  std::vector<const TestNode*> lostSetUp;  ///< Configuration methods that the tool cannot be made to run.
  /// Configuration methods of these classes that the suite leaves out, by a group that would keep each out here too.
  std::map<std::string_view, const TestNode*> excludedSetUp;
  std::vector<const TestNode*> extraSetUp;  ///< Such methods that have no group to keep them out by.
};

/// The name of no method, with which a class is loaded for its set-up or for what its methods declare.
inline constexpr std::string_view noTests = "__no_tests__";

/// The batch's tests, their prerequisites, and the classes whose suite, test or group set-up surrounds them.
TestFilter filterOf(const TestBatch& batch, Filtering filtering);

/// Joins the filters of scopes that run in one command.
void merge(TestFilter& into, const TestFilter& more);

}  // namespace afv::launch
