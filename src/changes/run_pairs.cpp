// Pairs the tasks, profiles, suite files and `<test>`s of two states of a project: by their names, and those that were
// renamed by the tests that they run.

#include "changes/run_pairs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "analysis/tasks/task_run.hpp"
#include "changes/pairing.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"

namespace afv::changes {
namespace {

bool isKeptSetUp(const Step& step) {
  const auto isSetUp = [](const TestNode* node) { return node && node->kind == NodeKind::Config && node->runs(); };
  return isSetUp(step.before) && isSetUp(step.after);
}

Context contextOf(const StepPairs& pairs, const BriefScope& scope) {
  Context context{&scope.frame};
  std::vector<std::optional<StepNumber>> numbers;
  numbers.reserve(scope.nodes.size());
  for (const BriefNode& node : scope.nodes) {
    const std::optional<StepNumber> number = numbers.emplace_back(pairs.find(node));
    if (!number || !node.runs()) continue;
    const Step& step = pairs.steps()[*number];
    if (node.kind == NodeKind::Test ? step.isKeptTest() : isKeptSetUp(step)) context.steps.push_back(*number);
  }
  sortWithoutRepeats(context.steps);
  for (const NodeIndex node : scope.frame.order)
    if (const std::optional<StepNumber> number = numbers[node]) context.order.push_back(*number);
  return context;
}

const TestTask* taskOf(const Analysis& analysis, const DeclaredRun& run) {
  for (const TestTask& task : analysis.findModule(run.module)->tasks)
    if (task.name == run.task && task.profile == run.profile) return &task;
  return nullptr;
}

std::string nameOfRun(const Analysis& analysis, const DeclaredRun& run) {
  if (run.task.empty()) return std::string(fileNameOf(run.suiteFiles.front()));
  if (!run.profile.empty()) return "the profile " + run.profile;
  const auto isOther = [&](const TestTask& task) { return task.profile.empty() && task.name != run.task; };
  return std::ranges::any_of(analysis.findModule(run.module)->tasks, isOther) ? "the task " + run.task : "the build";
}

std::vector<Run> runsOf(const StepPairs& pairs, const Analysis& analysis, Runs which) {
  std::vector<Run> runs;
  for (const DeclaredRun& declared : analysis.runs) {
    Run run{&declared, taskOf(analysis, declared), nameOfRun(analysis, declared)};
    if (run.task) run.reach = declared.profile.empty() ? Reach::Build : Reach::Profile;
    if (which != Runs::Active || run.reach == Reach::Build) runs.push_back(std::move(run));
  }
  parallelFor(runs.size(), [&](size_t index) {
    Run& run = runs[index];
    for (const BriefScope& scope : analysis.scopesOfRuns[run.declared - analysis.runs.data()])
      append(run.steps, run.contexts.emplace_back(contextOf(pairs, scope)).steps);
    sortWithoutRepeats(run.steps);
  });
  return runs;
}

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

/// The reason why the task's choice of tests is unknown, for each kind of reason. A parent pom that cannot be read is
/// one kind, whichever settings it leaves open.
std::map<std::optional<UnknownSetting::Aspect>, std::string_view> unknownsOf(const Run& run) {
  std::map<std::optional<UnknownSetting::Aspect>, std::string_view> kinds;
  if (!run.task) return kinds;
  for (const UnknownSetting& unknown : run.task->unknowns)
    if (unknown.isOfUnreadParent || analysis::bearsOnChoiceOfTests(unknown))
      kinds.emplace(unknown.isOfUnreadParent ? std::nullopt : std::optional(unknown.aspect), unknown.why);
  return kinds;
}

/// Empty if the side has read the run's build file and suite files.
std::string whyUnread(const State& state, const DeclaredRun& run) {
  std::vector<std::string> files = run.suiteFiles;
  if (const Module* module = state.analysis->findModule(run.module)) files.push_back(module->buildFile);
  for (const std::string& file : files)
    if (std::ranges::binary_search(state.unreadFiles, file)) return file + " cannot be read on one side";
  return {};
}

/// Where a build no longer lists a module, the module is a build of its own, which few will start.
void lowerSeparateBuild(Run& run, const Run& other) {
  const DeclaredRun& own = *run.declared;
  if (!run.task || !other.task || own.module != other.declared->module ||
      own.commandFolder == other.declared->commandFolder || !isWithin(own.commandFolder, other.declared->commandFolder))
    return;
  run.reach = Reach::ByHand;
  run.name = "a separate build in " + own.commandFolder;
}

std::string whyUnknownOnOneSide(const Run& before, const Run& after) {
  const auto ofBefore = unknownsOf(before);
  const auto ofAfter = unknownsOf(after);
  for (const auto& [kind, why] : ofAfter)
    if (!ofBefore.contains(kind)) return std::string(why);
  for (const auto& [kind, why] : ofBefore)
    if (!ofAfter.contains(kind)) return fmt::format("on the earlier side, {}", why);
  return {};
}

}  // namespace

RunPairs::RunPairs(const StepPairs& steps, const Sides<State>& states, Runs which)
    : runs_{runsOf(steps, *states.before.analysis, which), runsOf(steps, *states.after.analysis, which)} {
  const auto identityOf = [](const Run& run) {
    const DeclaredRun& declared = *run.declared;
    return std::array<std::string_view, 4>{declared.module, declared.task, declared.profile,
                                           run.task ? std::string_view() : declared.suiteFiles.front()};
  };
  const auto reachOf = [](const Run& run) { return run.reach; };
  for (const Sides<const Run*>& runs : Pairing(runs_.before, runs_.after).by(identityOf).byMostSteps(reachOf).take()) {
    RunPair& pair = pairs_.emplace_back(RunPair{runs});
    if (runs.before && runs.after) {
      Run& before = runs_.before[runs.before - runs_.before.data()];
      Run& after = runs_.after[runs.after - runs_.after.data()];
      lowerSeparateBuild(before, after);
      lowerSeparateBuild(after, before);
    }
    for (const State* state : {&states.before, &states.after})
      if (pair.whyUnknown.empty())
        pair.whyUnknown = whyUnread(*state, *(runs.after ? runs.after : runs.before)->declared);
    if (!pair.before) pair.before = findIncluded(*pair.after, runs_.before);
    if (!pair.after) pair.after = findIncluded(*pair.before, runs_.after);
    if (!pair.before || !pair.after) continue;
    pair.contexts = pairContexts(*pair.before, *pair.after);
    if (pair.whyUnknown.empty()) pair.whyUnknown = whyUnknownOnOneSide(*pair.before, *pair.after);
  }
}

/// A suite file is no run of its own on a side where a task or another suite names it, but it is still there. Returns
/// its part of that other run, or null.
const Run* RunPairs::findIncluded(const Run& suite, const std::vector<Run>& others) {
  if (suite.task) return nullptr;
  const std::string& file = suite.declared->suiteFiles.front();
  std::set<std::string_view> files = {file};
  for (const Context& context : suite.contexts) files.insert(context.scope->suiteFile);
  for (const Run& other : others) {
    const auto isOfFile = [&](const Context& context) { return context.scope->suiteFile == file; };
    if (std::ranges::count(other.declared->suiteFiles, file) == 0 && std::ranges::none_of(other.contexts, isOfFile))
      continue;
    Run& part = included_.emplace_back(Run{.declared = suite.declared, .name = suite.name});
    for (const Context& context : other.contexts)
      if (files.contains(context.scope->suiteFile)) append(part.steps, part.contexts.emplace_back(context).steps);
    sortWithoutRepeats(part.steps);
    return &part;
  }
  return nullptr;
}

}  // namespace afv::changes
