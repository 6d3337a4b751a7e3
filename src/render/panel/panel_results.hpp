#pragma once

// The parts of the panel's data that come from the last run, as panel/src/results/data.ts describes them.

#include <span>

#include "render/diagram/diagram.hpp"
#include "render/panel/panel_tables.hpp"
#include "render/view.hpp"

namespace afv::render {

/// Each call writes fields into the object that is open. They write nothing if the view has no run.
class PanelResults {
 public:
  PanelResults(const View& view, JsonWriter& json, PanelTables& tables) : view_(view), json_(json), tables_(tables) {}

  /// The field `run` of the whole.
  void writeRun(std::span<const graph::Flow> flows);

  /// The fields `run` and `slowestChain` of a flow.
  void writeFlowRun(const graph::Flow& flow, const Diagram& diagram);

  /// The field `result` of a card.
  void writeResult(const StepSummary& summary, const graph::Flow& flow, bool isConfiguration);

 private:
  void writeSummary(const results::RunSummary& summary);
  void writeContextSummaries(const std::vector<std::string_view>& keys, const auto& summaryIn);
  void writeCauses(std::span<const TestOutcome* const> failures);
  void writeResultFields(const StepSummary& summary);
  void writeMessages(const TestOutcome& outcome);
  void writeProblem(const ProblemText& problem, std::string_view where);

  const View& view_;
  JsonWriter& json_;
  PanelTables& tables_;
};

}  // namespace afv::render
