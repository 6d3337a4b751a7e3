// Finds the tests that start or stop running, and those that only run elsewhere.

#include "changes/running.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "support/containers.hpp"
#include "support/paths.hpp"

namespace afv::changes {
namespace {

using Trend = RunningChange::Trend;

bool hasStep(std::span<const StepNumber> sorted, StepNumber step) { return std::ranges::binary_search(sorted, step); }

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

/// The first scope of the run that has the step.
const Scope& scopeIn(const Run& run, StepNumber step) {
  return *std::ranges::find_if(run.contexts, [&](const Context& it) { return hasStep(it.steps, step); })->scope;
}

std::string nameOfPlace(const Run& run, StepNumber step) {
  const std::string& file = scopeIn(run, step).suiteFile;
  return run.task && !file.empty() ? fmt::format("{} ({})", run.name, fileNameOf(file)) : run.name;
}

std::string nameOfTestElement(const Scope& scope) {
  return fmt::format("the <test> \"{}\" of {}", scope.name, fileNameOf(scope.suiteFile));
}

/// Where a step runs on one side, but not on the other.
struct OwnPlaces {
  std::vector<const Run*> runs;
  std::vector<const Scope*> testElements;  ///< Those of runs that have it on both sides.

  /// A profile that only repeats what the build does without it goes unnamed.
  std::vector<std::string> namesFor(StepNumber step) const {
    std::vector<std::string> names;
    for (const Run* run : runs) {
      const auto isRepeatedByRun = [&](const Run* other) {
        return other->reach == Reach::Build && other->declared->task == run->declared->task &&
               scopeIn(*other, step).suiteFile == scopeIn(*run, step).suiteFile;
      };
      if (run->reach != Reach::Profile || std::ranges::none_of(runs, isRepeatedByRun))
        names.push_back(nameOfPlace(*run, step));
    }
    for (const Scope* scope : testElements) names.push_back(nameOfTestElement(*scope));
    dropRepeats(names);
    return names;
  }
};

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
      const Sides<bool> runs{hasStep(before.steps, step), hasStep(after.steps, step)};
      const bool isUpToBuild = runs.before != runs.after && !isSwitched(step);
      differs = differs || isUpToBuild;
      if (!isUpToBuild || pair.whyUnknown.empty()) record(pair, step, runs);
    }
    if (!pair.before || !pair.after) return;
    if (pair.whyUnknown.empty()) compareTestElements(pair);
    if (differs) addNote(pair);
  }

  void finish() {
    for (StepNumber number = 0; number < steps_.size(); ++number) {
      const Step& step = steps_[number];
      const bool isTestSwitched = step.isKeptTest() && isSwitched(number);
      if (!isTestSwitched && reaches_[number].before == reaches_[number].after && !movedInKeptRuns_.contains(number))
        continue;
      const auto& [left, entered] = places_[number];
      RunningChange change{step, trendOf(step, reaches_[number]), left.namesFor(number), entered.namesFor(number)};
      if (const Run* run = stays_[number])
        change.stays = left.runs.empty() && !scopeIn(*run, number).suiteFile.empty()
                           ? nameOfTestElement(scopeIn(*run, number))
                           : nameOfPlace(*run, number);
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
    if (runs.before) places_[step].before.runs.push_back(pair.before);
    if (runs.after) places_[step].after.runs.push_back(pair.after);
    // A run that comes or goes is told once, and not for each of its tests.
    if (pair.before && pair.after) movedInKeptRuns_.insert(step);
  }

  /// The tests that stay in the run, but not in the same `<test>`s.
  void compareTestElements(const RunPair& pair) {
    if (pair.before->declared->suiteFiles.empty() || pair.after->declared->suiteFiles.empty()) return;
    HashMap<const Context*, const Context*> twins;
    for (const auto& [before, after] : pair.contexts) twins.insert({{before, after}, {after, before}});
    const auto addPlaces = [&](const Run& own, const Run& other, OwnPlaces Sides<OwnPlaces>::* side) {
      for (const Context& context : own.contexts) {
        const Context* twin = twins[&context];
        if (context.scope->suiteFile.empty()) continue;
        for (const StepNumber step : context.steps) {
          if (!steps_[step].isKeptTest() || !hasStep(other.steps, step) || (twin && hasStep(twin->steps, step)))
            continue;
          (places_[step].*side).testElements.push_back(context.scope);
          movedInKeptRuns_.insert(step);
        }
      }
    };
    addPlaces(*pair.before, *pair.after, &Sides<OwnPlaces>::before);
    addPlaces(*pair.after, *pair.before, &Sides<OwnPlaces>::after);
  }

  void addNote(const RunPair& pair) {
    const Run& run = *pair.after;
    if (!pair.whyUnknown.empty())
      comparison_.notes.push_back(
          fmt::format("It is unknown whether the build runs other tests now: {}.", pair.whyUnknown));
    else if (!run.declared->doubts.empty())
      comparison_.notes.push_back(fmt::format("What {} runs is not certain. {}", run.task ? "the build" : run.name,
                                              run.declared->doubts.front()));
  }

  Comparison& comparison_;
  const std::vector<Step>& steps_;
  std::vector<Sides<Reach>> reaches_;
  std::vector<const Run*> stays_;
  std::map<StepNumber, Sides<OwnPlaces>> places_;
  HashSet<StepNumber> movedInKeptRuns_;
};

}  // namespace

void compareRunning(std::span<const RunPair> runs, Comparison& comparison) {
  RunningFinder finder(comparison);
  for (const RunPair& pair : runs) finder.add(pair);
  finder.finish();
}

}  // namespace afv::changes
