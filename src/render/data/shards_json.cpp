// Writes the JSON of `split`. Users save it, so later releases must go on reading its `tasks` and `classes`.
#include "render/data/shards_json.hpp"

#include <algorithm>

#include "support/json_writer.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// The classes are sorted, so those of a module are adjacent.
void writeClassesByModule(JsonWriter& json, const std::vector<ShardClass>& classes) {
  json.key("classes").object([&] {
    for (auto next = classes.begin(); next != classes.end();) {
      const std::string& module = next->module;
      json.key(validUtf8(module)).array([&] {
        for (; next != classes.end() && next->module == module; ++next) json.value(next->name);
      });
    }
  });
}

}  // namespace

std::string shardsJson(const ShardPlan& plan) {
  const auto milliseconds = [&](int64_t cost) { return plan.hasDurations ? cost : 0; };
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    json.field("schemaVersion", 1);
    json.field("balancedBy", plan.hasDurations ? "durations" : "counts");
    if (!plan.tasks.empty()) json.key("tasks").values(plan.tasks);
    json.key("shards").array(plan.shards, [&](const Shard& shard) {
      json.object([&] {
        json.key("tests").array(shard.tests, [&](const StepId& id) { json.value(id.text()); });
        writeClassesByModule(json, shard.classes);
        json.field("estimatedMs", milliseconds(shard.cost));
      });
    });
    json.field("bestPossibleMs", milliseconds(plan.bestCost));
    if (plan.bestCostInFreeOrder) json.field("bestPossibleInFreeOrderMs", milliseconds(*plan.bestCostInFreeOrder));
    json.key("longestChain").object([&] {
      writeClassesByModule(json, plan.longestChain.classes);
      json.key("links").array(plan.longestChain.links, [&](const std::string& link) { json.value(validUtf8(link)); });
      json.field("estimatedMs", milliseconds(plan.longestChain.cost));
    });
    if (!plan.hiddenDependencies.empty()) json.key("hiddenDependencies").values(plan.hiddenDependencies);
  });
  return text + '\n';
}

}  // namespace afv::render
