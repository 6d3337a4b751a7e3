#include "render/order_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"

namespace afv::render {
namespace {

/// As "@BeforeClass". JUnit's own annotations have other names, so the one that is written is looked up.
std::string annotationOfConfig(const Scope& scope, const TestNode& node) {
  if (scope.framework == Framework::JUnit)
    for (const Annotation& annotation : node.method->annotations)
      if (const std::string_view name = withoutPackage(annotation.type);
          name.starts_with("Before") || name.starts_with("After"))
        return fmt::format("@{}", name);
  return fmt::format("@{}{}", isSetUp(*node.config) ? 'B' : 'A', toString(*node.config).substr(1));
}

/// Adds the steps of one class that run one after another.
void addOrderBlock(TerminalText& text, const Scope& scope, std::span<const NodeIndex> block,
                   const std::vector<uint32_t>& positions) {
  constexpr size_t leastRemarkRoom = 34;
  const size_t numberWidth = std::to_string(scope.order.size()).size();
  const size_t nameColumn = numberWidth + 4;
  size_t remarkColumn = nameColumn + 2;
  for (const NodeIndex index : block)
    if (const size_t column = nameColumn + displayWidth(scope.nodes[index].name()) + 2;
        column + leastRemarkRoom <= text.columns())
      remarkColumn = std::max(remarkColumn, column);

  const TestNode& first = scope.nodes[block.front()];
  text.add(withoutPackage(first.className()), Ink::Bold);
  if (text.column() + 2 + first.runningClass->package.size() <= text.columns())
    text.add("  " + first.runningClass->package, Ink::Dim);
  text.endLine();
  for (const NodeIndex index : block) {
    const TestNode& node = scope.nodes[index];
    const uint32_t position = positions[index];
    if (position != 0) text.add(fmt::format("  {:{}}", position, numberWidth), Ink::Dim);
    text.padTo(nameColumn).add(node.name(), node.config || node.isContext ? Ink::Dim : Ink::Plain);
    std::string remark = node.isContext ? "a prerequisite" : "";
    if (node.config) remark = annotationOfConfig(scope, node);
    if (position != 0 && !scope.orderReasons.empty()) remark = scope.orderReasons[position - 1].text;
    const bool fitsBeside =
        text.column() + 2 <= remarkColumn || text.column() + 2 + displayWidth(remark) <= text.columns();
    if (!fitsBeside && !remark.empty()) text.endLine();
    text.add("  ").padTo(remarkColumn).addWrapped(remark, node.config ? Ink::Cyan : Ink::Dim).endLine();
  }
}

void addOrderList(TerminalText& text, const Scope& scope, std::span<const NodeIndex> steps) {
  std::vector<uint32_t> positions(scope.nodes.size());
  for (uint32_t place = 0; place < scope.order.size(); ++place) positions[scope.order[place]] = place + 1;
  if (steps.empty()) text.add("No test runs.").endLine();
  while (!steps.empty()) {
    const ClassDecl* current = scope.nodes[steps.front()].runningClass;
    const auto end =
        std::ranges::find_if(steps, [&](NodeIndex node) { return scope.nodes[node].runningClass != current; });
    const auto count = static_cast<size_t>(end - steps.begin());
    addOrderBlock(text, scope, steps.first(count), positions);
    steps = steps.subspan(count);
  }
}

bool assumesClassOrder(const Scope& scope) {
  return scope.suiteFile.empty() && std::ranges::any_of(scope.order, [&](NodeIndex node) {
           return scope.nodes[node].runningClass != scope.nodes[scope.order.front()].runningClass;
         });
}

void addBuildSuiteFiles(TerminalText& text, const View& view, const Scope& scope) {
  const Module* module = view.analysis.findModule(scope.module);
  if (!module || module->suiteFiles.empty() || !scope.suiteFile.empty() || scope.framework != Framework::TestNg) return;
  text.startParagraph().addWrapped("The build runs a suite file, which sets the order of classes. See:").endLine();
  for (const std::string& file : module->suiteFiles) {
    const std::string path = view.pathForUser(file);
    text.add(fmt::format("  autoflowview order {0}{1}{0}", contains(path, " ") ? "\"" : "", path), Ink::Cyan).endLine();
  }
}

}  // namespace

std::string orderText(const View& view, Terminal terminal, std::vector<NodeIndex> Scope::* listed) {
  TerminalText text(terminal);
  for (const Scope& scope : view.analysis.scopes) {
    addScopeHeading(text, view, scope);
    addOrderList(text.startParagraph(), scope, scope.*listed);
    addOrderDoubts(text, scope);
    addBuildSuiteFiles(text, view, scope);
  }
  if (std::ranges::any_of(view.analysis.scopes, assumesClassOrder))
    text.startParagraph()
        .addWrapped("Classes are assumed to run by name. Without a suite file, their order is the build tool's choice.",
                    Ink::Dim)
        .endLine();
  return text.take();
}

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
  for (const std::string& doubt : scope.orderDoubts) text.add("  - ").addWrapped(doubt).endLine();
}

}  // namespace afv::render
