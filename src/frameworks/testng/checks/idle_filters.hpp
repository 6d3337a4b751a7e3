#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "frameworks/testng/plan/plan.hpp"

namespace afv::testng {

/// Finds the groups of a filter that match nothing, and the `<test>`s that run nothing. A filter of a suite or a build
/// serves several runs, so it is judged when all have been seen.
class IdleFilters {
 public:
  explicit IdleFilters(Reporter& reporter) : reporter_(reporter) {}

  void add(const TestngPlan& plan);
  /// `context` is that of any of the runs.
  void report(const Context& context);

 private:
  struct IncludedGroup {
    bool isMatched = false;
    std::vector<std::string_view> groupsOfRun;  ///< Of the first run that it does not match in.
  };
  struct EmptyTest {
    const XmlTest* test = nullptr;
    std::string_view why;
    bool isMeant = false;  ///< Its classes are commented out, or a filter for the whole suite drops them.
  };

  void addIncludedGroups(const TestngPlan& plan, bool isOpen);
  void addEmptyTest(const TestngPlan& plan);
  void reportIncludedGroups(const Context& context);
  void reportExcludedGroups(const Context& context);
  void reportGroupsOfBuild(const Context& context);
  void reportEmptyTests();
  bool isExplained(const XmlTest& test) const;

  Reporter& reporter_;
  std::map<const Entry*, IncludedGroup> included_;
  std::vector<const Entry*> excluded_;
  std::vector<EmptyTest> emptyTests_;
  bool runsSomething_ = false;
  bool isAnyOpen_ = false;
  bool lacksSharedGroup_ = false;
};

}  // namespace afv::testng
