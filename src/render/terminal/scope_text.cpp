// Prints the heading of a scope and the doubts about its order, for both `show` and `order`.

#include "render/terminal/scope_text.hpp"

#include <string>
#include <vector>

#include "support/text.hpp"

namespace afv::render {

void addScopeHeading(TerminalText& text, const View& view, const Scope& scope) {
  std::vector<std::string> facts;
  if (!scope.suiteFile.empty()) facts.push_back(view.pathForUser(scope.suiteFile));
  facts.emplace_back(trim((scope.framework == Framework::TestNg ? "TestNG " : "JUnit ") + scope.frameworkVersion));
  if (!scope.parallel.empty()) facts.push_back("parallel " + scope.parallel);
  text.startParagraph().add("── ", Ink::Dim).add(scope.name, Ink::BoldCyan).add("  ");
  text.addWrapped(join(facts, " · "), Ink::Dim).add(" ");
  std::string rule;
  for (size_t column = text.column(); column < text.columns(); ++column) rule += "─";
  text.add(rule, Ink::Dim).endLine();
}

void addOrderDoubts(TerminalText& text, const Scope& scope) {
  if (scope.orderIsCertain()) return;
  text.startParagraph().add("This order is not certain:", Ink::Yellow).endLine();
  for (const OrderDoubt& doubt : scope.orderDoubts) text.add("  - ").addWrapped(doubt.sentence).endLine();
}

}  // namespace afv::render
