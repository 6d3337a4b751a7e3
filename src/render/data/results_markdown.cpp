// Writes the last run as Markdown, for the summary of a CI job.

#include "render/data/results_markdown.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "render/cause_text.hpp"
#include "render/plain_text.hpp"
#include "results/explain/outcome_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// More backticks than the text has in a row, so that it cannot end its own span or block.
std::string backticksAround(std::string_view text, size_t fewest) {
  size_t longest = 0;
  size_t run = 0;
  for (const char letter : text) {
    run = letter == '`' ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  std::string backticks(std::max(fewest, longest + 1), '`');
  return backticks;
}

std::string codeSpan(std::string_view text) {
  constexpr size_t widest = 300;
  const std::string line = cutToWidth(text, widest);
  return fmt::format("{0}{1}{2}{1}{0}", backticksAround(line, 1), contains(line, "`") ? " " : "", line);
}

std::string codeBlock(std::string_view language, std::string_view text) {
  return fmt::format("{0}{1}\n{2}\n{0}\n\n", backticksAround(text, 3), language, text);
}

std::string causeAsMarkdown(const results::RootCause& cause, const View& view) {
  constexpr size_t mostNamed = 20;
  std::vector<std::string> remarks = results::remarksOn(cause);
  if (cause.takenDown() > 0) remarks.insert(remarks.begin(), takenDownText(cause));
  remarks.insert(remarks.begin(), codeSpan(results::shortNameOf(*cause.outcome)));
  std::string text = fmt::format("#### {}\n\n", join(remarks, " · "));
  if (const std::vector<std::string> lines = messageLinesOf(cause); !lines.empty())
    text += codeBlock("text", join(lines, "\n"));
  if (const std::string place = placeOfCause(cause, cause.file); !place.empty())
    text += fmt::format("At {}\n\n", codeSpan(place));
  if (const std::string line = sourceLineOfCause(cause, view); !line.empty()) text += codeBlock("java", line);
  const auto nameOf = [&](const TestOutcome* blocked) { return codeSpan(nameBesideCause(*blocked, cause)); };
  if (!cause.blocked.empty()) text += fmt::format("Blocked: {}\n\n", listSome(cause.blocked, mostNamed, nameOf));
  return text;
}

std::string restAsMarkdown(size_t shown, size_t total) {
  return shown == total ? "" : fmt::format("… {}\n\n", restOfExcerpt(shown, total));
}

std::string testsAsMarkdown(std::string_view title, const results::Excerpt<const TestOutcome*>& tests) {
  if (tests.total == 0) return {};
  std::string text = fmt::format("### {}\n\n", title);
  for (const TestOutcome* outcome : tests.items) {
    text += "- " + codeSpan(results::shortNameOf(*outcome));
    if (const std::string staleness = results::formatStaleness(*outcome); !staleness.empty())
      text += " (" + staleness + ")";
    text += outcome->failureMessage().empty() ? "\n" : ": " + codeSpan(results::shortReasonOf(*outcome)) + "\n";
  }
  return text + "\n" + restAsMarkdown(tests.items.size(), tests.total);
}

std::string_view markOfRun(const results::RunSummary& summary) {
  if (summary.isRed()) return "❌";
  return summary.isGreen() ? "✅" : "⚠️";
}

}  // namespace

std::string resultsMarkdown(const View& view) {
  constexpr size_t mostWarnings = 20;
  const results::Digest digest = results::digestOf(*view.run, view.analysis);
  std::string text =
      fmt::format("## {} Last run: {}\n\n", markOfRun(digest.summary), results::describe(digest.summary));
  for (const std::string& caveat : digest.caveats) text += fmt::format("> {}\n\n", caveat);

  if (digest.causes.total > 0) text += fmt::format("### {}\n\n", counted(digest.causes.total, "root cause"));
  for (const results::RootCause& cause : digest.causes.items) text += causeAsMarkdown(cause, view);
  text += restAsMarkdown(digest.causes.items.size(), digest.causes.total);
  text += testsAsMarkdown("Flaky", digest.flaky);
  text += testsAsMarkdown("Skipped", digest.skipped);
  if (digest.slowest.size() > 1) {
    text += "### Slowest\n\n";
    for (const TestOutcome* outcome : digest.slowest)
      text += fmt::format("1. {}: {}\n", codeSpan(results::shortNameOf(*outcome)),
                          results::formatDuration(*outcome->durationMs));
    text += '\n';
  }

  std::vector<std::string> warnings;
  for (const Diagnostic& warning : view.run->diagnostics)
    if (warnings.size() < mostWarnings)
      warnings.push_back(printable((warning.file.empty() ? "" : warning.file + ": ") + warning.message));
  if (!warnings.empty()) text += "### Warnings\n\n" + codeBlock("text", join(warnings, "\n"));
  text += restAsMarkdown(warnings.size(), view.run->diagnostics.size());
  text.pop_back();
  return text;
}

}  // namespace afv::render
