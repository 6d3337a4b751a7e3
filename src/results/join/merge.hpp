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

/// Each list is sorted by id, then module, and has a method once for each of its contexts.
struct MergedResults {
  std::vector<MethodResult> tests;
  std::vector<MethodResult> setupFailures;
  std::vector<MethodResult> flakySetUps;
  std::vector<MethodResult> skippedSetUps;  ///< Those that asked to be skipped, and JUnit classes that did.
  std::vector<MethodResult> unmatchedFailures;
  std::vector<const ClassResults*> classes;  ///< Those that newer results have not replaced.
};

/// Whether the two ran in the same task and `<test>`.
bool haveOneContext(const ClassResults& a, const ClassResults& b);

/// Keeps the newest result of each method in each context. `classes` are as `chooseClasses` gives them.
MergedResults mergeFolders(std::span<const ClassResults* const> classes);

}  // namespace afv::results
