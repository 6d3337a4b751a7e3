// Words an outcome's name, failures, contexts, duration, rows and age.

#include "results/explain/outcome_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "model/declarations.hpp"
#include "results/explain/overlay.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

std::string formatAge(uint32_t seconds) {
  const uint32_t minutes = seconds / 60;
  if (minutes < 120) return counted(minutes, "minute");
  return minutes < 48 * 60 ? counted(minutes / 60, "hour") : counted(minutes / (24 * 60), "day");
}

std::string listContexts(const std::vector<std::string_view>& keys) {
  constexpr size_t mostNamed = 4;
  if (keys.size() <= mostNamed) return join(keys, ", ");
  return fmt::format("{} and {} more", join(std::span(keys).first(mostNamed - 1), ", "), keys.size() - mostNamed + 1);
}

}  // namespace

std::string_view toString(FailedPart part) {
  if (part == FailedPart::SetUp) return "set-up";
  if (part == FailedPart::TearDown) return "tear-down";
  return part == FailedPart::Class ? "class" : "set-up or tear-down";
}

std::string shortNameOf(const TestOutcome& outcome) {
  const std::string_view className = outcome.id.className();
  // A class that is known only by its display name has no package, though it may have a dot.
  const StepId id(contains(className, " ") ? className : withoutPackage(className), outcome.id.method());
  return outcome.isInSeveralModules ? fmt::format("{}:{}", outcome.module, id.text()) : id.text();
}

std::string formatContexts(const TestOutcome& outcome) {
  if (!outcome.contexts) return {};
  std::map<StepState, std::vector<std::string_view>> byState;
  for (const TestOutcome& part : *outcome.contexts) byState[stateOf(&part)].emplace_back(part.context().key);
  std::vector<std::string> phrases;
  phrases.reserve(byState.size());
  for (const auto& [state, keys] : byState)
    phrases.push_back(fmt::format("{} in {}", toString(state), listContexts(keys)));
  return join(phrases, "; ");
}

std::vector<FailureText> failuresOf(const TestOutcome& outcome) {
  struct Occurrences {
    std::vector<std::string_view> contexts;
    uint32_t rows = 0;
  };
  std::vector<FailureText> failures;
  std::map<std::tuple<std::string_view, std::string_view, std::string_view>, Occurrences> seen;
  const auto keyOf = [](const ProblemText& problem) {
    return std::tuple(problem.label(), problem.type(), problem.message());
  };
  for (const TestOutcome& part : outcome.byContext()) {
    for (const ProblemText* problem = part.status == Status::Fail ? part.problem : nullptr; problem;
         problem = problem->nextOfKind()) {
      Occurrences& occurrences = seen[keyOf(*problem)];
      if (occurrences.rows == 0) failures.push_back({problem});
      if (outcome.contexts) occurrences.contexts.emplace_back(part.context().key);
      occurrences.rows += problem->rows;
    }
  }
  for (FailureText& failure : failures) {
    const Occurrences& occurrences = seen[keyOf(*failure.problem)];
    std::vector<std::string> parts = {std::string(failure.problem->label())};
    if (failures.size() > 1) parts.push_back(listContexts(occurrences.contexts));
    if (failures.size() > 1 &&
        (occurrences.rows > std::max<size_t>(occurrences.contexts.size(), 1) || join(parts, "").empty()))
      parts.push_back(counted(occurrences.rows, "row"));
    std::erase(parts, "");
    failure.where = join(parts, ", ");
  }
  return failures;
}

std::string formatDuration(int64_t milliseconds) {
  if (milliseconds < 1000) return fmt::format("{} ms", milliseconds);
  if (const int64_t tenths = (milliseconds + 50) / 100; tenths < 600)
    return fmt::format("{}.{} s", tenths / 10, tenths % 10);
  if (const int64_t seconds = (milliseconds + 500) / 1000; seconds < 3600)
    return fmt::format("{} min {} s", seconds / 60, seconds % 60);
  const int64_t minutes = (milliseconds + 30'000) / 60'000;
  return fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

std::string formatRows(const TestOutcome& outcome) {
  if (outcome.invocations <= outcome.byContext().size()) return {};
  const std::string rows = counted(outcome.invocations, "row");
  const uint32_t skipped = outcome.invocations - outcome.passedInvocations - outcome.failedInvocations;
  if (outcome.failedInvocations > 0)
    return fmt::format("{} of {} failed{}", outcome.failedInvocations, rows,
                       outcome.status == Status::Pass ? ", which its successPercentage allows" : "");
  return skipped == 0 || skipped == outcome.invocations ? rows : fmt::format("{} of {} skipped", skipped, rows);
}

std::string formatStaleness(const TestOutcome& outcome) {
  std::string text = outcome.isFromOlderRun ? "from an older run" : "";
  if (outcome.isFromOlderRun && outcome.origin->ageSeconds >= 60)
    text += ", " + formatAge(outcome.origin->ageSeconds) + " earlier";
  if (outcome.isOlderThanSource) text += text.empty() ? "source changed since" : "; source changed since";
  return text;
}

}  // namespace afv::results
