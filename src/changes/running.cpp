// Finds the tests that start or stop running, and those that only run elsewhere.

#include "changes/running.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "support/containers.hpp"

namespace afv::changes {
namespace {

using Trend = RunningChange::Trend;

bool holds(std::span<const StepNumber> sorted, StepNumber step) { return std::ranges::binary_search(sorted, step); }

/// Whether it runs, or may run, although no run that we know has it.
bool mayRunUnlisted(const TestNode& node) {
  return node.runs() && node.whyLeftOut == LeftOutReason::None && node.whySeemsLeftOut == LeftOutReason::None;
}

Trend trendOf(const Step& step, const Sides<Reach>& reach) {
  if (reach.before != reach.after) return reach.after > reach.before ? Trend::Starts : Trend::Stops;
  if (!step.after->runs() && mayRunUnlisted(*step.before)) return Trend::Stops;
  if (!step.before->runs() && mayRunUnlisted(*step.after)) return Trend::Starts;
  return Trend::None;
}

class RunningFinder {
 public:
  explicit RunningFinder(Comparison& comparison)
      : comparison_(comparison), steps_(comparison.pairs.steps()), reaches_(steps_.size()), stays_(steps_.size()) {}

  void add(const RunPair& pair) {
    const Run none;
    const Run& before = pair.before ? *pair.before : none;
    const Run& after = pair.after ? *pair.after : none;
    std::vector<StepNumber> all;
    std::ranges::set_union(before.steps, after.steps, std::back_inserter(all));
    bool differs = false;
    for (const StepNumber step : all) {
      Sides<bool> runs{holds(before.steps, step), holds(after.steps, step)};
      if (runs.before != runs.after && !isSwitched(step)) {
        differs = true;
        if (!pair.whyUnknown.empty()) runs = {true, true};
      }
      record(pair, step, runs);
    }
    if (!pair.before || !pair.after) return;
    if (pair.whyUnknown.empty()) compareContexts(pair);
    if (differs) addNotes(pair);
  }

  void finish() {
    for (StepNumber number = 0; number < steps_.size(); ++number) {
      const Step& step = steps_[number];
      if (!step.before || !step.after) continue;
      const bool isTestSwitched = step.isKeptTest() && isSwitched(number);
      const Trend trend = isTestSwitched || reaches_[number].before != reaches_[number].after
                              ? trendOf(step, reaches_[number])
                              : Trend::None;
      if (trend == Trend::None && !isTestSwitched && !movedInKeptRuns_.contains(number)) continue;
      RunningChange change = std::move(places_[number]);
      change.step = step;
      change.trend = trend;
      dropRepeats(change.left);
      dropRepeats(change.entered);
      if (stays_[number]) change.stays = nameOf(*stays_[number]);
      comparison_.running.push_back(std::move(change));
    }
  }

 private:
  bool isSwitched(StepNumber step) const { return steps_[step].before->runs() != steps_[step].after->runs(); }

  void record(const RunPair& pair, StepNumber step, const Sides<bool>& runs) {
    Sides<Reach>& reach = reaches_[step];
    if (runs.before) reach.before = std::max(reach.before, pair.before->reach);
    if (runs.after) reach.after = std::max(reach.after, pair.after->reach);
    if (runs.before && runs.after) {
      if (!stays_[step] || pair.after->reach > stays_[step]->reach) stays_[step] = pair.after;
      return;
    }
    if (runs.before) places_[step].left.push_back(nameOf(*pair.before));
    if (runs.after) places_[step].entered.push_back(nameOf(*pair.after));
    // A run that comes or goes is told once, and not for each of its tests.
    if (pair.before && pair.after) movedInKeptRuns_.insert(step);
  }

  /// The tests that stay in the run, but not in the same `<test>`s.
  void compareContexts(const RunPair& pair) {
    if (pair.before->declared->suiteFiles.empty() || pair.after->declared->suiteFiles.empty()) return;
    HashMap<const Context*, const Context*> twins;
    for (const auto& [before, after] : pair.contexts) twins.insert({{before, after}, {after, before}});
    const auto addPlaces = [&](const Run& own, const Run& other, std::vector<std::string> RunningChange::* places) {
      for (const Context& context : own.contexts) {
        const Context* twin = twins[&context];
        if (context.scope->suiteFile.empty()) continue;
        for (const StepNumber step : context.steps) {
          if (!steps_[step].isKeptTest() || !holds(other.steps, step) || (twin && holds(twin->steps, step))) continue;
          (places_[step].*places).push_back(nameOf(*context.scope));
          movedInKeptRuns_.insert(step);
        }
      }
    };
    addPlaces(*pair.before, *pair.after, &RunningChange::left);
    addPlaces(*pair.after, *pair.before, &RunningChange::entered);
  }

  void addNotes(const RunPair& pair) {
    const std::string name = nameOf(*pair.after);
    if (!pair.whyUnknown.empty())
      comparison_.notes.push_back(
          fmt::format("It is unknown whether {} runs other tests now: {}.", name, pair.whyUnknown));
    else if (const std::vector<std::string>& doubts = pair.after->declared->doubts; !doubts.empty())
      comparison_.notes.push_back(fmt::format("What {} runs is not certain. {}", name, doubts.front()));
  }

  Comparison& comparison_;
  const std::vector<Step>& steps_;
  std::vector<Sides<Reach>> reaches_;
  std::vector<const Run*> stays_;
  std::map<StepNumber, RunningChange> places_;
  HashSet<StepNumber> movedInKeptRuns_;
};

}  // namespace

void compareRunning(std::span<const RunPair> runs, Comparison& comparison) {
  RunningFinder finder(comparison);
  for (const RunPair& pair : runs) finder.add(pair);
  finder.finish();
}

}  // namespace afv::changes
