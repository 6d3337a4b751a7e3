#pragma once

#include <span>
#include <vector>

#include "results/join/file_results.hpp"

namespace afv::results {

/// The rows that stand for a method, and where they came from.
struct MethodResult {
  const MethodTotals* totals = nullptr;
  const ClassResults* from = nullptr;
};

/// Each list is sorted by id, then module.
struct MergedResults {
  std::vector<MethodResult> tests;
  std::vector<MethodResult> setupFailures;
  std::vector<MethodResult> unmatchedFailures;
  std::vector<const ClassResults*> classes;  ///< Those that newer results have not replaced.
};

/// Chooses for each method among the folders of its module. `classes` are as `chooseClasses` gives them.
MergedResults mergeFolders(std::span<const ClassResults* const> classes);

}  // namespace afv::results
