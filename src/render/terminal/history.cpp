// What `results --history` prints: the top of each ranking, with the last runs of each test as a strip of marks.

#include "render/terminal/history.hpp"

#include <algorithm>

#include "render/cause_text.hpp"
#include "render/history_words.hpp"
#include "render/terminal/step_label.hpp"
#include "render/terminal/terminal_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

void addRankedTest(TerminalText& text, const history::TestHistory& test, const HistorySection& section,
                   const history::History& history) {
  text.padTo(2).add(nameOf(test), Ink::Bold);
  const std::string remarks = join(remarksOn(test, history), " · ");
  text.add("  ").add(remarks, Ink::Dim).endLine().padTo(4);
  for (const StripCell& cell : stripOf(test, history)) text.add(lookOf(cell.state).mark, inkOfState(cell.state));
  text.add("  ").addWrapped(section.figureOf(test, history)).endLine();
  if (section.showsMessages && !test.lastMessage.empty())
    text.padTo(4).add(cutToWidth(test.lastMessage, text.room()), Ink::Red).endLine();
}

}  // namespace

std::string historyText(const View& view, const Terminal& terminal) {
  constexpr size_t mostOfSection = 10;
  const history::History& history = *view.history;
  const std::vector<HistorySection> sections = sectionsOf(history);
  TerminalText text(terminal);
  for (const HistorySection& section : sections) {
    const size_t shown = std::min(section.tests.size(), mostOfSection);
    text.startParagraph().add(section.title, Ink::BoldCyan).endLine();
    for (const history::TestHistory* test : std::span(section.tests).first(shown))
      addRankedTest(text, *test, section, history);
    if (shown < section.tests.size()) text.padTo(2).add(restOfExcerpt(shown, section.tests.size()), Ink::Dim).endLine();
  }
  text.startParagraph();
  if (!sections.empty()) text.addWrapped(stripLegend(), Ink::Dim).endLine();
  for (const std::string& note : notesOn(history)) text.addWrapped(note, Ink::Dim).endLine();
  text.add("History: ", Ink::Bold).addWrapped(headlineOf(history)).endLine();
  return text.take();
}

}  // namespace afv::render
