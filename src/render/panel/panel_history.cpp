// Writes the names of the last runs, and each card's results in them.

#include "render/panel/panel_history.hpp"

#include "render/history_words.hpp"
#include "render/local_paths.hpp"

namespace afv::render {

void writeHistoryRuns(JsonWriter& json, const View& view) {
  if (!view.history) return;
  json.key("historyRuns")
      .array(std::span(view.history->runs).subspan(view.history->firstRunOfStrips()),
             [&](const history::Run& run) { json.value(run.name); });
}

void writeCardHistory(JsonWriter& json, PanelTables& tables, const View& view, const Scope& scope, const TestNode& node,
                      bool isConfiguration) {
  const history::TestHistory* test =
      view.history ? view.history->find(scope.module, node.id, isConfiguration) : nullptr;
  if (!test) return;
  json.key("history").object([&] {
    json.key("facts").values(factsAbout(*test, *view.history));
    json.fieldUnlessEmpty("lastMessage", shareableText(view, test->lastMessage));
    json.key("strip").array(stripOf(*test, *view.history), [&](const StripCell& cell) {
      json.array([&] {
        json.value(tables.numberOfStatus(cell.state, cell.word));
        if (!cell.duration.empty()) json.value(cell.duration);
      });
    });
  });
}

}  // namespace afv::render
