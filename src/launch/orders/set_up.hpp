#pragma once

#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "launch/jobs.hpp"

namespace afv::launch {

/// What one `<test>` of a suite file is to load.
struct LoadedClasses {
  Batch batch;                            ///< It has no tests if the `<test>` is there only for its suite's set-up.
  std::vector<const ClassDecl*> classes;  ///< Those of the tests, and those that are there for their set-up.
};

/// Adds the classes whose suite, test and group set-up a full run puts around the batches. Each class stays in its own
/// `<test>`, whose parameters and filters it may need. `scopes` are those of the full run.
std::vector<LoadedClasses> withSetUpAround(std::span<const Batch> batches, std::span<const Scope* const> scopes);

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
