#pragma once

#include <array>
#include <string>
#include <string_view>

namespace afv::testng {

/// Where TestNG's releases differ, and which side of each difference one of them is on.
class Rules {
 public:
  /// Text that is no version gives the default one.
  explicit Rules(std::string_view version);

  const std::string& version() const { return version_; }

  /// Priorities are waits that outrank class order, groups take part in the first sort, and that sort is by signature.
  bool isVersion6() const { return !since(7, 0); }
  /// An inherited test gets the class-level groups and the `@Ignore` of the class that runs it.
  bool looksAtRunningClass() const { return since(7, 0); }
  /// A pattern or a bare name from another class can be scheduled, and an entry never matches its own test.
  bool schedulesPatterns() const { return since(7, 7); }
  /// `dependsOnMethods` cannot see the tests that nested classes declare.
  bool hidesNestedTests() const { return since(7, 7) && number_ <= Number{7, 12, 0}; }
  /// `dependsOnGroups` orders configuration methods, and frees them from the order of inheritance.
  bool groupsBreakInheritance() const { return since(7, 6); }
  /// Each kind of method may have only certain types injected.
  bool restrictsInjection() const { return since(6, 14); }
  bool injectsIntoSuiteMethods() const { return !since(7, 9); }
  /// TestNG 6.14 loses the `<dependencies>` of a `<test>` that also has `<run>` or `<define>`.
  bool losesGroupDependencies() const { return since(6, 14) && !since(7, 0); }
  /// Before this, the order of independent tests comes from reflection and hash tables.
  bool hasKnownOrder() const { return since(6, 14); }

 private:
  using Number = std::array<int, 3>;

  bool since(int first, int second) const { return number_ >= Number{first, second, 0}; }

  std::string version_;
  Number number_{};
};

}  // namespace afv::testng
