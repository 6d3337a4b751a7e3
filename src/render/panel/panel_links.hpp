#pragma once

#include "render/diagram/change_marks.hpp"
#include "render/diagram/diagram.hpp"
#include "render/panel/panel_tables.hpp"

namespace afv::render {

/// Writes the field `links`: each arrow, with the text that made it.
void writeLinks(JsonWriter& json, PanelTables& tables, const Diagram& diagram, const ChangeMarks* changes);

/// Writes the field `rails`: the connected cards in the order of the list, each with its connector lines.
void writeRails(JsonWriter& json, const graph::Flow& flow, const Diagram& diagram);

/// Writes the field `beyond`, if the card stands for or needs steps that have no card.
void writeBeyond(JsonWriter& json, PanelTables& tables, const Card& card);

}  // namespace afv::render
