// Holds the results against the tests that their tasks run.

#include "results/explain/missing_results.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>
#include <tuple>
#include <utility>

#include "results/explain/expected_tasks.hpp"
#include "results/explain/overlay.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// Tests that a module's results are held against.
struct Expectation {
  const TestTask* task =
      nullptr;  ///< Null for all tests of a scope: those of a suite file, or of a module with no build.
  TaskSet bit = 0;
  bool hasEnded = false;  ///< A report shows that the run came to its end.
  std::string_view whyUncertain;
};

/// Some of `tasks` need a profile, which is only assumed to have been on.
std::string profileDoubtOf(const Module& module, TaskSet tasks) {
  // The tasks of the plain build come first.
  const TestTask& last = module.tasks[static_cast<size_t>(std::bit_width(tasks)) - 1];
  return fmt::format("the results would be complete with -P{}", last.profile);
}

class MissingFinder {
 public:
  MissingFinder(const TestRunData& run, const MergedResults& merged, const RanTasksByFolder& folders,
                const Analysis& analysis, RunText& text)
      : run_(run), merged_(merged), folders_(folders), analysis_(analysis), text_(text), expectedTasks_(folders) {
    for (const auto& [folder, ran] : folders)
      if (ran.module)
        for (const std::string_view name : ran.emptyClasses) emptyClasses_.emplace(ran.module->path, name);
    for (const ClassResults* from : merged.classes)
      if (from->known && !from->file->isFromOlderRun) unmatchedRows_[from->known->declaration] += from->unmatchedRows;
  }

  std::vector<MissingResult> find() {
    for (const Scope& scope : analysis_.scopes)
      for (const Expectation& expected : expectationsOf(scope)) addMissing(scope, expected);
    const auto keyOf = [](const MissingResult& it) { return std::tie(it.id, it.module, it.suiteTest); };
    std::ranges::stable_sort(missing_, {}, keyOf);
    missing_.erase(std::ranges::unique(missing_, {}, keyOf).begin(), missing_.end());
    return std::move(missing_);
  }

 private:
  std::vector<Expectation> expectationsOf(const Scope& scope) {
    const Module* module = analysis_.findModule(scope.module);
    const auto hasEnded = [&](TaskSet bit) {
      return std::ranges::any_of(expectedTasks_.foldersOf(module), [&](const RanTasks* ran) {
        return ran->hasEnded && (bit == 0 || ran->tasks == 0 || (ran->tasks & bit) != 0);
      });
    };
    if (!scope.suiteFile.empty()) return {{.hasEnded = hasEnded(0)}};
    if (!module || module->tasks.empty())
      return {{.hasEnded = hasEnded(0), .whyUncertain = "no build file says which tests run"}};
    std::vector<Expectation> expectations;
    const TaskSet tasks = expectedTasks_.of(*module);
    const TaskSet withoutProfile = expectedTasks_.withoutProfile(*module) & ~tasks;
    for (const TaskOutline& outline : analysis_.taskOutlines) {
      const TaskSet bit = outline.task < 32 ? TaskSet{1} << outline.task : 0;
      if (((tasks | withoutProfile) & bit) == 0 || outline.module != scope.module) continue;
      const std::string why = (tasks & bit) == 0 ? profileDoubtOf(*module, tasks) : outline.whyUncertain;
      expectations.push_back({&module->tasks[outline.task], bit, hasEnded(bit), text_.keep(why)});
    }
    return expectations;
  }

  static bool isResultFor(const Expectation& expected, const Scope& scope, const TestOutcome& outcome,
                          const ClassResults& from) {
    const RunContext& context = outcome.context();
    if (!expected.task)
      return context.testName == scope.name || scope.suiteFile.empty() || context.suiteFile != scope.suiteFile;
    const std::string_view suffix = expected.task->reportNameSuffix;
    const TaskSet tasks = from.file->file.tasks;
    return tasks == 0 ||
           ((tasks & expected.bit) != 0 && (suffix.empty() || from.suffix.empty() || from.suffix == suffix));
  }

  enum class Found : uint8_t { Nothing, OlderResult, Result };

  Found lookUp(const Expectation& expected, const Scope& scope, const TestNode& node) const {
    Found found = Found::Nothing;
    const TestOutcome* end = run_.outcomes.data() + run_.outcomes.size();
    for (const TestOutcome* outcome = findOutcome(run_.outcomes, scope.module, node.id);
         outcome && outcome != end && outcome->id == StepIdView(node.id) && outcome->module == scope.module;
         ++outcome) {
      const ClassResults& from = *merged_.tests[static_cast<size_t>(outcome - run_.outcomes.data())].from;
      if (!isResultFor(expected, scope, *outcome, from)) continue;
      const bool stillHolds = from.file->kept ? folders_.at(from.file->file.folder).isKept
                                              : from.file->file.isOfGradle && from.file->file.tasks != 0;
      if (!outcome->isFromOlderRun || stillHolds) return Found::Result;
      found = Found::OlderResult;
    }
    if (const TestOutcome* skip = findOutcome(run_.neverStarted, scope.module, node.id))
      return skip->isFromOlderRun ? Found::OlderResult : Found::Result;
    for (const ClassDecl* type = node.runningClass; type && scope.framework == Framework::JUnit; type = type->outer)
      if (emptyClasses_.contains({scope.module, type->name})) return Found::Result;
    return found;
  }

  void addMissing(const Scope& scope, const Expectation& expected) {
    std::vector<std::pair<const TestNode*, Found>> lacking;
    HashMap<const ClassDecl*, uint32_t> lackingOfClass;
    for (const TestNode& node : scope.nodes) {
      if (node.kind != NodeKind::Test || node.isContext || !node.runs()) continue;
      if (expected.task && (node.runningTasks & expected.bit) == 0) continue;
      const Found found = lookUp(expected, scope, node);
      if (found == Found::Result) continue;
      lacking.emplace_back(&node, found);
      ++lackingOfClass[node.runningClass];
    }
    // Rows whose names fit several methods, or none, are of the tests that are left.
    std::erase_if(lacking, [&](const auto& test) {
      return lackingOfClass[test.first->runningClass] <= unmatchedRows_[test.first->runningClass];
    });
    // In a run that came to its end, a data provider may have had no rows, or a filter that we cannot see was at work.
    const auto mayHaveNoRows = [&](const auto& test) {
      return test.second == Found::Nothing && (!expected.whyUncertain.empty() || !test.first->dataProvider.empty());
    };
    if (expected.hasEnded && std::ranges::all_of(lacking, mayHaveNoRows)) return;
    const std::string_view command = expected.task ? text_.keep(join(expected.task->command, " ")) : "";
    for (const auto& [node, found] : lacking)
      missing_.push_back({.id = StepIdView(text_.ids.keep(node->id.text())),
                          .module = text_.keep(scope.module),
                          .suiteTest = scope.suiteFile.empty() ? "" : text_.keep(scope.name),
                          .command = command,
                          .whyUncertain = expected.whyUncertain,
                          .hasOlderResult = found == Found::OlderResult});
  }

  const TestRunData& run_;
  const MergedResults& merged_;
  const RanTasksByFolder& folders_;
  const Analysis& analysis_;
  RunText& text_;
  ExpectedTasks expectedTasks_;
  HashMap<const ClassDecl*, uint32_t> unmatchedRows_;
  std::set<std::pair<std::string_view, std::string_view>> emptyClasses_;  ///< With their modules.
  std::vector<MissingResult> missing_;
};

}  // namespace

std::vector<MissingResult> findMissingResults(const TestRunData& run, const MergedResults& merged,
                                              const RanTasksByFolder& folders, const Analysis& analysis,
                                              RunText& text) {
  if (folders.empty()) return {};
  return MissingFinder(run, merged, folders, analysis, text).find();
}

}  // namespace afv::results
