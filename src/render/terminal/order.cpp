// What `order` prints: the steps of each scope as they run, with the reason for each place.

#include "render/terminal/order.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <vector>

#include "render/step_summary.hpp"
#include "render/terminal/scope_text.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// Each node's place, from 1, in the order of the whole scope that `scope` was narrowed from; 0 if it has none.
std::vector<uint32_t> positionsInWhole(const Scope& scope, const Scope& whole) {
  HashMap<StepIdView, uint32_t> byId;
  for (uint32_t place = 0; place < whole.order.size(); ++place) byId[whole.nodes[whole.order[place]].id] = place + 1;
  std::vector<uint32_t> positions(scope.nodes.size());
  for (const NodeIndex node : scope.order) positions[node] = byId[scope.nodes[node].id];
  return positions;
}

void addClassHeading(TerminalText& text, const ClassDecl& testClass) {
  text.add(withoutPackage(testClass.name), Ink::Bold);
  if (text.column() + 2 + testClass.package.size() <= text.columns()) text.add("  " + testClass.package, Ink::Dim);
  text.endLine();
}

/// `reason` may be null.
std::string remarkOnCall(const TestNode& node, std::optional<ConfigKind> config, const OrderReason* reason) {
  std::string remark = node.isContext ? "a prerequisite" : "";
  if (config) remark = annotationOf(*node.findRole(*config));
  if (reason) remark = reason->text;
  if (const std::string_view library = libraryOf(node); !library.empty())
    remark.append(remark.empty() ? "" : " · ").append(library);
  return remark;
}

void addOrderList(TerminalText& text, const Scope& scope, const Scope& whole, std::span<const Call> steps) {
  constexpr size_t leastRemarkRoom = 40;
  const std::vector<uint32_t> positions = positionsInWhole(scope, whole);
  const size_t numberWidth = std::to_string(whole.order.size()).size();
  const size_t nameColumn = numberWidth + 4;
  size_t remarkColumn = nameColumn + 2;
  for (const auto& [index, config] : steps)
    if (const size_t column = nameColumn + displayWidth(scope.nodes[index].name()) + 2;
        column + leastRemarkRoom <= text.columns())
      remarkColumn = std::max(remarkColumn, column);

  if (steps.empty()) text.add("No test runs.").endLine();
  const ClassDecl* lastClass = nullptr;
  for (const auto& [index, config] : steps) {
    const TestNode& node = scope.nodes[index];
    if (node.runningClass != lastClass) addClassHeading(text, *node.runningClass);
    lastClass = node.runningClass;
    const uint32_t position = config ? 0 : positions[index];
    if (position != 0) text.add(fmt::format("  {:{}}", position, numberWidth), Ink::Dim);
    text.padTo(nameColumn).add(node.name(), config || node.isContext ? Ink::Dim : Ink::Plain);
    const bool hasReason = position != 0 && !whole.orderReasons.empty();
    const std::string remark = remarkOnCall(node, config, hasReason ? &whole.orderReasons[position - 1] : nullptr);
    const size_t column = text.column() + 2;
    if (!remark.empty() && column > remarkColumn && column + displayWidth(remark) > text.columns()) text.endLine();
    text.add("  ").padTo(remarkColumn).addWrapped(remark, config ? Ink::Cyan : Ink::Dim).endLine();
  }
}

std::vector<Call> callsOf(const Scope& scope, OrderListing listing) {
  if (listing == OrderListing::Lifecycle) return scope.lifecycle;
  std::vector<Call> calls;
  calls.reserve(scope.order.size());
  for (const NodeIndex node : scope.order) calls.push_back({node});
  return calls;
}

bool assumesClassOrder(const Scope& scope) {
  return scope.suiteFile.empty() && scope.task.empty() && std::ranges::any_of(scope.order, [&](NodeIndex node) {
           return scope.nodes[node].runningClass != scope.nodes[scope.order.front()].runningClass;
         });
}

void addLeftOutNote(TerminalText& text, const Scope& scope) {
  std::set<LeftOutReason> reasons;
  for (const NodeIndex node : scope.order)
    if (!scope.nodes[node].isContext) reasons.insert(scope.nodes[node].whyLeftOut);
  const bool hasOneReason = reasons.size() == 1 && *reasons.begin() != LeftOutReason::None;
  const std::string why = hasOneReason ? fmt::format(": {}", describe(*reasons.begin()))
                                       : " with these arguments; `autoflowview suites` shows what runs it";
  text.addWrapped(fmt::format("The build does not run this{}.", why), Ink::Yellow).endLine();
  text.addWrapped("This is the order in a run of all tests of the module.", Ink::Dim).endLine();
}

}  // namespace

std::string orderText(const View& view, const Analysis& whole, Terminal terminal, OrderListing listing) {
  TerminalText text(terminal);
  const auto keyOf = [](const Scope& scope) {
    return std::tie(scope.name, scope.module, scope.suiteFile, scope.framework, scope.task, scope.command,
                    scope.isLeftOutByBuild);
  };
  std::set<std::string_view> saidDoubts;
  auto original = whole.scopes.begin();
  for (const Scope& scope : view.analysis.scopes) {
    original = std::ranges::find(original, whole.scopes.end(), keyOf(scope), keyOf);
    addScopeHeading(text, view, scope);
    if (scope.isLeftOutByBuild) addLeftOutNote(text, scope);
    addOrderList(text.startParagraph(), scope, *original++, callsOf(scope, listing));
    addOrderDoubts(text, scope, saidDoubts);
  }
  if (std::ranges::any_of(view.analysis.scopes, assumesClassOrder))
    text.startParagraph()
        .addWrapped("Classes are assumed to run by name. Without a suite file, the build tool chooses their order.",
                    Ink::Dim)
        .endLine();
  return text.take();
}

}  // namespace afv::render
