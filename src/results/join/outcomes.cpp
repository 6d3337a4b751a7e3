// Makes the outcome of a method in one context, and of a method in all of them.

#include "results/join/outcomes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "results/explain/overlay.hpp"
#include "results/join/row_matcher.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

ProblemText::Kind kindThatExplains(Status status) {
  if (status == Status::Pass) return ProblemText::Kind::Attempt;
  return status == Status::Fail ? ProblemText::Kind::Failure : ProblemText::Kind::Reason;
}

/// A report does not say in which of its roles a configuration method failed.
FailedPart partOf(const TestNode* node, StepIdView id) {
  if (!node || node->configRoles.empty())
    return id.method() == unknownSetUp ? FailedPart::Class : FailedPart::SetUpOrTearDown;
  if (isSetUp(node->configRoles.back().kind)) return FailedPart::SetUp;
  return isSetUp(node->configRoles.front().kind) ? FailedPart::SetUpOrTearDown : FailedPart::TearDown;
}

/// Whether some calls may have had a better result. A report has no row for set-up that passed.
bool mayDifferByRow(const TestOutcome& outcome, const TestNode& node) {
  if (stateOf(&outcome) == StepState::Passed) return false;
  return node.kind == NodeKind::Config || outcome.passedInvocations > 0 ||
         (outcome.status == Status::Fail && outcome.failedInvocations < outcome.invocations);
}

TestOutcome sumOf(const Outcomes& contexts) {
  TestOutcome sum = *worstOf(contexts);
  sum.contexts = &contexts;
  sum.durationMs.reset();
  sum.invocations = sum.passedInvocations = sum.failedInvocations = 0;
  for (const TestOutcome& part : contexts) {
    if (part.durationMs) sum.durationMs = sum.durationMs.value_or(0) + *part.durationMs;
    sum.invocations += part.invocations;
    sum.passedInvocations += part.passedInvocations;
    sum.failedInvocations += part.failedInvocations;
  }
  return sum;
}

}  // namespace

std::string_view RunText::keep(std::string_view name) {
  const auto known = names.find(name);
  return known == names.end() ? *names.emplace(validUtf8(name)).first : *known;
}

OutcomeMaker::OutcomeMaker(const Request& request, const SourceIndex& index, const TracesByModule& traces,
                           RunText& text)
    : request_(request), index_(index), traces_(traces), text_(text), root_(toUtf8(request.root)) {}

Outcomes OutcomeMaker::outcomesOf(std::span<const MethodResult> results) {
  Outcomes outcomes;
  outcomes.reserve(results.size());
  for (const MethodResult& result : results) {
    if (result.from != from_) enterClass(*result.from);
    outcomes.push_back(outcomeOfMethod(*result.totals));
  }
  return outcomes;
}

bool OutcomeMaker::isAskedFor(const ClassResults& from) const {
  if (from.known) return !from.known->isContext;
  const auto isSourceRequested = [&](const auto& declaration) {
    return isRequested(request_, declaration->file) && isWithin(declaration->file, from.file->file.home);
  };
  return isRequested(request_, from.file->file.path) ||
         std::ranges::any_of(index_.declarationsOf(from.name()), isSourceRequested);
}

void OutcomeMaker::enterClass(const ClassResults& from) {
  from_ = &from;
  ofClass_ = {.module = text_.keep(from.module),
              .isFromOlderRun = from.file->isFromOlderRun,
              .isOutsideScopes = !from.known && isAskedFor(from),
              .isInSeveralModules = from.known && index_.isInSeveralModules(*from.known),
              .origin = text_.origins.ofClass.at(&from)};
  static const BuildTraces noTraces;
  const auto found = traces_.find(from.module);
  const BuildTraces& traces = found == traces_.end() ? noTraces : found->second;
  latestUnchangedMs_ = std::max(from.file->ranAtMs, traces.checkedOutMs) + traces.slackMs();
}

TestOutcome OutcomeMaker::outcomeOfMethod(const MethodTotals& totals) {
  TestOutcome outcome = ofClass_;
  outcome.id = totals.id;
  outcome.invocations = totals.invocations;
  outcome.passedInvocations = totals.passed;
  outcome.failedInvocations = totals.failed;
  outcome.status = totals.status();
  if (totals.microseconds != Row::unknownDuration) outcome.durationMs = (totals.microseconds + 500) / 1000;
  const TestNode* node = from_->nodeOf(totals);
  if (outcome.status == Status::Fail) outcome.part = partOf(node, totals.id);
  if (from_->known && !request_.isArchived)
    outcome.isOlderThanSource =
        hasChangedSince(from_->known->declaration->file) || (node && hasChangedSince(node->location.file));
  outcome.problem = totals.first(kindThatExplains(outcome.status));
  outcome.flaky = outcome.status == Status::Pass && outcome.problem;
  outcome.isOfUnknownSuiteTest = node && from_->testName.empty() &&
                                 from_->known->repeatedMethods.contains(node->name()) && mayDifferByRow(outcome, *node);
  return outcome;
}

bool OutcomeMaker::hasChangedSince(std::string_view source) {
  const auto [entry, isNew] = sourceTimes_.try_emplace(source, 0);
  if (isNew) entry.value() = factsOfFile(fmt::format("{}/{}", root_, source)).value_or(FileFacts()).modifiedMs;
  return entry->second > latestUnchangedMs_;
}

void foldContexts(Outcomes& outcomes, RunText& text) {
  size_t kept = 0;
  for (auto first = outcomes.begin(); first != outcomes.end(); ++kept) {
    // Modules' names are kept once, so their addresses tell them apart.
    const auto last = std::find_if(first + 1, outcomes.end(), [&](const TestOutcome& other) {
      return other.module.data() != first->module.data() || other.id != first->id;
    });
    if (last - first > 1) {
      Outcomes& contexts = text.byContext.emplace_back(first, last);
      std::ranges::sort(contexts, {}, [](const TestOutcome& part) { return part.context().number; });
      outcomes[kept] = sumOf(contexts);
    } else if (&outcomes[kept] != &*first) {
      outcomes[kept] = *first;
    }
    first = last;
    if (kept > 0 && outcomes[kept].module.data() != outcomes[kept - 1].module.data() &&
        outcomes[kept].id == outcomes[kept - 1].id)
      outcomes[kept].isInSeveralModules = outcomes[kept - 1].isInSeveralModules = true;
  }
  outcomes.resize(kept);
}

}  // namespace afv::results
