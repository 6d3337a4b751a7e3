// Writes a history of runs as Markdown, for the summary of a CI job.

#include "render/data/history_markdown.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "render/data/markdown.hpp"
#include "render/history_words.hpp"
#include "render/local_paths.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// A list and no table, because a `|` in a test's name or message would end a cell even between backticks.
std::string sectionAsMarkdown(const HistorySection& section, const View& view) {
  constexpr size_t mostOfSection = 20;
  const history::History& history = *view.history;
  const size_t shown = std::min(section.tests.size(), mostOfSection);
  std::string text = fmt::format("### {}\n\n", section.title);
  for (const history::TestHistory* test : std::span(section.tests).first(shown)) {
    std::string marks;
    for (const StripCell& cell : stripOf(*test, history)) marks += lookOf(cell.state).mark;
    text += fmt::format("1. `{}` {} · {}", marks, codeSpan(nameOf(*test)), escaped(section.figureOf(*test, history)));
    for (const std::string& remark : remarksOn(*test, history)) text += " · " + escaped(remark);
    if (section.showsMessages && !test->lastMessage.empty())
      text += "\\\n   " + codeSpan(shareableText(view, test->lastMessage));
    text += '\n';
  }
  return text + '\n' + restAsMarkdown(shown, section.tests.size());
}

}  // namespace

std::string historyMarkdown(const View& view) {
  const history::History& history = *view.history;
  const std::vector<HistorySection> sections = sectionsOf(history);
  std::string text = fmt::format("## History: {}\n\n", escaped(headlineOf(history)));
  for (const std::string& note : notesOn(history)) text += fmt::format("> {}\n\n", escaped(note));
  for (const HistorySection& section : sections) text += sectionAsMarkdown(section, view);
  if (!sections.empty()) text += stripLegend() + "\n\n";
  text += warningsAsMarkdown(history.diagnostics, view);
  text.pop_back();
  return text;
}

}  // namespace afv::render
