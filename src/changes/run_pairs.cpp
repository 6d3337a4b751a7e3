// Pairs the tasks, profiles, suite files and `<test>`s of two states of a project: by their names, and those that were
// renamed by the tests that they run.

#include "changes/run_pairs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::changes {
namespace {

/// Set-up for a whole suite often has a class of its own, which a suite must list like a test.
bool isSetUpWithoutTests(const StepPairs& pairs, const Step& step) {
  const auto spans = [](const ConfigRole& role) { return spansClasses(role.kind); };
  const auto isTest = [&](StepNumber other) { return isOwnTest(pairs.steps()[other].after); };
  return step.before && step.after && step.before->runs() && step.after->runs() &&
         std::ranges::any_of(step.before->configRoles, spans) && std::ranges::any_of(step.after->configRoles, spans) &&
         std::ranges::none_of(pairs.classes()[step.owner].steps, isTest);
}

Context contextOf(const StepPairs& pairs, const Scope& scope) {
  Context context{&scope};
  for (const TestNode& node : scope.nodes) {
    const std::optional<StepNumber> number = node.runs() ? pairs.find(node) : std::nullopt;
    if (!number) continue;
    const Step& step = pairs.steps()[*number];
    if (node.kind == NodeKind::Test ? step.isKeptTest() : isSetUpWithoutTests(pairs, step))
      context.steps.push_back(*number);
  }
  sortWithoutRepeats(context.steps);
  return context;
}

const TestTask* taskOf(const Analysis& analysis, const DeclaredRun& run) {
  for (const TestTask& task : analysis.findModule(run.module)->tasks)
    if (task.name == run.task && task.profile == run.profile) return &task;
  return nullptr;
}

std::vector<Run> runsOf(const StepPairs& pairs, const Analysis& analysis, Runs which) {
  std::vector<Run> runs;
  for (size_t index = 0; index < analysis.runs.size(); ++index) {
    const DeclaredRun& declared = analysis.runs[index];
    Run run{&declared, taskOf(analysis, declared)};
    if (run.task) run.reach = declared.profile.empty() ? Reach::Build : Reach::Profile;
    if (which == Runs::Active && run.reach != Reach::Build) continue;
    for (const Scope& scope : analysis.scopesOfRuns[index])
      append(run.steps, run.contexts.emplace_back(contextOf(pairs, scope)).steps);
    sortWithoutRepeats(run.steps);
    runs.push_back(std::move(run));
  }
  return runs;
}

/// Pairs the runs or contexts of two sides in rounds, each of which takes what the earlier ones have left.
template <class Item>
class Pairing {
 public:
  Pairing(const std::vector<Item>& before, const std::vector<Item>& after) {
    for (const Item& item : before) unpaired_.push_back(&item);
    for (const Item& item : after) pairs_.push_back({.after = &item});
  }

  /// Of several with one key, the first goes with the first.
  Pairing& by(const auto& keyOf) {
    std::multimap<decltype(keyOf(std::declval<const Item&>())), Sides<const Item*>*> open;
    for (Sides<const Item*>& pair : pairs_)
      if (!pair.before) open.emplace(keyOf(*pair.after), &pair);
    std::erase_if(unpaired_, [&](const Item* item) {
      const auto found = open.lower_bound(keyOf(*item));
      if (found == open.end() || found->first != keyOf(*item)) return false;
      found->second->before = item;
      open.erase(found);
      return true;
    });
    return *this;
  }

  /// Takes two for the same if they have the same key, and each has most of the other's steps.
  Pairing& byMostSteps(const auto& keyOf) {
    HashMap<StepNumber, std::vector<size_t>> holders;
    for (size_t index = 0; index < pairs_.size() && !unpaired_.empty(); ++index)
      if (!pairs_[index].before)
        for (const StepNumber step : pairs_[index].after->steps) holders[step].push_back(index);
    std::erase_if(unpaired_, [&](const Item* item) {
      std::map<size_t, size_t> shared;
      for (const StepNumber step : item->steps)
        for (const size_t index : holders[step])
          if (!pairs_[index].before && keyOf(*pairs_[index].after) == keyOf(*item)) ++shared[index];
      const auto best = std::ranges::max_element(shared, {}, [](const auto& entry) { return entry.second; });
      if (best == shared.end()) return false;
      Sides<const Item*>& pair = pairs_[best->first];
      if (2 * best->second <= std::max(item->steps.size(), pair.after->steps.size())) return false;
      pair.before = item;
      return true;
    });
    return *this;
  }

  /// Those of the later side in its order, and then those that it lacks.
  std::vector<Sides<const Item*>> take() {
    for (const Item* item : unpaired_) pairs_.push_back({.before = item});
    return std::move(pairs_);
  }

 private:
  std::vector<const Item*> unpaired_;
  std::vector<Sides<const Item*>> pairs_;
};

std::vector<Sides<const Context*>> pairContexts(const Run& before, const Run& after) {
  const auto titleOf = [](const Context& context) { return std::tie(context.scope->framework, context.scope->name); };
  std::vector<Sides<const Context*>> pairs =
      Pairing(before.contexts, after.contexts)
          .by([&](const Context& context) {
            return std::tuple_cat(titleOf(context), std::tie(context.scope->suiteFile));
          })
          .by(titleOf)
          .byMostSteps([](const Context& context) { return context.scope->framework; })
          .take();
  std::erase_if(pairs, [](const Sides<const Context*>& pair) { return !pair.before || !pair.after; });
  return pairs;
}

std::string whyUnknownOnOneSide(const Run& before, const Run& after) {
  using Aspect = UnknownSetting::Aspect;
  if (!before.task || !after.task) return {};
  for (const Aspect aspect :
       {Aspect::Framework, Aspect::Classes, Aspect::Groups, Aspect::SuiteFiles, Aspect::Skipping}) {
    const Sides<const UnknownSetting*> unknown{before.task->findUnknown(aspect), after.task->findUnknown(aspect)};
    if (unknown.after && !unknown.before) return unknown.after->why;
    if (unknown.before && !unknown.after) return "on the earlier side, " + unknown.before->why;
  }
  return {};
}

}  // namespace

RunPairs::RunPairs(const StepPairs& steps, const Sides<const Analysis*>& analyses, Runs which)
    : runs_{runsOf(steps, *analyses.before, which), runsOf(steps, *analyses.after, which)} {
  const auto identityOf = [](const Run& run) {
    const DeclaredRun& declared = *run.declared;
    return std::array<std::string_view, 4>{declared.module, declared.task, declared.profile,
                                           run.task ? std::string_view() : declared.suiteFiles.front()};
  };
  const auto reachOf = [](const Run& run) { return run.reach; };
  for (const Sides<const Run*>& runs : Pairing(runs_.before, runs_.after).by(identityOf).byMostSteps(reachOf).take()) {
    RunPair& pair = pairs_.emplace_back(RunPair{runs});
    if (!runs.before || !runs.after) continue;
    pair.contexts = pairContexts(*runs.before, *runs.after);
    pair.whyUnknown = whyUnknownOnOneSide(*runs.before, *runs.after);
  }
}

std::string nameOf(const Run& run) {
  const DeclaredRun& declared = *run.declared;
  if (!run.task) return std::string(fileNameOf(declared.suiteFiles.front()));
  std::string name = declared.command.empty() ? "the task " + declared.task : join(declared.command, " ");
  if (declared.suiteFiles.size() == 1) name.append(" (").append(fileNameOf(declared.suiteFiles.front())).append(")");
  return name;
}

std::string nameOf(const Scope& ofSuite) {
  return fmt::format("the <test> \"{}\" of {}", ofSuite.name, fileNameOf(ofSuite.suiteFile));
}

}  // namespace afv::changes
