// Prints the headings, commands and doubts that `show`, `order` and `suites` share.

#include "render/terminal/scope_text.hpp"

#include <fmt/core.h>

#include <string>
#include <vector>

#include "render/build_facts.hpp"
#include "support/text.hpp"

namespace afv::render {

void addRuledHeading(TerminalText& text, std::string_view name, std::span<const std::string> facts) {
  text.startParagraph().add("── ", Ink::Dim).add(name, Ink::BoldCyan);
  if (!facts.empty()) text.add("  ").addWrapped(join(facts, " · "), Ink::Dim);
  std::string rule = " ";
  for (size_t column = text.column() + 1; column < text.columns(); ++column) rule += "─";
  text.add(rule, Ink::Dim).endLine();
}

void addCommand(TerminalText& text, const View& view, const std::string& folder,
                const std::vector<std::string>& command) {
  const std::vector<std::string> words = withUsersArguments(view, command);
  text.add(view.lineOfCommand ? view.lineOfCommand(folder, words) : join(words, " "), Ink::Cyan).endLine();
}

void addScopeHeading(TerminalText& text, const View& view, const Scope& scope) {
  std::vector<std::string> facts;
  if (!scope.suiteFile.empty()) facts.push_back(view.pathForUser(scope.suiteFile));
  facts.emplace_back(trim((scope.framework == Framework::TestNg ? "TestNG " : "JUnit ") + scope.frameworkVersion));
  if (scope.isVersionAssumed) facts.back() += " (assumed)";
  if (!scope.parallel.empty()) facts.push_back("parallel " + scope.parallel);
  addRuledHeading(text, scope.name, facts);
  if (scope.task.empty()) return;
  text.add("task " + scope.task, Ink::Dim);
  if (scope.command.empty())
    text.endLine();
  else
    addCommand(text.add(": ", Ink::Dim), view, commandFolderOf(view.analysis, scope), scope.command);
}

void addOrderDoubts(TerminalText& text, const Scope& scope, std::set<std::string_view>& said) {
  if (scope.orderIsCertain()) return;
  std::vector<std::string_view> unsaid;
  for (const OrderDoubt& doubt : scope.orderDoubts)
    if (said.insert(doubt.sentence).second) unsaid.emplace_back(doubt.sentence);
  const size_t repeats = scope.orderDoubts.size() - unsaid.size();
  const std::string asBefore = repeats == 0 ? ""
                                            : fmt::format(", for {} given above{}", counted(repeats, "reason"),
                                                          unsaid.empty() ? "" : ", and also");
  text.startParagraph()
      .add(fmt::format("This order is not certain{}{}", asBefore, unsaid.empty() ? "." : ":"), Ink::Yellow)
      .endLine();
  for (const std::string_view sentence : unsaid) text.add("  - ").addWrapped(sentence).endLine();
}

}  // namespace afv::render
