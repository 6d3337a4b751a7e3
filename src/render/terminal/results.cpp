// What `results` prints: root causes, flaky, skipped and slow tests, and the totals.

#include "render/terminal/results.hpp"

#include <algorithm>

#include "render/cause_text.hpp"
#include "render/terminal/step_label.hpp"
#include "render/terminal/terminal_text.hpp"
#include "results/explain/outcome_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr size_t causeIndent = 4;

void addMessage(TerminalText& text, const ProblemText& problem, std::string_view where = {}) {
  if (!where.empty()) text.padTo(causeIndent).add(where, Ink::Dim).add(": ", Ink::Dim);
  for (const std::string& line : messageLinesOf(problem.messageOrType(), problem.trace()))
    text.padTo(causeIndent).add(line, Ink::Red).endLine();
  if (text.column() > 0) text.endLine();
}

void addFailures(TerminalText& text, std::span<const results::PlacedFailure> failures, const View& view) {
  const auto shown = failures.first(std::min(failures.size(), mostFailuresOfCause));
  for (size_t index = 0; index < shown.size(); ++index) {
    const results::PlacedFailure& failure = shown[index];
    addMessage(text, *failure.problem, failure.where);
    if (index + 1 < shown.size() && shown[index + 1].file == failure.file && shown[index + 1].line == failure.line)
      continue;
    if (const std::string place = placeOfFailure(failure, failure.file.empty() ? "" : view.pathForUser(failure.file));
        !place.empty())
      text.padTo(causeIndent).add(place, Ink::Cyan).endLine();
    if (const std::string line = sourceLineOfFailure(failure, view); !line.empty())
      text.padTo(causeIndent).add("│ ", Ink::Dim).add(cutToWidth(line, text.room())).endLine();
  }
  if (shown.size() < failures.size())
    text.padTo(causeIndent).add(restOfExcerpt(shown.size(), failures.size()), Ink::Dim).endLine();
}

void addCause(TerminalText& text, const results::RootCause& cause, const View& view) {
  constexpr size_t mostNamed = 8;
  text.padTo(2).add("✗ ", Ink::BoldRed).add(results::nameOf(cause), Ink::Bold);
  if (!cause.blocked.empty()) text.add("  ").add(blockedCountText(cause), Ink::Yellow);
  text.add("  ").add(join(results::remarksOn(cause), " · "), Ink::Dim).endLine();
  addFailures(text, cause.failures, view);
  if (cause.blocked.empty()) return;
  const auto nameOf = [&](const TestOutcome* blocked) { return nameBesideCause(*blocked, cause); };
  text.padTo(causeIndent).add("blocked: ", Ink::Dim).addWrapped(listSome(cause.blocked, mostNamed, nameOf)).endLine();
}

void addRestOfList(TerminalText& text, size_t shown, size_t total) {
  if (shown < total) text.padTo(2).add(restOfExcerpt(shown, total), Ink::Dim).endLine();
}

void addTestsWithReasons(TerminalText& text, std::string_view title, DisplayState state,
                         const results::Excerpt<const TestOutcome*>& tests) {
  if (tests.total == 0) return;
  text.startParagraph().add(title, Ink::Bold).endLine();
  for (const TestOutcome* outcome : tests.items) {
    text.padTo(2).add(lookOf(state).mark, inkOfState(state)).add(" ").add(results::shortNameOf(*outcome)).add("  ");
    if (outcome->contexts) text.add("(" + results::formatContexts(*outcome) + ") ", Ink::Dim);
    if (const std::string staleness = results::formatStaleness(*outcome); !staleness.empty())
      text.add("(" + staleness + ") ", Ink::Dim);
    text.add(cutToWidth(results::shortReasonOf(*outcome), text.room()), Ink::Dim).endLine();
  }
  addRestOfList(text, tests.items.size(), tests.total);
}

void addSlowest(TerminalText& text, const std::vector<const TestOutcome*>& slowest) {
  if (slowest.size() < 2) return;
  text.startParagraph().add("Slowest", Ink::Bold).endLine();
  size_t width = 0;
  for (const TestOutcome* outcome : slowest)
    width = std::max(width, results::formatDuration(*outcome->durationMs).size());
  for (const TestOutcome* outcome : slowest) {
    const std::string duration = results::formatDuration(*outcome->durationMs);
    text.padTo(2 + width - duration.size()).add(duration).add("  ").add(results::shortNameOf(*outcome));
    if (outcome->invocations > outcome->byContext().size())
      text.add("  ").add(counted(outcome->invocations, "row"), Ink::Dim);
    text.endLine();
  }
}

void addContextTotals(TerminalText& text, const View& view) {
  constexpr size_t mostContexts = 20;
  std::vector<std::string_view> keys = results::contextKeysOf(*view.run);
  const size_t total = keys.size();
  keys.resize(std::min(total, mostContexts));
  size_t width = 0;
  for (const std::string_view key : keys) width = std::max(width, std::min(displayWidth(key), text.columns() / 2));
  for (const std::string_view key : keys) {
    const results::RunSummary summary = results::summarise(*view.run, view.analysis.scopes, key);
    text.padTo(2)
        .add(key)
        .add("  ")
        .padTo(width + 4)
        .addWrapped(results::describe(summary), inkOfRun(summary))
        .endLine();
  }
  addRestOfList(text, keys.size(), total);
}

}  // namespace

void addFailuresWithoutStep(TerminalText& text, std::span<const TestOutcome* const> failures) {
  constexpr size_t mostFailures = 20;
  for (const TestOutcome* outcome : failures.first(std::min(failures.size(), mostFailures))) {
    text.startParagraph().padTo(2).add("✗ ", Ink::BoldRed).add(results::shortNameOf(*outcome), Ink::Bold);
    for (const std::string& remark : {results::formatContexts(*outcome), results::formatStaleness(*outcome)})
      if (!remark.empty()) text.add("  ").add(remark, Ink::Dim);
    text.endLine();
    const std::vector<results::FailureText> messages = results::failuresOf(*outcome);
    for (size_t index = 0; index < std::min(messages.size(), mostFailuresOfCause); ++index)
      addMessage(text, *messages[index].problem, messages[index].where);
  }
  addRestOfList(text, std::min(failures.size(), mostFailures), failures.size());
}

void addRunVerdict(TerminalText& text, const View& view, const results::RunSummary& summary) {
  constexpr size_t mostErrors = 5;
  for (const RunGap* gap : std::span(summary.errors).first(std::min(summary.errors.size(), mostErrors))) {
    text.startParagraph().padTo(2).add("! ", Ink::BoldYellow).addWrapped(gap->sentence, Ink::Bold).endLine();
    addMessage(text, *gap->error);
    text.padTo(causeIndent).add(view.pathForUser(gap->file), Ink::Cyan).endLine();
  }
  if (!summary.errors.empty()) text.startParagraph();
  const auto isTold = [&](const std::string& reason) {
    return view.run->reportFiles.empty() || std::ranges::count(summary.errors, reason, &RunGap::sentence) > 0;
  };
  for (const std::string& reason : summary.whyIncomplete)
    if (!isTold(reason)) text.addWrapped(reason, Ink::Yellow).endLine();
  if (const std::string_view advice = adviceOn(summary); !advice.empty()) text.addWrapped(advice, Ink::Dim).endLine();
  if (const std::string rows = results::describeRows(summary); !rows.empty()) text.addWrapped(rows, Ink::Dim).endLine();
  text.add("Last run: ", Ink::Bold).addWrapped(results::describe(summary), inkOfRun(summary)).endLine();
  addContextTotals(text, view);
}

std::string resultsText(const View& view, const Terminal& terminal) {
  const results::Digest digest = results::digestOf(*view.run, view.analysis);
  TerminalText text(terminal);
  if (digest.causes.total > 0) text.add(counted(digest.causes.total, "root cause"), Ink::Bold).endLine();
  for (const results::RootCause& cause : digest.causes.items) addCause(text.startParagraph(), cause, view);
  addRestOfList(text.startParagraph(), digest.causes.items.size(), digest.causes.total);
  addTestsWithReasons(text, "Flaky", DisplayState::Flaky, digest.flaky);
  addTestsWithReasons(text, "Skipped", DisplayState::Skipped, digest.skipped);
  addSlowest(text, digest.slowest);
  text.startParagraph();
  for (const std::string& caveat : digest.caveats) text.addWrapped(caveat, Ink::Yellow).endLine();
  addRunVerdict(text, view, digest.summary);
  return text.take();
}

}  // namespace afv::render
