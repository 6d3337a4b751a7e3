// Gives the tests that JUnit wrote no row for the cause that stopped their class.

#include "results/explain/never_started.hpp"

#include <algorithm>
#include <utility>

#include "results/explain/overlay.hpp"

namespace afv::results {
namespace {

/// What stopped the class, or one that it is nested in, once for each context.
std::vector<const TestOutcome*> stoppersOf(const ClassDecl& testClass, std::string_view module,
                                           const Outcomes& failures, const Outcomes& skipped) {
  std::vector<const TestOutcome*> stoppers;
  for (const ClassDecl* type = &testClass; type; type = type->isStatic ? nullptr : type->outer) {
    for (const Outcomes* list : {&failures, &skipped}) {
      for (const TestOutcome& cause : outcomesOfClass(*list, type->name)) {
        const auto isBeside = [&](const TestOutcome* other) { return &other->context() == &cause.context(); };
        if (cause.module == module && cause.part != FailedPart::TearDown && std::ranges::none_of(stoppers, isBeside))
          stoppers.push_back(&cause);
      }
    }
  }
  return stoppers;
}

TestOutcome skipFor(const TestOutcome& cause, StepIdView id) {
  const bool isBelowSkip = cause.status == Status::Skip;
  return {.id = id,
          .module = cause.module,
          .status = Status::Skip,
          .isFromOlderRun = cause.isFromOlderRun,
          .isOlderThanSource = cause.isOlderThanSource,
          .isInSeveralModules = cause.isInSeveralModules,
          .isBelowSkip = isBelowSkip,
          .problem = isBelowSkip ? cause.problem : nullptr,
          .blockedBy = cause.id,
          .origin = cause.origin};
}

}  // namespace

Outcomes findNeverStarted(const TestRunData& run, const Outcomes& skippedSetUps, const Analysis& analysis,
                          RunText& text) {
  Outcomes skips;
  if (run.setupFailures.empty() && skippedSetUps.empty()) return skips;
  for (const Scope& scope : analysis.scopes) {
    if (scope.framework != Framework::JUnit) continue;
    const ClassDecl* type = nullptr;
    std::vector<const TestOutcome*> stoppers;
    for (const TestNode& node : scope.nodes) {
      if (std::exchange(type, node.runningClass) != node.runningClass)
        stoppers = stoppersOf(*type, scope.module, run.setupFailures, skippedSetUps);
      if (stoppers.empty() || node.kind != NodeKind::Test || !node.runs() || node.whyLeftOut != LeftOutReason::None ||
          findOutcome(run.outcomes, scope.module, node.id))
        continue;
      for (const TestOutcome* cause : stoppers)
        skips.push_back(skipFor(*cause, StepIdView(text.ids.keep(node.id.text()))));
    }
  }
  std::ranges::stable_sort(skips, {}, [](const TestOutcome& skip) { return std::pair(skip.id, skip.module); });
  return skips;
}

}  // namespace afv::results
