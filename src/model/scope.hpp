#pragma once

// The graph of one scope. Its views and pointers lead into the declarations and suite files that it was made from,
// which the enclosing Analysis keeps alive.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/declarations.hpp"
#include "model/span.hpp"

namespace afv {

using NodeIndex = uint32_t;

enum class NodeKind : uint8_t { Test, Config, Stub };

/// In nesting order, outermost first.
enum class ConfigKind : uint8_t {
  BeforeSuite,
  BeforeTest,
  BeforeClass,
  BeforeGroups,
  BeforeMethod,
  AfterMethod,
  AfterGroups,
  AfterClass,
  AfterTest,
  AfterSuite,
};

struct TestNode {
  std::string id;  ///< `running class::method`. A stub has the entry as written in place of the method.
  NodeKind kind = NodeKind::Test;
  bool runs = true;
  bool isContext = false;                   ///< Not asked for, but kept because something that was asked for needs it.
  std::string_view whyNotRun;               ///< A few words, such as "disabled". For a stub: "not found" or "unknown".
  const ClassDecl* runningClass = nullptr;  ///< Never null.
  const MethodDecl* method = nullptr;       ///< Null for a stub.
  Location location;                        ///< The method's name; for a stub, the entry that names it.
  uint32_t layer = 0;
  std::string_view description;
  std::vector<std::string_view> groups;
  std::vector<std::string_view> params;
  std::string_view dataProvider;
  int priority = 0;
  bool alwaysRun = false;
  std::optional<ConfigKind> config;

  std::string_view className() const { return runningClass->name; }
  std::string_view name() const { return std::string_view(id).substr(className().size() + 2); }
  std::string_view declaringClass() const { return method ? std::string_view(method->owner->name) : className(); }
  bool isInherited() const { return method && method->owner != runningClass; }
};

struct Edge {
  enum class Kind : uint8_t {
    Dependency,  ///< `to` is skipped unless `from` passed.
    Sequence,    ///< `to` merely runs after `from`, as with JUnit's `@Order`.
  };

  NodeIndex from = 0;
  NodeIndex to = 0;
  Kind kind = Kind::Dependency;
  Location origin;  ///< The text that made it.
};

/// Each dependent needs every member but itself. It is never expanded into pairs.
struct GroupDependency {
  std::string_view group;
  std::vector<NodeIndex> members;  ///< Empty if nothing is in the group.
  std::vector<NodeIndex> dependents;
  std::vector<Location> origins;  ///< The text that made each dependent one.
};

/// Why a step of the order stands where it does.
struct OrderReason {
  enum class Cause : uint8_t { First, Dependency, Group, Priority, ClassOrder, IncludeOrder, Name, Hash, Sequence };

  Cause cause = Cause::First;
  std::string text;  ///< A phrase that can follow the step's name, as "after signIn, which it depends on".
};

struct SuiteParameter {
  std::string_view name;
  std::string_view value;
  std::string_view className;  ///< Empty unless it is written under a `<class>`.
  std::string_view method;     ///< Empty unless it is written under an `<include>`.
};

/// What a suite file sets for one `<test>`, beyond which tests run.
struct SuiteSettings {
  std::vector<SuiteParameter> parameters;   ///< Outermost first; a later one wins.
  std::vector<std::string_view> listeners;  ///< With those of the suites that include it.
  /// Each `<group>` of `<dependencies>`: its `name` and `depends-on`.
  std::vector<std::pair<std::string_view, std::string_view>> groupDependencies;
  bool allowsReturnValues = false;
  bool preservesOrder = true;
};

enum class Framework : uint8_t { TestNg, JUnit };

/// Tests that a framework schedules together: one `<test>` of a suite file, or else one build module.
struct Scope {
  std::string name;
  Framework framework = Framework::TestNg;
  std::string frameworkVersion;  ///< The version whose rules were applied.
  std::string module;            ///< Module::path.
  std::string suiteFile;         ///< Empty for a module.
  std::string parallel;          ///< The suite's `parallel` mode; empty if it runs sequentially.
  SuiteSettings suite;
  std::vector<TestNode> nodes;  ///< Ids are unique, and the nodes of a running class are adjacent.
  std::vector<Edge> edges;      ///< No duplicates, and none from a node to itself.
  std::vector<GroupDependency> groupDependencies;
  std::vector<NodeIndex> order;           ///< Each test that runs, by first invocation.
  std::vector<NodeIndex> lifecycle;       ///< Every invocation, configuration methods included.
  std::vector<OrderReason> orderReasons;  ///< One for each step of `order`, if they were asked for.
  std::vector<std::string> orderDoubts;   ///< Sentences on why the order is not certain; empty if it is.
  /// Where classes run on their own, as in JUnit: for each doubt, the running classes that it is about.
  std::vector<std::vector<const ClassDecl*>> doubtedClasses;

  bool orderIsCertain() const { return orderDoubts.empty(); }
};

/// The name in JSON, as `beforeMethod`.
constexpr std::string_view toString(ConfigKind kind) {
  switch (kind) {
    case ConfigKind::BeforeSuite:
      return "beforeSuite";
    case ConfigKind::BeforeTest:
      return "beforeTest";
    case ConfigKind::BeforeClass:
      return "beforeClass";
    case ConfigKind::BeforeGroups:
      return "beforeGroups";
    case ConfigKind::BeforeMethod:
      return "beforeMethod";
    case ConfigKind::AfterMethod:
      return "afterMethod";
    case ConfigKind::AfterGroups:
      return "afterGroups";
    case ConfigKind::AfterClass:
      return "afterClass";
    case ConfigKind::AfterTest:
      return "afterTest";
    case ConfigKind::AfterSuite:
      return "afterSuite";
  }
  return {};
}

constexpr bool isSetUp(ConfigKind kind) { return kind <= ConfigKind::BeforeMethod; }

}  // namespace afv
