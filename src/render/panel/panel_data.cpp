#include "render/panel/panel_data.hpp"

#include <algorithm>
#include <array>

#include "render/diagram/card_text.hpp"
#include "render/local_paths.hpp"
#include "render/panel/method_quotes.hpp"
#include "render/panel/panel_diagnostics.hpp"
#include "render/panel/panel_tables.hpp"
#include "results/explain/overlay.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

struct DrawnDiagram {
  Diagram diagram;
  std::vector<std::string> sheets;  ///< As JSON.
};

DrawnDiagram withSheets(Diagram diagram) {
  DrawnDiagram drawn{std::move(diagram)};
  for (const Sheet& sheet : sheetsOf(drawn.diagram)) drawn.sheets.push_back(sheetJson(sheet));
  return drawn;
}

class PanelWriter {
 public:
  PanelWriter(const View& view, std::string& out) : view_(view), json_(out), diagnostics_(view) {}

  void write(Quotes quotes) {
    tables_.isForPage = quotes == Quotes::Include;
    const std::vector<graph::Flow> flows = allFlows(view_.analysis);
    std::vector<DrawnDiagram> drawn(flows.size());
    parallelFor(flows.size(), [&](size_t flow) { drawn[flow] = withSheets(diagramOf(flows[flow])); });
    const DrawnDiagram overview = withSheets(overviewOf(flows));
    json_.object([&] {
      json_.field("title", view_.title);
      json_.fieldUnlessEmpty("sourceUrl", view_.sourceUrl);
      json_.key("flows").array([&] {
        for (size_t flow = 0; flow < flows.size(); ++flow) json_.object([&] { writeFlow(flows[flow], drawn[flow]); });
      });
      if (!overview.diagram.cards.empty()) json_.key("overview").object([&] { writeDiagram(overview, nullptr); });
      if (view_.run) writeSummary(results::summarise(*view_.run, view_.analysis.scopes));
      json_.key("scopes").array(view_.analysis.scopes,
                                [&](const Scope& scope) { json_.object([&] { writeScope(scope); }); });
      diagnostics_.write(json_, tables_);
      const bool canQuote = tables_.isForPage && view_.readSource;
      tables_.write(json_,
                    canQuote ? quoteMethods(tables_.methods.values(), view_.readSource) : std::vector<std::string>{});
    });
  }

 private:
  void writeScope(const Scope& scope) {
    json_.field("name", scope.name);
    json_.field("framework", scope.framework == Framework::TestNg ? "TestNG" : "JUnit");
    json_.fieldUnlessEmpty("version", scope.frameworkVersion);
    json_.field("module", tables_.pathOf(scope.module));
    json_.fieldUnlessEmpty("suiteFile", tables_.pathOf(scope.suiteFile));
    json_.fieldUnlessEmpty("parallel", scope.parallel);
    listUnlessEmpty(json_, "orderDoubts", scope.orderDoubts);
  }

  void writeFlow(const graph::Flow& flow, const DrawnDiagram& drawn) {
    json_.field("className", tables_.classes.numberOf(flow.testClass->name));
    json_.field("scope", flow.scope - view_.analysis.scopes.data());
    tables_.writePlace(json_, {flow.testClass->file, flow.testClass->nameSpan});
    json_.field("tests", std::ranges::count_if(drawn.diagram.cards, [](const Card& card) {
                  return card.kind == CardKind::Test && !card.isContext;
                }));
    json_.fieldUnlessEmpty("unknownBase", graph::unknownBaseOf(*flow.testClass));
    writeDiagram(drawn, &flow);
    const auto writeSteps = [&](const std::vector<graph::StepIndex>& steps) {
      json_.array(steps, [&](graph::StepIndex step) { json_.value(drawn.diagram.firstStep + step); });
    };
    listUnlessEmpty(json_, "parallelLayers", flow.parallelLayers, writeSteps);
    listUnlessEmpty(json_, "cycles", flow.cycles, writeSteps);
    listUnlessEmpty(json_, "diagnostics", diagnostics_.takeFor(flow));
    if (view_.run) writeFlowResults(flow, drawn.diagram);
  }

  void writeFlowResults(const graph::Flow& flow, const Diagram& diagram) {
    writeSummary(results::summarise(*view_.run, *flow.scope, graph::ownNodes(flow)));
    if (diagram.arrows.empty()) return;
    const std::vector<NodeIndex> chain = results::slowestChain(*view_.run, flow);
    if (chain.size() < 2) return;
    HashMap<NodeIndex, uint32_t> cardOfNode;
    for (uint32_t step = 0; step < flow.steps.size(); ++step)
      cardOfNode[flow.steps[step].node] = diagram.firstStep + step;
    json_.key("slowestChain").array(chain, [&](NodeIndex node) { json_.value(cardOfNode.at(node)); });
  }

  void writeSummary(const results::RunSummary& summary) {
    using enum results::StepState;
    json_.key("run").object([&] {
      json_.field("text", results::describe(summary));
      fieldUnlessZero(json_, "isGreen", summary.isGreen());
      fieldUnlessZero(json_, "isRed", summary.isRed());
      json_.key("counts").object([&] {
        fieldUnlessZero(json_, toString(Failed), summary.failed);
        fieldUnlessZero(json_, toString(Blocked), summary.blocked);
        fieldUnlessZero(json_, toString(Skipped), summary.skipped);
        fieldUnlessZero(json_, toString(Flaky), summary.flaky);
        fieldUnlessZero(json_, toString(Passed), summary.passed);
        fieldUnlessZero(json_, toString(NotRun), summary.notRun);
      });
      fieldUnlessZero(json_, "setupFailures", summary.setupFailures);
      fieldUnlessZero(json_, "unmatchedRows", summary.unmatchedRows);
      fieldUnlessZero(json_, "outOfDate", summary.outOfDate);
      fieldUnlessZero(json_, "isIncomplete", summary.isIncomplete);
    });
  }

  void writeDiagram(const DrawnDiagram& drawn, const graph::Flow* flow) {
    json_.key("cards").array(drawn.diagram.cards,
                             [&](const Card& card) { json_.object([&] { writeCard(card, flow); }); });
    listUnlessEmpty(json_, "links", drawn.diagram.arrows, [&](const Arrow& arrow) {
      json_.object([&] {
        json_.field("from", arrow.from);
        json_.field("to", arrow.to);
        tables_.writePlace(json_, arrow.origin);
        fieldUnlessZero(json_, "isSequence", arrow.isSequence);
        fieldUnlessZero(json_, "isImplied", arrow.isImplied);
        fieldUnlessZero(json_, "isInCycle", arrow.isInCycle);
      });
    });
    json_.key("sheets").array(drawn.sheets,
                              [&](std::string_view sheet) { json_.value(tables_.sheets.numberOf(sheet)); });
  }

  void writeCard(const Card& card, const graph::Flow* flow) {
    constexpr std::array kinds = {"", "config", "stub", "group", "class"};
    json_.fieldUnlessEmpty("kind", kinds.at(static_cast<size_t>(card.kind)));
    if (card.node && card.node->method)
      json_.field("method", tables_.methods.numberOf(card.node->method));
    else
      json_.field("name", card.name);
    fieldUnlessZero(json_, "position", card.position);
    fieldUnlessZero(json_, "isContext", card.isContext);
    fieldUnlessZero(json_, "size", card.size);
    fieldUnlessZero(json_, "folded", card.folded);
    if (card.kind == CardKind::Class) json_.field("flow", card.flow);
    if (card.node && flow) writeStep(card, *flow);
  }

  void writeStep(const Card& card, const graph::Flow& flow) {
    const TestNode& node = *card.node;
    if (!node.method) tables_.writePlace(json_, node.location);
    if (node.runningClass != flow.testClass) json_.field("contextClass", tables_.classes.numberOf(node.className()));
    json_.fieldUnlessEmpty("description", node.description);
    listUnlessEmpty(json_, "groups", node.groups);
    listUnlessEmpty(json_, "params", node.params);
    json_.fieldUnlessEmpty("dataProvider", node.dataProvider);
    fieldUnlessZero(json_, "priority", node.priority);
    fieldUnlessZero(json_, "alwaysRun", node.alwaysRun);
    if (card.role) json_.field("config", annotationOf(*card.role));
    json_.fieldUnlessEmpty("whyNotRun", describe(card.whyNotRun()));
    listUnlessEmpty(json_, "diagnostics", diagnostics_.takeFor(*flow.scope, node));
    if (!view_.run) return;
    if (const TestOutcome* outcome = results::outcomeOf(*view_.run, *flow.scope, node))
      json_.key("result").object([&] { writeOutcome(*outcome); });
  }

  void writeOutcome(const TestOutcome& outcome) {
    json_.field("state", toString(results::stateOf(&outcome)));
    if (outcome.durationMs) json_.field("duration", results::formatDuration(*outcome.durationMs));
    json_.fieldUnlessEmpty("rows", results::formatRows(outcome));
    json_.fieldUnlessEmpty("message", shareableText(view_, outcome.failureMessage()));
    json_.fieldUnlessEmpty("trace", shareableText(view_, outcome.stackTrace()));
    json_.fieldUnlessEmpty("blockedBy", outcome.blockedBy.text());
    json_.fieldUnlessEmpty("staleness", results::formatStaleness(outcome));
  }

  const View& view_;
  JsonWriter json_;
  PanelTables tables_;
  PanelDiagnostics diagnostics_;
};

}  // namespace

std::string panelData(const View& view, Quotes quotes) {
  std::string data;
  PanelWriter(view, data).write(quotes);
  return validUtf8(data);
}

}  // namespace afv::render
