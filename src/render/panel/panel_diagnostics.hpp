#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <tuple>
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

  /// For each stub and each group without tests, those at the entries that name it.
  HashMap<uint32_t, std::vector<uint32_t>> findForMissing(const Diagram& diagram) const;
  bool hasError(std::span<const uint32_t> indexes) const;

  /// Those in the file of the flow's class that name no step.
  std::vector<uint32_t> takeFor(const graph::Flow& flow);

  void write(JsonWriter& json, PanelTables& tables) const;

 private:
  const View& view_;
  std::vector<const Diagnostic*> all_;
  std::vector<bool> isTaken_;
  HashMap<StepIdView, std::vector<uint32_t>> byStep_;
  HashMap<std::string_view, std::vector<uint32_t>> byFile_;
  std::multimap<std::tuple<std::string_view, uint32_t, uint32_t>, uint32_t> byStart_;  ///< By file, line and column.
};

}  // namespace afv::render
