// Describes one step in the terms of the model.

#include "frameworks/testng/scope/step_node.hpp"

#include <optional>

#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/classes/providers.hpp"

namespace afv::testng {

TestNode drawStep(const StepTable& table, StepNumber step, Detail detail) {
  const Definition& definition = table.definitionOf(step);
  const RunningClass& running = table.classOf(step);
  TestNode node{.id = {running.type().name, definition.name()},
                .kind = definition.isTest() ? NodeKind::Test : NodeKind::Config,
                .whyNotRun = table.steps[step].whyNotRun,
                .runningClass = &running.type(),
                .method = definition.method,
                .location = locationOf(*definition.method),
                .description = definition.description,
                .priority = definition.priority,
                .alwaysRun = definition.alwaysRun,
                .ignoresMissingDependencies = definition.ignoresMissing};
  if (detail == Detail::Faults) return node;
  node.groups = table.groupsOf(step);
  for (const Value& name : valuesOf(findTestng(definition.method->annotations, "Parameters"), "value"))
    node.params.emplace_back(name.text);
  if (definition.isTest())
    if (const Value* provider = providerRequestOf(definition, *running.facts).name) node.dataProvider = provider->text;
  return node;
}

void addRoleOf(const StepTable& table, StepNumber step, TestNode& node) {
  const Definition& config = table.definitionOf(step);
  if (!config.isTest())
    node.addRole({config.kind, annotationOf(config.kind), table.steps[step].whyNotRun, config.forGroups});
}

Call callOf(const StepTable& table, StepNumber step, NodeIndex node) {
  const Definition& definition = table.definitionOf(step);
  return {node, definition.isTest() ? std::nullopt : std::optional(definition.kind)};
}

}  // namespace afv::testng
