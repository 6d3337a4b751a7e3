#pragma once

// Which steps depend on which, once the names in `dependsOnMethods` and `dependsOnGroups` are matched.

#include <string_view>
#include <vector>

#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// One match of a `dependsOnMethods` entry.
struct MethodLink {
  StepNumber from = 0;  ///< The prerequisite.
  StepNumber to = 0;    ///< The step that depends on it.
  const Entry* entry = nullptr;
  bool isDrawn = true;    ///< What the entry declares, whether or not TestNG honours it.
  bool isSorted = false;  ///< TestNG's first sort follows it.
};

/// A group that tests depend on. Its two lists stand for all pairs of a member and a dependent.
struct AwaitedGroup {
  std::string_view name;
  std::vector<StepNumber> members;
  std::vector<StepNumber> dependents;
  std::vector<const Entry*> origins;  ///< For each dependent, the entry that names the group.
};

/// A `dependsOnMethods` entry that names no step.
struct UnmatchedEntry {
  StepNumber dependent = 0;
  const Entry* entry = nullptr;
  bool isUnknown = false;  ///< What it names may exist outside the sources.
};

struct Dependencies {
  std::vector<MethodLink> links;  ///< Sorted by dependent.
  std::vector<AwaitedGroup> groups;
  std::vector<UnmatchedEntry> unmatched;  ///< Sorted by dependent.
};

}  // namespace afv::testng
