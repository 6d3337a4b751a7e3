#pragma once

#include <span>
#include <vector>

#include "results/join/roll_up.hpp"

namespace afv::results {

/// The rows that stand for a method, and where they came from.
struct Result {
  const Tally* tally = nullptr;
  const ClassResults* from = nullptr;
};

/// Each list is sorted by id, then module.
struct Merged {
  std::vector<Result> tests;
  std::vector<Result> setupFailures;
  std::vector<Result> unmatchedFailures;
  std::vector<const ClassResults*> classes;  ///< Those that newer results have not replaced.
};

/// Chooses for each method among the folders of its module. `classes` are as `chooseClasses` gives them.
Merged mergeFolders(std::span<const ClassResults* const> classes);

}  // namespace afv::results
