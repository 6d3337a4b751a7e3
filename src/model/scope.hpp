#pragma once

// The graph of one scope. Its views and pointers lead into the declarations and suite files that it was made from,
// which the enclosing Analysis keeps alive.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/config_kind.hpp"
#include "model/declarations.hpp"
#include "model/declared_run.hpp"
#include "model/not_run_reason.hpp"
#include "model/span.hpp"
#include "model/step_id.hpp"

namespace afv {

using NodeIndex = uint32_t;

enum class NodeKind : uint8_t { Test, Config, Stub };

/// One moment at which a method is called as set-up or tear-down. A method has one for each such annotation.
struct ConfigRole {
  ConfigKind kind = ConfigKind::BeforeMethod;
  std::string_view annotation;  ///< The framework's name for it, as `BeforeClass` or `BeforeAll`.
  NotRunReason whyNotRun = NotRunReason::None;
  std::vector<std::string_view> forGroups;  ///< The groups that it surrounds, or that it is limited to.

  bool runs() const { return whyNotRun == NotRunReason::None; }
};

/// What a step needs, directly or not, beyond the steps that are shown with it.
struct UnshownNeeds {
  uint32_t count = 0;
  bool isPartCounted = false;  ///< There are more than `count`.
  bool spansClasses = false;
  const ClassDecl* nearestClass = nullptr;  ///< The running class of the nearest one.
  const MethodDecl* nearest = nullptr;      ///< Null if that is a stub.
};

/// The text that puts a test into a group.
struct Membership {
  std::string_view group;
  Location origin;
};

/// All methods of one name in one running class.
struct TestNode {
  StepId id;  ///< A stub has the entry as written in place of the method.
  NodeKind kind = NodeKind::Test;
  NotRunReason whyNotRun = NotRunReason::None;
  LeftOutReason whyLeftOut = LeftOutReason::None;  ///< For a test that its framework would call, but no build does.
  /// In its place, where a parent pom cannot be read: why the poms that can be read leave the test out.
  LeftOutReason whySeemsLeftOut = LeftOutReason::None;
  bool isContext = false;                   ///< Not asked for, but kept because something that was asked for needs it.
  const ClassDecl* runningClass = nullptr;  ///< Never null.
  /// For a `@Nested` class: the outermost class that runs it, which may only inherit it.
  const ClassDecl* hostClass = nullptr;
  const MethodDecl* method = nullptr;  ///< Null for a stub.
  Location location;                   ///< The method's name; for a stub, the entry that names it.
  uint32_t layer = 0;
  /// A bit for each of the first 32 of Module::tasks that runs it, as far as the build files tell. Only in the scopes
  /// of a module's sources.
  uint32_t runningTasks = 0;
  std::string_view description;
  std::vector<std::string_view> groups;
  std::vector<std::string_view> params;
  std::string_view dataProvider;
  int priority = 0;
  bool alwaysRun = false;
  bool ignoresMissingDependencies = false;
  std::vector<ConfigRole> configRoles;       ///< Sorted by kind, each kind once. A test can have some too.
  std::vector<const MethodDecl*> overloads;  ///< The tests of this name other than `method`.
  std::vector<Membership> memberships;       ///< Only for the groups that something depends on.
  std::optional<Location> selfDependency;    ///< The entry by which it depends on itself, which no edge stands for.
  UnshownNeeds cutNeeds;                     ///< Those that a selection took out of the scope.

  bool runs() const { return whyNotRun == NotRunReason::None; }
  /// The class that a build must start for it.
  const ClassDecl& startedClass() const { return hostClass ? *hostClass : *runningClass; }
  /// Null if it is not called at that moment.
  const ConfigRole* findRole(ConfigKind configKind) const {
    const auto found = std::ranges::find(configRoles, configKind, &ConfigRole::kind);
    return found == configRoles.end() ? nullptr : &*found;
  }
  /// Adds a role. Of two of one kind, as overloads have, one that is called stands for both.
  void addRole(ConfigRole role) {
    const auto place = std::ranges::lower_bound(configRoles, role.kind, {}, &ConfigRole::kind);
    if (place == configRoles.end() || place->kind != role.kind)
      configRoles.insert(place, std::move(role));
    else if (role.runs() && !place->runs())
      *place = std::move(role);
    else if (role.runs())
      place->forGroups.insert(place->forGroups.end(), role.forGroups.begin(), role.forGroups.end());
  }
  /// Notes another test of its name, unless that only overrides one that is known.
  void addOverload(const MethodDecl& other) {
    const auto isSame = [&](const MethodDecl* known) {
      return std::ranges::equal(known->parameters, other.parameters, {}, &Parameter::type, &Parameter::type);
    };
    if (!isSame(method) && std::ranges::none_of(overloads, isSame)) overloads.push_back(&other);
  }
  std::string_view className() const { return runningClass->name; }
  std::string_view name() const { return id.method(); }
  std::string_view declaringClass() const { return method ? std::string_view(method->owner->name) : className(); }
  bool isInherited() const { return method && method->owner != runningClass; }
};

/// A node in one of its roles.
struct Call {
  NodeIndex node = 0;
  std::optional<ConfigKind> config;  ///< Nothing where it is called as a test.
};

/// A field that one test assigns and another reads.
struct SharedField {
  std::string name;
  Location read;
  Location write;
};

struct Edge {
  enum class Kind : uint8_t {
    Dependency,  ///< `to` is skipped unless `from` passed.
    Sequence,    ///< `to` merely runs after `from`, as with JUnit's `@Order`.
    Hidden,      ///< `to` reads a field that `from` assigns. The framework does not know of it.
  };

  NodeIndex from = 0;
  NodeIndex to = 0;
  Kind kind = Kind::Dependency;
  Location origin;                  ///< The text that made it; for a hidden one, the first read.
  std::vector<SharedField> fields;  ///< Only of a hidden one.

  /// Whether `to` cannot do without `from`.
  bool isNeed() const { return kind != Kind::Sequence; }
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

/// Why the order may differ from the one that is shown.
struct OrderDoubt {
  std::string sentence;
  std::vector<const ClassDecl*> classes;  ///< The running classes whose own order it touches.
  bool isBetweenClasses = false;          ///< It also touches the order between any two classes.

  bool touchesAll() const { return classes.empty() && !isBetweenClasses; }
};

struct SuiteParameter {
  std::string_view name;
  std::string_view value;
  std::string_view className;  ///< Empty unless it is written under a `<class>`.
  std::string_view method;     ///< Empty unless it is written under an `<include>`.
  bool isOfSuite = false;      ///< It is written outside the `<test>`, where the suite's own set-up can see it.
};

/// What a suite file sets for one `<test>`, beyond which tests run.
struct SuiteSettings {
  std::vector<SuiteParameter> parameters;   ///< Outermost first; a later one wins.
  std::vector<std::string_view> listeners;  ///< With those of the suites that include it.
  /// Each `<group>` of `<dependencies>`: its `name` and `depends-on`.
  std::vector<std::pair<std::string_view, std::string_view>> groupDependencies;
  /// The names and values of attributes that no other member stands for, such as `thread-count` and `parent-module`.
  std::vector<std::pair<std::string_view, std::string_view>> attributesOfSuite;
  std::vector<std::pair<std::string_view, std::string_view>> attributesOfTest;
  bool allowsReturnValues = false;
  bool preservesOrder = true;
  bool statesOrder = false;  ///< The file writes `preserve-order="true"` out, so its authors may rely on it.
};

enum class Framework : uint8_t { TestNg, JUnit };

/// Tests that a framework schedules together: one `<test>` of a suite file, the classes that a test task picks, or
/// all those of a module.
struct Scope {
  std::string name;
  Framework framework = Framework::TestNg;
  std::string frameworkVersion;   ///< The version whose rules were applied.
  bool isVersionAssumed = false;  ///< Neither the user nor the build states it.
  std::string module;             ///< Module::path.
  std::string task;  ///< TestTask::name of the task that runs it; empty if it stands for the sources or a named suite.
  std::vector<std::string> command;  ///< That task's.
  bool isLeftOutByBuild = false;     ///< The user named these tests, but no task runs them.
  std::string suiteFile;             ///< Empty for a module.
  std::string parallel;              ///< The suite's `parallel` mode; empty if it runs sequentially.
  SuiteSettings suite;
  std::vector<TestNode> nodes;  ///< Ids are unique, and the nodes of a running class are adjacent.
  std::vector<Edge> edges;      ///< No duplicates of one kind, and none from a node to itself.
  std::vector<GroupDependency> groupDependencies;
  std::vector<NodeIndex> order;           ///< Each test that runs, by first invocation.
  std::vector<Call> lifecycle;            ///< Every invocation, configuration methods included.
  std::vector<OrderReason> orderReasons;  ///< One for each step of `order`, if they were asked for.
  std::vector<OrderDoubt> orderDoubts;    ///< Empty if the order is certain.

  bool orderIsCertain() const { return orderDoubts.empty(); }
};

}  // namespace afv
