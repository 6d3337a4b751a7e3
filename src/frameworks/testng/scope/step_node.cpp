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

Membership membershipOf(const StepTable& table, StepNumber step, std::string_view group) {
  const auto findIn = [&](const Annotation* annotation, const ClassDecl& holder) -> std::optional<Membership> {
    for (const Value& value : valuesOf(annotation, "groups"))
      if (value.text == group) return Membership{group, {holder.file, value.span}};
    return std::nullopt;
  };
  const Definition& definition = table.definitionOf(step);
  const MethodDecl& method = *definition.method;
  if (const auto own = findIn(definition.annotation, *method.owner)) return *own;
  const ClassDecl* start = table.takesGroupsOfRunningClass ? &table.classOf(step).type() : &definition.owner();
  for (const ClassDecl* first : {start, method.owner})
    for (const ClassDecl* type = first; type; type = type->superclass)
      if (const auto inherited = findIn(findTestng(type->annotations, "Test"), *type)) return *inherited;
  return {group, locationOf(method)};
}

Call callOf(const StepTable& table, StepNumber step, NodeIndex node) {
  const Definition& definition = table.definitionOf(step);
  return {node, definition.isTest() ? std::nullopt : std::optional(definition.kind)};
}

}  // namespace afv::testng
