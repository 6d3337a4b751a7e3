// Writes the JSON that the panel draws: the flows with their cards, arrows and results.

#include "render/panel/panel_data.hpp"

#include <algorithm>
#include <array>

#include "render/diagram/card_text.hpp"
#include "render/panel/panel_changes.hpp"
#include "render/panel/panel_diagnostics.hpp"
#include "render/panel/panel_history.hpp"
#include "render/panel/panel_links.hpp"
#include "render/panel/panel_results.hpp"
#include "render/panel/panel_tables.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

struct DrawnDiagram {
  Diagram diagram;
  std::vector<std::string> arrangements;  ///< As JSON.
};

DrawnDiagram withArrangements(Diagram diagram) {
  DrawnDiagram drawn{std::move(diagram)};
  for (const Arrangement& arrangement : arrangementsOf(drawn.diagram))
    drawn.arrangements.push_back(arrangementJson(arrangement));
  return drawn;
}

/// As TestNode::runningTasks, for any of the flow's own tests.
uint32_t tasksOf(const graph::Flow& flow) {
  uint32_t tasks = 0;
  for (const NodeIndex node : graph::ownTestsOf(flow)) tasks |= flow.scope->nodes[node].runningTasks;
  return tasks;
}

class PanelWriter {
 public:
  PanelWriter(const View& view, const ChangeMarks* changes, std::string& out)
      : view_(view), changes_(changes), json_(out), diagnostics_(view) {}

  void write(Quotes quotes) {
    tables_.isForPage = quotes == Quotes::Include;
    const std::vector<graph::Flow> flows = graph::allFlows(view_.analysis.scopes);
    std::vector<DrawnDiagram> drawn(flows.size());
    parallelFor(flows.size(), [&](size_t flow) {
      drawn[flow] = withArrangements(changes_ ? diagramOf(flows[flow], *changes_) : diagramOf(flows[flow]));
    });
    const DrawnDiagram overview = withArrangements(changes_ ? Diagram() : overviewOf(flows));
    json_.object([&] {
      json_.field("title", view_.title);
      json_.fieldUnlessEmpty("sourceUrl", view_.sourceUrl);
      json_.key("flows").array([&] {
        for (size_t flow = 0; flow < flows.size(); ++flow) json_.object([&] { writeFlow(flows[flow], drawn[flow]); });
      });
      if (!overview.diagram.cards.empty()) json_.key("overview").object([&] { writeDiagram(overview, nullptr); });
      if (changes_) writeChangeSummary(json_, view_, *changes_);
      results_.writeRun(flows);
      writeHistoryRuns(json_, view_);
      json_.key("scopes").array(view_.analysis.scopes,
                                [&](const Scope& scope) { json_.object([&] { writeScope(scope); }); });
      diagnostics_.write(json_, tables_);
      tables_.write(json_, tables_.isForPage ? view_.readSource : TextSource());
    });
  }

 private:
  void writeScope(const Scope& scope) {
    json_.field("name", scope.name);
    json_.field("framework", scope.framework == Framework::TestNg ? "TestNG" : "JUnit");
    json_.fieldUnlessEmpty("version", scope.frameworkVersion);
    fieldUnlessZero(json_, "isVersionAssumed", scope.isVersionAssumed);
    json_.field("module", tables_.pathOf(scope.module));
    json_.fieldUnlessEmpty("suiteFile", tables_.pathOf(scope.suiteFile));
    json_.fieldUnlessEmpty("parallel", scope.parallel);
    if (const Module* module = view_.analysis.findModule(scope.module);
        module && std::ranges::any_of(module->tasks, [](const TestTask& task) { return !task.suiteFiles.empty(); }))
      json_.key("suitesOfTasks").array(module->tasks, [&](const TestTask& task) {
        json_.array(task.suiteFiles, [&](std::string_view file) { json_.value(tables_.pathOf(file)); });
      });
    listUnlessEmpty(json_, "orderDoubts", scope.orderDoubts,
                    [&](const OrderDoubt& doubt) { json_.value(doubt.sentence); });
  }

  void writeFlow(const graph::Flow& flow, const DrawnDiagram& drawn) {
    json_.field("className", tables_.classes.numberOf(flow.testClass->name));
    json_.field("scope", flow.scope - view_.analysis.scopes.data());
    tables_.writePlace(json_, {flow.testClass->file, flow.testClass->nameSpan});
    json_.field("tests", std::ranges::count_if(graph::ownTestsOf(flow), [&](NodeIndex node) {
                  return !changes_ || changes_->kindOf(&flow.scope->nodes[node]) != ChangeKind::Removed;
                }));
    json_.fieldUnlessEmpty("unknownBase", graph::unknownBaseOf(*flow.testClass));
    json_.fieldUnlessEmpty("library", flow.testClass->library);
    json_.fieldUnlessEmpty("whyLeftOut", describe(drawn.diagram.whyLeftOut));
    writeDiagram(drawn, &flow);
    if (changes_)
      writeRails(json_, withoutRemovedLinks(flow, *changes_), drawn.diagram);
    else
      writeRails(json_, flow, drawn.diagram);
    fieldUnlessZero(json_, "tasks", tasksOf(flow));
    const auto writeSteps = [&](const std::vector<graph::StepIndex>& steps) {
      json_.array(steps, [&](graph::StepIndex step) { json_.value(drawn.diagram.firstStep + step); });
    };
    listUnlessEmpty(json_, "parallelLayers", flow.parallelLayers, writeSteps);
    listUnlessEmpty(json_, "cycles", flow.cycles, writeSteps);
    listUnlessEmpty(json_, "diagnostics", diagnostics_.takeFor(flow));
    results_.writeFlowRun(flow, drawn.diagram);
    if (changes_) writeFlowChanges(json_, *changes_, flow);
  }

  void writeDiagram(const DrawnDiagram& drawn, const graph::Flow* flow) {
    const auto problemsOfMissing = diagnostics_.findForMissing(drawn.diagram);
    uint32_t index = 0;
    json_.key("cards").array(drawn.diagram.cards, [&](const Card& card) {
      json_.object([&] {
        writeCard(card, flow);
        if (const auto problems = problemsOfMissing.find(index++); problems != problemsOfMissing.end() && flow)
          writeMissing(card, *flow, problems->second);
      });
    });
    writeLinks(json_, tables_, drawn.diagram, changes_);
    json_.key("arrangements").array(drawn.arrangements, [&](std::string_view arrangement) {
      json_.value(tables_.arrangements.numberOf(arrangement));
    });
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
    writeBeyond(json_, tables_, card);
    listUnlessEmpty(json_, "reads", card.reads);
    if (card.node && flow) writeStep(card, *flow);
    if (changes_) writeCardChanges(json_, *changes_, card);
  }

  /// A group without tests is called missing only where that is certain and a fault.
  void writeMissing(const Card& card, const graph::Flow& flow, const std::vector<uint32_t>& problems) {
    listUnlessEmpty(json_, "diagnostics", problems);
    if (card.kind != CardKind::Group) return;
    const StepSummary summary = summariseCard(card, flow, view_.run);
    const DisplayState state = diagnostics_.hasError(problems) ? DisplayState::Missing : summary.state;
    json_.field("status", tables_.numberOfStatus(state, summary.word));
  }

  void writeStep(const Card& card, const graph::Flow& flow) {
    const TestNode& node = *card.node;
    if (!node.method) tables_.writePlace(json_, node.location);
    if (node.runningClass != flow.testClass) json_.field("contextClass", tables_.classes.numberOf(node.className()));
    listUnlessEmpty(json_, "params", node.params);
    // What a test says of itself is not about its calls as set-up or tear-down.
    if (!card.role || node.kind == NodeKind::Config) writeAttributes(node);
    if (card.role) json_.field("config", annotationOf(*card.role));
    fieldUnlessZero(json_, "canRun", card.kind == CardKind::Test && node.runs());
    if (card.kind != CardKind::Stub) listUnlessEmpty(json_, "diagnostics", diagnostics_.takeFor(*flow.scope, node));
    const StepSummary summary = summariseCard(card, flow, view_.run);
    if (summary.state != DisplayState::Silent)
      json_.field("status", tables_.numberOfStatus(summary.state, summary.word));
    results_.writeResult(summary, flow, card.role != nullptr);
    writeCardHistory(json_, tables_, view_, *flow.scope, node, card.role != nullptr);
  }

  void writeAttributes(const TestNode& node) {
    json_.fieldUnlessEmpty("description", node.description);
    listUnlessEmpty(json_, "groups", node.groups);
    json_.fieldUnlessEmpty("dataProvider", node.dataProvider);
    fieldUnlessZero(json_, "priority", node.priority);
    fieldUnlessZero(json_, "alwaysRun", node.alwaysRun);
    listUnlessEmpty(json_, "overloads", node.overloads,
                    [&](const MethodDecl* method) { json_.value(tables_.methods.numberOf(method)); });
  }

  const View& view_;
  const ChangeMarks* changes_;  ///< Null unless two states are compared.
  JsonWriter json_;
  PanelTables tables_;
  PanelDiagnostics diagnostics_;
  PanelResults results_{view_, json_, tables_};
};

}  // namespace

std::string panelData(const View& view, Quotes quotes, const ChangeMarks* changes) {
  std::string data;
  PanelWriter(view, changes, data).write(quotes);
  return validUtf8(data);
}

}  // namespace afv::render
