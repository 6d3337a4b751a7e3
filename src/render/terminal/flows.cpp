// What `show` prints: a section for each flow or, if there are too many, a table of them.

#include "render/terminal/flows.hpp"

#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "render/terminal/flow_section.hpp"
#include "render/terminal/flow_table.hpp"
#include "render/terminal/results.hpp"
#include "render/terminal/scope_text.hpp"
#include "results/explain/overlay.hpp"

namespace afv::render {
namespace {

void addEveryFlow(TerminalText& text, const View& view, std::span<const graph::Flow> flows) {
  std::set<std::string_view> saidDoubts;
  for (size_t index = 0; index < flows.size(); ++index) {
    const Scope& scope = *flows[index].scope;
    const bool startsScope = index == 0 || flows[index - 1].scope != &scope;
    if (startsScope && (!scope.suiteFile.empty() || flows.front().scope != flows.back().scope))
      addScopeHeading(text, view, scope);
    addFlowSection(text, view, flows[index]);
    if (index + 1 == flows.size() || flows[index + 1].scope != &scope) addOrderDoubts(text, scope, saidDoubts);
  }
}

/// What the flows themselves do not tell of the run.
void addWholeRun(TerminalText& text, const View& view, std::span<const graph::Flow> flows) {
  const std::vector<const TestOutcome*> outside = results::failuresOutside(*view.run, flows);
  if (!outside.empty()) text.startParagraph().add("Failures outside these flows", Ink::Bold).endLine();
  addFailuresWithoutStep(text, outside);
  const results::RunSummary summary = results::summarise(*view.run, view.analysis.scopes);
  const bool hasReasons = !summary.whyIncomplete.empty() && (!view.run->reportFiles.empty() || !summary.errors.empty());
  if (flows.size() > 1 || !outside.empty() || hasReasons) addRunVerdict(text.startParagraph(), view, summary);
}

}  // namespace

std::string flowsText(const View& view, Terminal terminal, FlowsShown shown) {
  const std::vector<graph::Flow> flows = graph::allFlows(view.analysis.scopes);
  size_t steps = 0;
  for (const graph::Flow& flow : flows) steps += graph::ownTestsOf(flow).size();

  // About what can be read by scrolling back a few screens.
  constexpr size_t mostFlows = 12;
  constexpr size_t mostSteps = 150;
  const bool isFew = flows.size() <= 1 || (flows.size() <= mostFlows && steps <= mostSteps);
  TerminalText text(terminal);
  if (isFew || shown == FlowsShown::All)
    addEveryFlow(text, view, flows);
  else
    addFlowTable(text, view, flows);
  if (view.run) addWholeRun(text, view, flows);
  return text.take();
}

}  // namespace afv::render
