// Makes a plan of shards, or takes up one that was saved.
#include "shards/shards.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "graph/hidden_edges.hpp"
#include "shards/unit_costs.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"

namespace afv::shards {
namespace {

/// Notes in the plan how much the durations tell.
Costs costsOf(std::span<const Unit> units, const Request& request, ShardPlan& plan) {
  if (!request.durations) return costsByCount(units);
  TimedCosts timed = costsByDuration(units, *request.durations);
  plan.hasDurations = timed.timedTests > 0;
  plan.testsWithoutDuration = timed.untimedTests;
  return plan.hasDurations ? std::move(timed.costs) : costsByCount(units);
}

std::vector<std::string> hiddenDependenciesOf(std::span<const Scope> scopes) {
  std::vector<std::string> phrases;
  for (const bool withinClass : {false, true})
    for (const Scope& scope : scopes)
      for (const Edge& edge : scope.edges)
        if (edge.kind == Edge::Kind::Hidden &&
            (scope.nodes[edge.from].runningClass == scope.nodes[edge.to].runningClass) == withinClass)
          phrases.push_back(graph::describeHiddenEdge(scope, edge));
  dropRepeats(phrases);
  return phrases;
}

}  // namespace

ShardPlan planShards(std::span<const Scope> scopes, const Request& request) {
  ShardPlan plan{.shards = std::vector<Shard>(request.count), .hiddenDependencies = hiddenDependenciesOf(scopes)};
  const std::vector<Unit> units = unitsOf(scopes, !request.freesOrder);
  if (!request.freesOrder && std::ranges::any_of(scopes, [](const Scope& scope) { return scope.suite.statesOrder; }))
    if (const std::vector<Unit> free = unitsOf(scopes, false); free.size() > units.size())
      plan.bestCostInFreeOrder = costsOf(free, request, plan).lowerBound(request.count);
  const Costs costs = costsOf(units, request, plan);
  plan.wholeCost = costs.ofAll();
  plan.bestCost = costs.lowerBound(request.count);

  const Balance balanced = balance(costs, request.count);
  for (size_t index = 0; index < units.size(); ++index) {
    const Unit& unit = units[index];
    Shard& shard = plan.shards[balanced.shardOfUnit[index]];
    shard.cost = balanced.costOfShard[balanced.shardOfUnit[index]];
    append(shard.classes, unit.classes);
    for (const ScopedTest& test : unit.tests) shard.tests.push_back(test.node->id);
    if (index == 0 || costs.alone(index) > plan.longestChain.cost)
      plan.longestChain = {unit.classes, unit.links, costs.alone(index)};
  }
  for (Shard& shard : plan.shards) {
    sortWithoutRepeats(shard.classes);
    sortWithoutRepeats(shard.tests);
  }
  return plan;
}

ShardPlan readPlan(std::string_view json) try {
  const nlohmann::json file = nlohmann::json::parse(json);
  if (file.at("schemaVersion") != 1) throw UserError("a later release of Auto Flow View wrote it");
  ShardPlan plan{.tasks = file.value("tasks", std::vector<std::string>())};
  for (const nlohmann::json& written : file.at("shards")) {
    Shard& shard = plan.shards.emplace_back();
    for (const auto& module : written.at("classes").items())
      for (const nlohmann::json& name : module.value()) shard.classes.push_back({module.key(), name});
  }
  return plan;
} catch (const nlohmann::json::exception&) {
  throw UserError("it was not written by `split --format json`");
}

ShardPlan fitPlan(ShardPlan saved, std::span<const Scope> scopes) {
  std::map<ShardClass, size_t> shardOf;
  for (size_t index = 0; index < saved.shards.size(); ++index)
    for (ShardClass& type : std::exchange(saved.shards[index].classes, {})) shardOf.emplace(std::move(type), index);
  for (const Unit& unit : unitsOf(scopes, false)) {
    const auto planned =
        std::ranges::find_if(unit.classes, [&](const ShardClass& type) { return shardOf.contains(type); });
    if (planned == unit.classes.end()) continue;
    const size_t shard = shardOf[*planned];
    for (const ShardClass& type : unit.classes) shardOf[type] = shard;
  }
  for (const auto& [type, shard] : shardOf) saved.shards[shard].classes.push_back(type);
  return saved;
}

}  // namespace afv::shards
