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
    const Sides<HashSet<ClassNumber>> classes{classesWithTestsIn(before), classesWithTestsIn(after)};
    bool differs = false;
    for (const StepNumber step : all) {
      if (!steps_[step].isKeptTest() && goesWithItsTests(steps_[step], classes)) continue;
      const Sides<bool> runs{hasStep(before.steps, step), hasStep(after.steps, step)};
      const bool isUpToBuild = runs.before != runs.after && !isSwitched(step);
      differs = differs || isUpToBuild;
      if (!isUpToBuild || pair.whyUnknown.empty()) record(pair, step, runs);
    }
    if (!pair.whyUnknown.empty()) {
      if (!all.empty())
        comparison_.notes.push_back(
            fmt::format("It is unknown whether the build runs other tests now: {}.", pair.whyUnknown));
    } else if (pair.before && pair.after) {
      compareTestElements(pair);
      if (!all.empty()) noteDoubt(*pair.before, *pair.after, differs);
    }
  }

  void finish() {
    for (StepNumber number = 0; number < steps_.size(); ++number) {
      const Step& step = steps_[number];
      const bool isTestSwitched = step.isKeptTest() && isSwitched(number);
      if (!isTestSwitched && reaches_[number].before == reaches_[number].after && !movedInKeptRuns_.contains(number))
        continue;
      const auto& [left, entered] = places_[number];
      RunningChange change{step, trendOf(step, reaches_[number]), left.namesFor(number), entered.namesFor(number)};
      change.isSkipped = skipped_.contains(number);
      if (const Run* run = stays_[number])
        change.stays = left.runs.empty() && !scopeIn(*run, number).suiteFile.empty()
                           ? nameOfTestElement(scopeIn(*run, number))
                           : nameOfPlace(*run, number);
      comparison_.running.push_back(std::move(change));
    }
  }

 private:
  bool isSwitched(StepNumber step) const { return steps_[step].before->runs() != steps_[step].after->runs(); }

  HashSet<ClassNumber> classesWithTestsIn(const Run& run) const {
    HashSet<ClassNumber> classes;
    for (const StepNumber step : run.steps)
      if (steps_[step].isKeptTest()) classes.insert(steps_[step].owner);
    return classes;
  }

  /// Set-up is no news where its class's tests come or go. That for a whole suite often has a class of its own, though.
  bool goesWithItsTests(const Step& setUp, const Sides<HashSet<ClassNumber>>& classes) const {
    if (classes.before.contains(setUp.owner) && classes.after.contains(setUp.owner)) return false;
    const auto spans = [](const ConfigRole& role) { return spansClasses(role.kind); };
    const auto isTest = [&](StepNumber step) {
      return isOwnTest(steps_[step].before) || isOwnTest(steps_[step].after);
    };
    return std::ranges::none_of(setUp.after->configRoles, spans) ||
           std::ranges::any_of(comparison_.pairs.classes()[setUp.owner].steps, isTest);
  }

  void record(const RunPair& pair, StepNumber step, const Sides<bool>& runs) {
    Sides<Reach>& reach = reaches_[step];
    if (runs.before) reach.before = std::max(reach.before, pair.before->reach);
    if (runs.after) reach.after = std::max(reach.after, pair.after->reach);
    if (runs.before && runs.after && pair.before->reach == pair.after->reach) {
      if (!stays_[step] || pair.after->reach > stays_[step]->reach) stays_[step] = pair.after;
      return;
    }
    if (runs.before) places_[step].before.runs.push_back(pair.before);
    if (runs.before && pair.after && pair.after->declared->isSkipped) skipped_.insert(step);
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

  /// A doubt that both sides have matters only if the run seems to have changed.
  void noteDoubt(const Run& before, const Run& after, bool differs) {
    for (const std::string& doubt : after.declared->doubts) {
      if (!differs && std::ranges::count(before.declared->doubts, doubt) > 0) continue;
      comparison_.notes.push_back(
          fmt::format("What {} runs is not certain. {}", after.task ? "the build" : after.name, doubt));
      return;
    }
  }

  Comparison& comparison_;
  const std::vector<Step>& steps_;
  std::vector<Sides<Reach>> reaches_;
  std::vector<const Run*> stays_;
  std::map<StepNumber, Sides<OwnPlaces>> places_;
  HashSet<StepNumber> movedInKeptRuns_;
  HashSet<StepNumber> skipped_;
};

}  // namespace

void compareRunning(std::span<const RunPair> runs, Comparison& comparison) {
  RunningFinder finder(comparison);
  for (const RunPair& pair : runs) finder.add(pair);
  finder.finish();
}

}  // namespace afv::changes
