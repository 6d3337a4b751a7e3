// Writes the last run as Markdown, for the summary of a CI job.

#include "render/data/results_markdown.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "render/cause_text.hpp"
#include "render/data/markdown.hpp"
#include "render/local_paths.hpp"
#include "render/plain_text.hpp"
#include "render/shareable_source.hpp"
#include "results/explain/outcome_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

std::string messageAsMarkdown(const ProblemText& problem, const View& view) {
  // The root must go before a long line is cut, perhaps in the middle of it.
  const std::vector<std::string> lines =
      messageLinesOf(shareableText(view, problem.messageOrType()), shareableText(view, problem.trace()));
  return lines.empty() ? "" : codeBlock("text", join(lines, "\n"));
}

std::string failuresAsMarkdown(std::span<const results::PlacedFailure> failures, const View& view) {
  std::string text;
  const auto shown = failures.first(std::min(failures.size(), mostFailuresOfCause));
  for (size_t index = 0; index < shown.size(); ++index) {
    const results::PlacedFailure& failure = shown[index];
    if (!failure.where.empty()) text += escaped(failure.where) + ":\n\n";
    text += messageAsMarkdown(*failure.problem, view);
    if (index + 1 < shown.size() && shown[index + 1].file == failure.file && shown[index + 1].line == failure.line)
      continue;
    if (const std::string place = placeOfFailure(failure, shareablePath(failure.file)); !place.empty())
      text += fmt::format("At {}\n\n", codeSpan(place));
    if (const std::string line = shareableSource(sourceLineOfFailure(failure, view)); !line.empty())
      text += codeBlock("java", line);
  }
  return text + restAsMarkdown(shown.size(), failures.size());
}

std::string causeAsMarkdown(const results::RootCause& cause, const View& view) {
  constexpr size_t mostNamed = 20;
  std::string text = "#### " + codeSpan(results::nameOf(cause));
  if (!cause.blocked.empty()) text += " · " + blockedCountText(cause);
  for (const std::string& remark : results::remarksOn(cause)) text += " · " + escaped(remark);
  text += "\n\n" + failuresAsMarkdown(cause.failures, view);
  const auto nameOf = [&](const TestOutcome* blocked) { return codeSpan(nameBesideCause(*blocked, cause)); };
  if (!cause.blocked.empty()) text += fmt::format("Blocked: {}\n\n", listSome(cause.blocked, mostNamed, nameOf));
  return text;
}

std::string testsAsMarkdown(std::string_view title, const results::Excerpt<const TestOutcome*>& tests,
                            const View& view) {
  if (tests.total == 0) return {};
  std::string text = fmt::format("### {}\n\n", title);
  for (const TestOutcome* outcome : tests.items) {
    text += "- " + codeSpan(results::shortNameOf(*outcome));
    if (outcome->contexts) text += " (" + escaped(results::formatContexts(*outcome)) + ")";
    if (const std::string staleness = results::formatStaleness(*outcome); !staleness.empty())
      text += " (" + staleness + ")";
    const std::string reason = shareableText(view, results::shortReasonOf(*outcome));
    text += reason.empty() ? "\n" : ": " + codeSpan(reason) + "\n";
  }
  return text + "\n" + restAsMarkdown(tests.items.size(), tests.total);
}

std::string_view markOfRun(const results::RunSummary& summary) {
  if (summary.verdict == results::Verdict::Failed) return "❌";
  return summary.isGreen() ? "✅" : "⚠️";
}

std::string verdictAsMarkdown(const results::Digest& digest, const View& view) {
  constexpr size_t mostErrors = 5;
  const results::RunSummary& summary = digest.summary;
  std::string text = fmt::format("## {} Last run: {}\n\n", markOfRun(summary), results::describe(summary));
  for (const std::vector<std::string>* sentences : {&summary.whyIncomplete, &digest.caveats})
    for (const std::string& sentence : *sentences)
      text += fmt::format("> {}\n\n", escaped(shareableText(view, sentence)));
  if (const std::string rows = results::describeRows(summary); !rows.empty()) text += rows + "\n\n";
  for (const RunGap* gap : std::span(summary.errors).first(std::min(summary.errors.size(), mostErrors)))
    text +=
        fmt::format("### Error in {}\n\n{}", codeSpan(shareablePath(gap->file)), messageAsMarkdown(*gap->error, view));
  return text;
}

std::string contextsAsMarkdown(const View& view) {
  constexpr size_t mostContexts = 50;
  const std::vector<std::string_view> keys = results::contextKeysOf(*view.run);
  if (keys.empty()) return {};
  const auto shown = std::span(keys).first(std::min(keys.size(), mostContexts));
  std::string text = "| Context | Result |\n|---|---|\n";
  for (const std::string_view key : shown) {
    const results::RunSummary summary = results::summarise(*view.run, view.analysis.scopes, key);
    // A tick anywhere would be taken for the verdict of the whole.
    text += fmt::format("| {} | {}{} |\n", escaped(key), summary.isRed() ? "❌ " : "", results::describe(summary));
  }
  return text + "\n" + restAsMarkdown(shown.size(), keys.size());
}

}  // namespace

std::string resultsMarkdown(const View& view) {
  const results::Digest digest = results::digestOf(*view.run, view.analysis);
  std::string text = verdictAsMarkdown(digest, view) + contextsAsMarkdown(view);

  if (digest.causes.total > 0) text += fmt::format("### {}\n\n", counted(digest.causes.total, "root cause"));
  for (const results::RootCause& cause : digest.causes.items) text += causeAsMarkdown(cause, view);
  text += restAsMarkdown(digest.causes.items.size(), digest.causes.total);
  text += testsAsMarkdown("Flaky", digest.flaky, view);
  text += testsAsMarkdown("Skipped", digest.skipped, view);
  if (digest.slowest.size() > 1) {
    text += "### Slowest\n\n";
    for (const TestOutcome* outcome : digest.slowest)
      text += fmt::format("1. {}: {}\n", codeSpan(results::shortNameOf(*outcome)),
                          results::formatDuration(*outcome->durationMs));
    text += '\n';
  }
  text += warningsAsMarkdown(view.run->diagnostics, view);
  text.pop_back();
  return text;
}

}  // namespace afv::render
