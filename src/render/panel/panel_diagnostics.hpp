#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "graph/flow.hpp"
#include "render/panel/panel_tables.hpp"
#include "render/view.hpp"

namespace afv::render {

/// Deals the view's diagnostics out to cards and flows, by index. Those that nobody took are general.
class PanelDiagnostics {
 public:
  explicit PanelDiagnostics(const View& view);

  std::vector<uint32_t> takeFor(const Scope& scope, const TestNode& node);

  /// Those in the file of the flow's class that name no step.
  std::vector<uint32_t> takeFor(const graph::Flow& flow);

  void write(JsonWriter& json, PanelTables& tables) const;

 private:
  const View& view_;
  std::vector<const Diagnostic*> all_;
  std::vector<bool> isTaken_;
  HashMap<StepIdView, std::vector<uint32_t>> byStep_;
  HashMap<std::string_view, std::vector<uint32_t>> byFile_;
};

}  // namespace afv::render
