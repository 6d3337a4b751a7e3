#pragma once

#include <string>
#include <string_view>

#include "support/version_number.hpp"

namespace afv::testng {

/// Where TestNG's releases differ, and which side of each difference one of them is on.
class Release {
 public:
  /// Text that is no version gives the default one.
  explicit Release(std::string_view version);

  const std::string& version() const { return version_; }

  /// Priorities are waits that outrank class order.
  bool isVersion6() const { return !since(7, 0); }
  /// The first sort goes by simple class name and signature, not by priority, and it follows groups.
  bool sortsBySignature() const { return !since(7, 5); }
  /// Classes with equal class-level `@Test` annotations share what TestNG has read from the first of them.
  bool mixesUpClassTests() const { return !since(7, 5); }
  /// An inherited test gets the class-level groups and the `@Ignore` of the class that runs it.
  bool looksAtRunningClass() const { return since(7, 0); }
  /// The search for a parent package with `@Ignore` also finds one whose name has no dot.
  bool findsTopPackages() const { return since(7, 0); }
  /// A pattern or a bare name from another class can be scheduled, and an entry never matches its own test.
  bool schedulesPatterns() const { return since(7, 7); }
  /// `dependsOnMethods` cannot see the tests that nested classes declare.
  bool hidesNestedTests() const { return since(7, 7) && number_ <= VersionNumber{7, 12, 0}; }
  /// `dependsOnGroups` orders configuration methods, and frees them from the order of inheritance.
  bool groupsBreakInheritance() const { return since(7, 6); }
  /// An `@AfterGroups` method waits for the last of its groups, and runs once.
  bool runsAfterGroupsOnce() const { return since(7, 6); }
  /// Configuration methods without dependencies are set aside before the others are sorted.
  bool setsPlainConfigsAside() const { return since(7, 10); }
  /// Each kind of method may have only certain types injected.
  bool restrictsInjection() const { return since(6, 14); }
  /// One `@Optional` does not excuse a method from the count of its arguments.
  bool countsOptionalArguments() const { return since(6, 14) && isVersion6(); }
  /// It throws right after a test that has no `@Test` on itself or its interface.
  bool throwsAfterPlainDefaults() const { return since(7, 5) && number_ <= VersionNumber{7, 12, 0}; }
  bool injectsIntoSuiteMethods() const { return !since(7, 10); }
  /// TestNG 6 loses the `<dependencies>` of a `<test>` that also has `<run>` or `<define>`.
  bool losesGroupDependencies() const { return isVersion6(); }
  /// From 7.0 to 7.4, groups and disabled tests were handled in ways that changed from release to release.
  bool isEarlyVersion7() const { return since(7, 0) && !since(7, 5); }
  /// A method interceptor that returns its list leaves the order as it is without one.
  bool keepsOrderUnderInterceptor() const { return since(6, 14) && isVersion6(); }
  /// Older releases have not been compared with these rules, so what only old ones refuse is not certain there.
  bool isCompared() const { return since(6, 11); }
  /// Before this, the order of independent tests comes from reflection and hash tables.
  bool hasKnownOrder() const { return since(6, 14); }

 private:
  bool since(int first, int second) const { return number_ >= VersionNumber{first, second, 0}; }

  std::string version_;
  VersionNumber number_;
};

}  // namespace afv::testng
