#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "changes/comparison.hpp"

namespace afv::changes {

/// What it takes to start a run. The later, the more often its tests run.
enum class Reach : uint8_t {
  None,
  ByHand,  ///< A suite file that no task names, or a module that has left the build.
  Profile,
  Build,
};

/// A suite's `<test>`, or the classes that a task picks.
struct Context {
  const Scope* scope = nullptr;   ///< It has no nodes.
  std::vector<StepNumber> steps;  ///< Those that it runs, of those that both sides have. Sorted.
  std::vector<StepNumber> order;  ///< As Scope::order, with those that only one side has.
};

/// A task under one profile, or a suite file that no task names.
struct Run {
  const DeclaredRun* declared = nullptr;
  const TestTask* task = nullptr;  ///< Null for a suite file.
  std::string name;                ///< As "the build", "the profile nightly" or "smoke.xml".
  Reach reach = Reach::ByHand;
  std::vector<Context> contexts;  ///< In running order.
  std::vector<StepNumber> steps;  ///< Those of all its contexts.
};

/// It is null on a side that lacks it.
struct RunPair : Sides<const Run*> {
  std::vector<Sides<const Context*>> contexts;  ///< Those that both sides have, in the later side's order.
  /// A phrase on a part of the build that is unknown on one side only. Then we cannot tell whether it runs other tests.
  std::string whyUnknown;
};

/// Tells which run and context of one side is which of the other.
class RunPairs {
 public:
  RunPairs(const StepPairs& steps, const Sides<State>& states, Runs which);
  RunPairs(const RunPairs&) = delete;
  RunPairs& operator=(const RunPairs&) = delete;

  std::span<const RunPair> all() const { return pairs_; }

 private:
  const Run* findIncluded(const Run& suite, const std::vector<Run>& others);

  Sides<std::vector<Run>> runs_;
  std::deque<Run> included_;
  std::vector<RunPair> pairs_;
};

}  // namespace afv::changes
