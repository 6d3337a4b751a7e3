// Prints a comparison for a terminal. The summary comes last, where it stays on the screen.

#include "render/changes/changes_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "render/terminal/diagnostics.hpp"
#include "render/terminal/terminal_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

template <class Item>
std::span<const Item> shownOf(const ChangeReport& report, const std::vector<Item>& items, size_t most) {
  return std::span(items).first(report.wantsAll || items.size() <= most + 1 ? items.size() : most);
}

void addRest(TerminalText& text, size_t count, std::string_view what) {
  if (count > 0) text.add(fmt::format("and {}, which --all lists", counted(count, what, what)), Ink::Dim).endLine();
}

Ink inkOfSign(char sign) {
  if (sign == '~') return Ink::Yellow;
  return sign == '+' ? Ink::Green : Ink::Red;
}

void addFlows(TerminalText& text, const ChangeReport& report, const ChangedFlows& flows, const View& view) {
  constexpr size_t mostLines = 12;
  text.startParagraph().addWrapped(headingOf(report, flows), Ink::Bold);
  if (const std::string& file = report.classOf(flows.classes.front()).file; flows.classes.size() == 1) {
    const std::string path = view.pathForUser(file);
    if (text.column() + 2 + displayWidth(path) > text.columns())
      text.endLine();
    else
      text.add("  ");
    text.add(path, Ink::Dim);
  }
  text.endLine();
  const std::span<const ChangeLine> shown = shownOf(report, flows.lines, mostLines);
  for (const ChangeLine& line : shown) {
    const char sign = lookOf(line.kind).sign;
    text.add(fmt::format("  {} ", sign), inkOfSign(sign)).addWrapped(line.text).endLine();
  }
  if (shown.size() < flows.lines.size()) addRest(text.padTo(4), flows.lines.size() - shown.size(), "more");
}

void addSentences(TerminalText& text, const ChangeReport& report, const std::vector<std::string>& sentences,
                  std::string_view lead) {
  constexpr size_t mostSentences = 5;
  if (sentences.empty()) return;
  text.startParagraph();
  const std::span<const std::string> shown = shownOf(report, sentences, mostSentences);
  for (const std::string& sentence : shown) text.add(lead, Ink::Cyan).addWrapped(sentence).endLine();
  addRest(text, sentences.size() - shown.size(), "more");
}

}  // namespace

std::string changesText(const ChangeReport& report, const View& view, Terminal terminal) {
  constexpr size_t mostFlows = 30;
  const changes::Comparison& comparison = report.comparison;
  if (!changes::hasChanges(comparison))
    return TerminalText(terminal).add(summaryOf(report), Ink::BoldGreen).endLine().take();

  TerminalText flows(terminal);
  addSentences(flows, report, comparison.ofRuns, "");
  const std::span<const ChangedFlows> shown = shownOf(report, report.flows, mostFlows);
  for (const ChangedFlows& some : shown) addFlows(flows, report, some, view);
  size_t unshown = 0;
  for (const ChangedFlows& some : std::span(report.flows).subspan(shown.size())) unshown += some.classes.size();
  addRest(flows.startParagraph(), unshown, "more classes");

  TerminalText end(terminal);
  addSentences(end, report, comparison.notes, "note: ");
  end.startParagraph().addWrapped(summaryOf(report), Ink::Bold).endLine();

  std::vector<std::string> parts = {flows.take(), findingsText(view, faultsOf(report), terminal, report.wantsAll),
                                    end.take()};
  std::erase(parts, "");
  return join(parts, "\n");
}

}  // namespace afv::render
