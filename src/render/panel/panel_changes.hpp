#pragma once

// The parts of the panel's data that come from a comparison, as panel/src/changes/data.ts describes them. Each call
// writes the field `changes` into the object that is open, if there are any.

#include "render/diagram/change_marks.hpp"
#include "render/view.hpp"
#include "support/json_writer.hpp"

namespace afv::render {

void writeChangeSummary(JsonWriter& json, const View& view, const ChangeMarks& marks);
void writeFlowChanges(JsonWriter& json, const ChangeMarks& marks, const graph::Flow& flow);
void writeCardChanges(JsonWriter& json, const ChangeMarks& marks, const Card& card);

}  // namespace afv::render
