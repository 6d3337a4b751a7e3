// Writes what has changed in all, and in each flow, card and arrow.

#include "render/panel/panel_changes.hpp"

#include <string>
#include <vector>

#include "render/local_paths.hpp"
#include "render/panel/panel_tables.hpp"

namespace afv::render {
namespace {

void writeChangeLines(JsonWriter& json, const std::vector<ChangeLine>& lines) {
  json.array(lines, [&](const ChangeLine& line) {
    const ChangeLook& look = lookOf(line.kind);
    json.object([&] {
      json.field("kind", look.key);
      json.field("sign", std::string_view(&look.sign, 1));
      json.field("word", look.word);
      json.field("tone", keyOf(look.tone));
      json.field("text", line.text);
    });
  });
}

}  // namespace

void writeChangeSummary(JsonWriter& json, const View& view, const ChangeMarks& marks) {
  json.key("changes").object([&] {
    json.field("summary", marks.summary);
    json.key("remarks").array(marks.remarks,
                              [&](const std::string& remark) { json.value(shareableText(view, remark)); });
  });
}

void writeFlowChanges(JsonWriter& json, const ChangeMarks& marks, const graph::Flow& flow) {
  writeChangeLines(json.key("changes"), marks.flows.at(flow.testClass));
}

void writeCardChanges(JsonWriter& json, const ChangeMarks& marks, const Card& card) {
  if (const auto found = marks.steps.find(card.node); found != marks.steps.end())
    writeChangeLines(json.key("changes"), found->second);
}

}  // namespace afv::render
