#pragma once

// The parts of the panel's data that come from earlier runs, as panel/src/results/data.ts describes them.
// Each call writes a field into the object that is open, or nothing if the view has no history.

#include "render/panel/panel_tables.hpp"
#include "render/view.hpp"

namespace afv::render {

/// The field `historyRuns` of the whole.
void writeHistoryRuns(JsonWriter& json, const View& view);

/// The field `history` of a card.
void writeCardHistory(JsonWriter& json, PanelTables& tables, const View& view, const Scope& scope, const TestNode& node,
                      bool isConfiguration);

}  // namespace afv::render
