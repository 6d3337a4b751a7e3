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

void addCause(TerminalText& text, const results::RootCause& cause, const View& view) {
  constexpr size_t indent = 4;
  constexpr size_t mostNamed = 8;
  text.padTo(2).add("✗ ", Ink::BoldRed).add(results::shortNameOf(*cause.outcome), Ink::Bold);
  if (cause.takenDown() > 0) text.add("  ").add(takenDownText(cause), Ink::Yellow);
  text.add("  ").add(join(results::remarksOn(cause), " · "), Ink::Dim).endLine();
  for (const std::string& line : messageLinesOf(cause)) text.padTo(indent).add(line, Ink::Red).endLine();
  if (const std::string place = placeOfCause(cause, cause.file.empty() ? "" : view.pathForUser(cause.file));
      !place.empty())
    text.padTo(indent).add(place, Ink::Cyan).endLine();
  if (const std::string line = sourceLineOfCause(cause, view); !line.empty())
    text.padTo(indent).add("│ ", Ink::Dim).add(cutToWidth(line, text.room())).endLine();
  if (cause.blocked.empty()) return;
  const auto nameOf = [&](const TestOutcome* blocked) { return nameBesideCause(*blocked, cause); };
  text.padTo(indent).add("blocked: ", Ink::Dim).addWrapped(listSome(cause.blocked, mostNamed, nameOf)).endLine();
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
    if (outcome->invocations > 1) text.add("  ").add(counted(outcome->invocations, "row"), Ink::Dim);
    text.endLine();
  }
}

}  // namespace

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
  text.add("Last run: ", Ink::Bold).addWrapped(results::describe(digest.summary), inkOfRun(digest.summary)).endLine();
  return text.take();
}

}  // namespace afv::render
