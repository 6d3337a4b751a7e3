#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/version_number.hpp"

namespace afv::testng {

/// The ways in which TestNG has decided which test runs next, from the oldest.
enum class Scheduling : uint8_t {
  TwoLists,       ///< The tests with dependencies run as one list, and then the others.
  PlainWaits,     ///< No wait ever gives way. Priorities order the tests that are free at the same time.
  WeightedWaits,  ///< Priorities are waits too, and the lightest waits give way.
  PassedWaits,    ///< And a test that runs early passes its waits on to those that waited for it.
  Ranked,         ///< Priorities are no longer waits: if there are any, the free tests run one at a time.
};

/// Where TestNG's releases differ, and which side of each difference one of them is on.
class Release {
 public:
  /// Text that is no version gives the default one.
  explicit Release(std::string_view version);

  const std::string& version() const { return version_; }

  bool isVersion6() const { return !since(7, 0); }

  // Which methods are steps.

  /// It finds steps in `main` and in bridge methods, and no configuration methods in interfaces.
  bool seesGeneratedMethods() const { return !since(6, 12); }
  /// It can call the public methods of a class that is not public.
  bool reachesHiddenClasses() const { return since(6, 9, 13); }
  /// A configuration method of an interface runs beside the method that overrides it.
  bool runsOverriddenDefaults() const { return since(6, 12) && !since(7, 4); }
  /// Which inherited tests the `@Ignore` of a running class stops depends on the order of reflection.
  bool ignoresSomeInherited() const { return since(7, 0) && !since(7, 4); }
  /// A method with `@Ignore` is no test at all.
  bool overlooksIgnoredMethods() const { return since(7, 4) && !since(7, 5); }
  /// `@Ignore` on a class also stops the tests that its subclasses declare.
  bool passesIgnoreDown() const { return since(6, 14, 3); }
  /// An `<include>` names a test by the class that runs it, and one that matches nothing selects nothing.
  bool includesByRunningClass() const { return since(6, 12); }
  /// An `<exclude>`, or a pattern in an `<include>`, can match a method of a nested class.
  bool filtersNestedTests() const { return since(6, 12); }
  /// Classes with equal class-level `@Test` annotations share what TestNG has read from the first of them.
  bool mixesUpClassTests() const { return since(6, 9) && !since(7, 5); }
  /// An inherited test gets the class-level groups and the `@Ignore` of the class that runs it.
  bool looksAtRunningClass() const { return since(7, 0); }
  /// The search for a parent package with `@Ignore` also finds one whose name has no dot.
  bool findsTopPackages() const { return since(7, 0); }

  // What an entry of `dependsOnMethods` or `dependsOnGroups` means.

  /// A qualified name that matches nothing is tried with the name of the running class.
  bool triesRunningClass() const { return since(6, 12); }
  /// A configuration method tries that too, with its declaring class.
  bool triesDeclaringClass() const { return since(7, 3); }
  /// The first sort looks in a test's own class first.
  bool sortsWithinClass() const { return since(6, 14, 3); }
  /// The scheduler takes a target from the dependent's class, or from a class below that, only on the same instance.
  bool wantsSameInstance() const { return !since(6, 14); }
  /// The scheduler looks a test up by its name without the class, and a group by its exact name.
  bool schedulesBareNames() const { return since(6, 2) && !since(6, 5); }
  /// `ignoreMissingDependencies` does not keep the scheduler from refusing an entry.
  bool refusesIgnoredMisses() const { return since(6, 2) && !since(6, 8, 1); }
  bool readsGroupDependencies() const { return since(6, 6); }
  /// It loses the `<dependencies>` of a `<test>` that also has `<run>` or `<define>`.
  bool losesGroupDependencies() const { return since(6, 9, 13) && isVersion6(); }
  /// A pattern or a method of another class without its class name can be scheduled, and an entry never matches its own
  /// test.
  bool schedulesPatterns() const { return since(7, 7); }
  /// `dependsOnMethods` cannot see the tests that nested classes declare.
  bool hidesNestedTests() const { return since(7, 7) && number_ <= VersionNumber{7, 12, 0}; }

  // The order of tests.

  Scheduling scheduling() const;
  /// The first sort goes by the name of a class with its package.
  bool sortsByQualifiedName() const { return !since(6, 2) || !sortsBySignature(); }
  bool preservesOrderByDefault() const { return since(6, 3); }
  /// A suite's `preserve-order="false"` holds for all its `<test>` elements. In other releases it reaches none.
  bool prefersSuiteOrder() const { return since(6, 9, 5) && !since(6, 11); }
  /// Classes, and the steps that are set aside, are kept in hash tables.
  bool ordersByHash() const { return !since(6, 9, 10); }
  /// The table that those steps are copied from is a hash table too.
  bool hashesAllTests() const { return !since(6, 8, 9); }
  /// The copy is made in one go, and so has no more buckets than it needs.
  bool sizesCopiedTable() const { return since(6, 6); }
  /// A wave has its tests in the order in which they were first named, and is then regrouped by class.
  bool regroupsWaves() const { return !since(6, 9, 7); }
  /// Any dependency on a group switches the order of the classes off.
  bool groupsBreakClassOrder() const { return since(6, 3, 1); }
  /// The workers of a wave are sorted by priority.
  bool sortsWorkers() const { return !since(6, 11); }
  /// In a stall, only the waits of the lowest priority give way.
  bool givesWayByPriority() const { return since(6, 11) && !since(6, 12); }
  /// The class after one without tests does not wait for any.
  bool breaksClassChain() const { return !since(7, 2); }
  /// A class runs on one worker also for the tests that it inherits from a single-threaded base.
  bool passesSingleThreadDown() const { return since(7, 4); }
  /// The first sort goes by simple class name and signature, not by priority, and it follows groups.
  bool sortsBySignature() const { return !since(7, 5); }

  // Configuration methods and arguments.

  /// For a group filter, a `@BeforeGroups` or `@AfterGroups` method is in the groups of its `value`.
  bool filtersByGroupsValue() const { return since(6, 14, 3); }
  /// A `@BeforeGroups` method runs once for a test that starts several of its groups.
  bool runsBeforeGroupsOnce() const { return since(6, 9, 13); }
  /// `@BeforeGroups` and `@AfterGroups` methods run only if the run includes or excludes some group.
  bool needsFilterForGroupMethods() const { return since(7, 1) && !since(7, 5); }
  /// Under class-level groups, configuration methods of all kinds also run before and after their groups.
  bool takesAllForGroupMethods() const { return since(7, 0) && !since(7, 2); }
  /// The hash of a method comes from its name and that of its class, and not from the address of an instance.
  bool hashesMethodsByName() const { return !since(7, 5); }
  /// What it adds to the hash that Java gives a method.
  uint32_t methodHashOffset() const { return since(7, 4) ? 31 : 31 * 31; }
  /// `@AfterClass` methods can run before the last test of their class, and more than once.
  bool endsClassesEarly() const { return since(6, 2) && !since(6, 3, 1); }
  /// A configuration method that is in a group need not follow the order of inheritance.
  bool freesGroupedConfigs() const { return since(7, 4) && !since(7, 5); }
  /// `dependsOnGroups` orders configuration methods, and frees them from the order of inheritance.
  bool groupsBreakInheritance() const { return since(7, 6); }
  /// An `@AfterGroups` method waits for the last of its groups, and runs once.
  bool runsAfterGroupsOnce() const { return since(7, 6); }
  /// Configuration methods without dependencies are set aside before the others are sorted.
  bool setsPlainConfigsAside() const { return since(7, 10); }
  /// Each kind of method may have only certain types injected.
  bool restrictsInjection() const { return since(6, 14); }
  /// A test cannot have its `Method` injected.
  bool refusesMethodArgument() const { return since(6, 12) && !since(6, 14); }
  /// One `@Optional` does not excuse a method from the count of its arguments.
  bool countsOptionalArguments() const { return since(6, 14) && isVersion6(); }
  /// A data provider may return a `Stream`.
  bool takesStreams() const { return number_ > VersionNumber{7, 12, 0}; }
  /// It throws right after a test that has no `@Test` on itself or its interface.
  bool throwsAfterPlainDefaults() const { return since(7, 5) && number_ <= VersionNumber{7, 12, 0}; }
  bool injectsIntoSuiteMethods() const { return !since(7, 10); }
  /// Under a method interceptor that returns its list, 6.14 keeps its order, and TestNG 7 follows the list.
  bool hasKnownOrderUnderInterceptor() const { return since(6, 14); }

  /// Older releases let some faults pass, in ways that we do not imitate, so those refusals are not certain there.
  bool isCompared() const { return since(6, 8, 9); }
  /// No release before this has been compared with these rules.
  bool hasKnownOrder() const { return since(6, 1, 1); }

 private:
  bool since(int first, int second, int third = 0) const { return number_ >= VersionNumber{first, second, third}; }

  std::string version_;
  VersionNumber number_;
};

}  // namespace afv::testng
