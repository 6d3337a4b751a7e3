// Counts the results of a whole run or of one flow, and gives both their verdict by one rule.

#include "results/explain/run_summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "results/explain/outcome_text.hpp"
#include "results/explain/overlay.hpp"
#include "results/join/source_index.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// Tests that a sentence is about: how many, and the first.
template <class Test>
struct Examples {
  uint32_t count = 0;
  const Test* first = nullptr;

  void add(const Test& test) {
    if (count++ == 0) first = &test;
  }
  std::string naming() const {
    const std::string name = StepId(withoutPackage(first->id.className()), first->id.method()).text();
    return count == 1 ? ": " + name : ", such as " + name;
  }
};

class Tally {
 public:
  Tally(const TestRunData& run, std::string_view context, bool isOfOneSuiteTest = false)
      : run_(run), context_(context), isOfOneSuiteTest_(isOfOneSuiteTest) {
    for (const RunGap& gap : run.gaps)
      if (gap.outdatesResults) outdatedModules_.insert(gap.module);
  }

  /// `outcome` is null if the test has none.
  void addTest(const TestNode& node, const TestOutcome* outcome) {
    if (outcome)
      addOutcome(*outcome);
    else if (context_.empty() && node.runs() && node.whyLeftOut == LeftOutReason::None)
      ++summary_.notRun;
  }

  void addOutcome(const TestOutcome& whole) {
    const TestOutcome* outcome = note(whole);
    if (!outcome) return;
    const StepState state = stateOf(outcome);
    summary_.failed += state == StepState::Failed ? 1 : 0;
    summary_.blocked += state == StepState::Blocked ? 1 : 0;
    summary_.skipped += state == StepState::Skipped ? 1 : 0;
    summary_.flaky += state == StepState::Flaky ? 1 : 0;
    summary_.passed += state == StepState::Passed ? 1 : 0;
    summary_.outOfDate += outcome->isFromOlderRun || outcome->isOlderThanSource ? 1 : 0;
    summary_.durationMs += outcome->durationMs.value_or(0);
  }

  void addSetUpFailure(const TestOutcome& failure) {
    if (!note(failure)) {
      if (mayBeOfChosenTest(failure.context())) noteUnknownSuiteTest(failure);
      return;
    }
    ++summary_.setupFailures;
    ++summary_.failedParts.at(static_cast<size_t>(failure.part));
  }

  void addUnmatchedFailure(const TestOutcome& failure) { summary_.unmatchedFailures += note(failure) ? 1 : 0; }

  void addMissing(const Scope& scope, const TestNode& node) {
    if (run_.missing.empty() || !context_.empty()) return;
    const auto keyOf = [](const MissingResult& it) { return std::tuple(it.id, it.module, it.suiteTest); };
    const std::tuple key(StepIdView(node.id), std::string_view(scope.module),
                         scope.suiteFile.empty() ? std::string_view() : scope.name);
    const auto found = std::ranges::lower_bound(run_.missing, key, {}, keyOf);
    if (found != run_.missing.end() && keyOf(*found) == key)
      (found->hasOlderResult ? onlyOlder_ : missing_).add(*found);
  }

  void addClass(const ReportedClass& reported) {
    if (!context_.empty()) return;
    summary_.rows.add(reported.rows);
    summary_.unmatchedRows += reported.unmatchedRows;
  }

  void addGap(const RunGap& gap) {
    if (gap.error) summary_.errors.push_back(&gap);
    addReason(gap.sentence);
  }

  void addReason(std::string sentence) {
    std::vector<std::string>& reasons = summary_.whyIncomplete;
    constexpr size_t mostReasons = 10;
    if (reasons.size() < mostReasons && std::ranges::find(reasons, sentence) == reasons.end())
      reasons.push_back(std::move(sentence));
  }

  RunSummary finish() {
    summary_.missing = missing_.count + onlyOlder_.count;
    if (missing_.count > 0) addReason(sentenceOnMissing());
    if (onlyOlder_.count > 0)
      addReason(fmt::format("{} a result only from an older run{}.",
                            counted(onlyOlder_.count, "test has", "tests have"), onlyOlder_.naming()));
    if (changed_.count > 0)
      addReason(fmt::format(
          "{}{}.", counted(changed_.count, "result is older than its source", "results are older than their sources"),
          changed_.naming()));
    if (gone_.count > 0)
      addReason(fmt::format("An older run left {} from a class that is in no flow{}.", counted(gone_.count, "failure"),
                            gone_.naming()));
    const bool hasPassedRow =
        summary_.rows.total > summary_.rows.failed + summary_.rows.skipped && summary_.unmatchedRows > 0;
    if (summary_.whyIncomplete.empty() && !hasFailure_ && summary_.passed + summary_.flaky == 0 && !hasPassedRow)
      addReason(summary_.skipped > 0 ? "No test passed, because all were skipped." : "No test has a result.");
    if (hasFailure_)
      summary_.verdict = Verdict::Failed;
    else if (summary_.whyIncomplete.empty() && !summary_.isRed())
      summary_.verdict = Verdict::Passed;
    return std::move(summary_);
  }

 private:
  /// Notes what bears on the verdict. Returns the outcome within the chosen context; null if it has none there.
  const TestOutcome* note(const TestOutcome& whole) {
    const TestOutcome* chosen = context_.empty() ? &whole : nullptr;
    bool hasChanged = false;
    for (const TestOutcome& part : whole.byContext()) {
      if (!context_.empty() && part.context().key != context_) continue;
      if (!chosen) chosen = &part;
      hasChanged = hasChanged || part.isOlderThanSource;
      if (stateOf(&part) > StepState::Blocked || part.isOlderThanSource || outdatedModules_.contains(part.module))
        continue;
      if (part.isFromOlderRun && part.isOutsideScopes)
        gone_.add(whole);
      else if (isOfOneSuiteTest_ && part.isOfUnknownSuiteTest)
        noteUnknownSuiteTest(part);
      else
        hasFailure_ = true;
    }
    if (hasChanged) changed_.add(whole);
    return chosen;
  }

  void noteUnknownSuiteTest(const TestOutcome& outcome) {
    addReason(fmt::format("{} {}, and the report does not say in which <test>.", shortNameOf(outcome),
                          outcome.status == Status::Fail ? "failed" : "was blocked"));
  }

  bool mayBeOfChosenTest(const RunContext& other) const {
    return other.testName.empty() && std::ranges::any_of(run_.contexts, [&](const RunContext* chosen) {
             return chosen->key == context_ && !chosen->testName.empty() && chosen->folder == other.folder;
           });
  }

  std::string sentenceOnMissing() const {
    const MissingResult& first = *missing_.first;
    const bool isOne = missing_.count == 1;
    const std::string runner = first.command.empty() ? "" : fmt::format(" that `{}` runs", first.command);
    std::string sentence =
        fmt::format("{}{} {} no result{}.", counted(missing_.count, "test"), first.whyUncertain.empty() ? runner : "",
                    isOne ? "has" : "have", missing_.naming());
    if (first.whyUncertain.empty()) return sentence;
    return fmt::format("{} The build may leave {} out, because {}.", sentence, isOne ? "it" : "them",
                       first.whyUncertain);
  }

  const TestRunData& run_;
  std::string_view context_;
  bool isOfOneSuiteTest_;
  std::set<std::string_view> outdatedModules_;
  RunSummary summary_;
  bool hasFailure_ = false;  ///< One that is not out of date.
  Examples<MissingResult> missing_;
  Examples<MissingResult> onlyOlder_;
  Examples<TestOutcome> changed_;
  Examples<TestOutcome> gone_;
};

const ReportedClass* findClass(const TestRunData& run, std::string_view module, std::string_view name) {
  const auto keyOf = [](const ReportedClass& it) { return std::pair(it.name, it.module); };
  const auto found = std::ranges::lower_bound(run.classes, std::pair(name, module), {}, keyOf);
  return found != run.classes.end() && keyOf(*found) == std::pair(name, module) ? &*found : nullptr;
}

bool concerns(const RunGap& gap, const Scope& scope, const ClassDecl& type) {
  return (gap.module.empty() || gap.module == scope.module) &&
         (gap.classes.empty() || std::ranges::find(gap.classes, topLevelOf(type.name)) != gap.classes.end());
}

bool concernsAny(const RunGap& gap, std::span<const Scope> scopes) {
  return gap.classes.empty() || scopes.empty() || std::ranges::any_of(scopes, [&](const Scope& scope) {
           return std::ranges::any_of(scope.nodes,
                                      [&](const TestNode& node) { return concerns(gap, scope, *node.runningClass); });
         });
}

void addScopes(Tally& tally, const TestRunData& run, std::span<const Scope> scopes) {
  // A suite file can run one test in several of its scopes.
  HashMap<std::string_view, HashSet<StepIdView>> countedByModule;
  HashSet<const ReportedClass*> countedClasses;
  for (const Scope& scope : scopes) {
    HashSet<StepIdView>& countedIds = countedByModule[scope.module];
    const ClassDecl* type = nullptr;
    for (const TestNode& node : scope.nodes) {
      if (node.isContext) continue;
      if (std::exchange(type, node.runningClass) != node.runningClass)
        if (const ReportedClass* reported = findClass(run, scope.module, type->name);
            reported && countedClasses.insert(reported).second)
          tally.addClass(*reported);
      if (node.kind != NodeKind::Test) continue;
      tally.addMissing(scope, node);
      const TestOutcome* outcome = findOutcome(run.outcomes, scope.module, node.id);
      if (!outcome) outcome = findOutcome(run.neverStarted, scope.module, node.id);
      if ((outcome || node.runs()) && countedIds.insert(node.id).second) tally.addTest(node, outcome);
    }
  }
}

/// Gradle and Surefire 3.6 can name only the base class that declares a failed method.
void addFailuresOfBases(Tally& tally, const TestRunData& run, const graph::Flow& flow) {
  if (run.setupFailures.empty()) return;
  for (const ClassDecl* base = flow.testClass->superclass; base; base = base->superclass)
    for (const TestOutcome& failure : outcomesOfClass(run.setupFailures, base->name))
      if (failure.isOutsideScopes && failure.module == flow.scope->module)
        tally.addReason(fmt::format("{} failed, and the report does not say in which subclass.", shortNameOf(failure)));
}

}  // namespace

std::string_view toString(Verdict verdict) {
  if (verdict == Verdict::Passed) return "passed";
  return verdict == Verdict::Failed ? "failed" : "incomplete";
}

RunSummary summarise(const TestRunData& run, std::span<const Scope> scopes, std::string_view context) {
  Tally tally(run, context);
  for (const RunGap& gap : run.gaps)
    if (concernsAny(gap, scopes)) tally.addGap(gap);
  addScopes(tally, run, scopes);
  for (const TestOutcome& outcome : run.outcomes)
    if (outcome.isOutsideScopes) tally.addOutcome(outcome);
  for (const ReportedClass& reported : run.classes)
    if (reported.isOutsideScopes) tally.addClass(reported);
  for (const TestOutcome& failure : run.setupFailures) tally.addSetUpFailure(failure);
  for (const TestOutcome& failure : run.unmatchedFailures) tally.addUnmatchedFailure(failure);
  return tally.finish();
}

RunSummary summariseFlow(const TestRunData& run, const graph::Flow& flow, std::string_view context) {
  const Scope& scope = *flow.scope;
  Tally tally(run, context, !scope.suiteFile.empty());
  for (const RunGap& gap : run.gaps)
    if (concerns(gap, scope, *flow.testClass)) tally.addGap(gap);
  for (const NodeIndex test : graph::ownTestsOf(flow)) {
    tally.addMissing(scope, scope.nodes[test]);
    tally.addTest(scope.nodes[test], outcomeOf(run, scope, scope.nodes[test]));
  }
  if (const ReportedClass* reported = findClass(run, scope.module, flow.testClass->name)) tally.addClass(*reported);
  // A method is listed once for each of its roles.
  HashSet<NodeIndex> failedMethods;
  for (const std::vector<Call>* calls : {&flow.setUp, &flow.tearDown})
    for (const Call& call : *calls)
      if (const TestOutcome* failure = setUpFailureOf(run, scope, scope.nodes[call.node]))
        if (failedMethods.insert(call.node).second) tally.addSetUpFailure(*failure);
  for (const TestOutcome* failure : failuresWithoutStep(run, flow)) {
    if (findOutcome(run.setupFailures, failure->module, failure->id))
      tally.addSetUpFailure(*failure);
    else
      tally.addUnmatchedFailure(*failure);
  }
  addFailuresOfBases(tally, run, flow);
  return tally.finish();
}

std::vector<std::string_view> contextKeysOf(const TestRunData& run) {
  std::vector<bool> isShown(run.contexts.size());
  if (std::ranges::any_of(run.contexts, &RunContext::sharesTests))
    for (const Outcomes* outcomes : {&run.outcomes, &run.setupFailures, &run.neverStarted, &run.unmatchedFailures})
      for (const TestOutcome& outcome : *outcomes)
        for (const TestOutcome& part : outcome.byContext()) isShown[part.context().number] = part.context().sharesTests;
  std::vector<std::string_view> keys;
  for (const RunContext* context : run.contexts)
    if (isShown[context->number]) keys.emplace_back(context->key);
  dropRepeats(keys);
  return keys;
}

std::string describe(const RunSummary& summary) {
  std::vector<std::string> parts;
  const auto add = [&](uint32_t count, std::string_view what) {
    if (count > 0) parts.push_back(counted(count, what, what));
  };
  add(summary.failed, "failed");
  for (size_t part = 0; part < summary.failedParts.size(); ++part)
    if (const uint32_t count = summary.failedParts.at(part); count > 0)
      parts.push_back(counted(count, fmt::format("{} failure", toString(static_cast<FailedPart>(part)))));
  if (summary.unmatchedFailures > 0) parts.push_back(counted(summary.unmatchedFailures, "unmatched failure"));
  add(summary.blocked, "blocked");
  add(summary.skipped, "skipped");
  add(summary.flaky, "flaky");
  add(summary.passed, "passed");
  if (parts.empty() && summary.isGreen()) return counted(summary.unmatchedRows, "unmatched row") + " passed";
  if (parts.empty()) return summary.errors.empty() ? "no results" : "incomplete (no results)";
  add(summary.notRun, "not run");
  const std::string counts =
      join(parts, ", ") + (summary.durationMs > 0 ? " in " + formatDuration(summary.durationMs) : "");
  return summary.verdict == Verdict::Incomplete ? fmt::format("incomplete ({})", counts) : counts;
}

std::string describeRows(const RunSummary& summary) {
  const RowCounts& rows = summary.rows;
  const uint32_t methods = summary.failed + summary.blocked + summary.skipped + summary.flaky + summary.passed;
  if (rows.total == 0 || (rows.total == methods && rows.failed == summary.failed)) return {};
  return fmt::format("These totals count methods. The build counts {}: {}, {}.", counted(rows.total, "row"),
                     counted(rows.failed, "failed", "failed"), counted(rows.skipped, "skipped", "skipped"));
}

}  // namespace afv::results
