#pragma once

#include <map>
#include <set>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "launch/jobs.hpp"

namespace afv::launch {

/// Finds the classes whose suite, test and group set-up a full run puts around some tests.
class SetUpFinder {
 public:
  explicit SetUpFinder(std::span<const Scope* const> scopes);

  /// Those that the batch's own classes do not stand in for. A suite's set-up is given for its first batch only.
  std::vector<const ClassDecl*> otherClassesAround(const Batch& batch);

 private:
  /// By task and suite file.
  std::map<std::pair<std::string_view, std::string_view>, std::vector<const TestNode*>> setUpOfSuites_;
};

/// How a suite file can keep out the set-up that the build does not call.
struct DeselectedSetUp {
  std::set<std::string_view> groups;      ///< To exclude.
  const TestNode* unavoidable = nullptr;  ///< A method that has no group to exclude it by.
  /// If there is such a method: groups to include, which keep what is wanted and so drop that method.
  std::set<std::string_view> includedGroups;
};

/// Of the set-up in these classes that the batch's scope does not select.
DeselectedSetUp deselectedSetUpOf(const Batch& batch, std::span<const ClassDecl* const> classes);

/// For tests that run alone: the set-up of their classes that the task leaves out, and that is in none of their groups.
DeselectedSetUp setUpThatTaskExcludes(const Batch& batch, const Job& job);

}  // namespace afv::launch
