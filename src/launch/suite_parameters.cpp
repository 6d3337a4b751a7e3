// Flattens a suite's parameters to one value for each name, since Maven can pass them on only as properties.
#include "launch/suite_parameters.hpp"

#include <fmt/core.h>

#include <tuple>

#include "support/error.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {

std::map<std::string_view, std::string_view> parametersOf(const Scope& scope, const TestFilter& filter) {
  HashSet<std::string_view> classes;
  for (const NamedClass& named : filter.classes) classes.insert(named.type->name);

  std::map<std::string_view, std::string_view> values;
  std::map<std::tuple<std::string_view, std::string_view, std::string_view>, std::string_view> byPlace;
  for (const SuiteParameter& parameter : scope.suite.parameters) {
    byPlace[{parameter.name, parameter.className, parameter.method}] = parameter.value;
    if (parameter.className.empty() || (parameter.method.empty() && classes.contains(parameter.className)))
      values[parameter.name] = parameter.value;
  }

  std::map<std::string_view, const TestNode*> firstReaders;
  const auto read = [&](const TestNode& node) {
    for (const std::string_view name : node.params) {
      auto given = byPlace.find({name, node.className(), node.name()});
      if (given == byPlace.end()) given = byPlace.find({name, node.className(), {}});
      if (given == byPlace.end()) given = byPlace.find({name, {}, {}});
      if (given == byPlace.end()) continue;
      const auto [first, isFirst] = firstReaders.emplace(name, &node);
      if (!isFirst && values[name] != given->second)
        throw UserError(fmt::format(
            "{} gives {} and {} different values for \"{}\", and Maven can pass on only one: run them apart, or have "
            "the build run the suite that `show --select ... --format testng-xml` writes",
            scope.suiteFile, first->second->id.text(), node.id.text(), name));
      values[name] = given->second;
    }
  };
  for (const TestNode* test : filter.tests) read(*test);
  for (const TestNode& node : scope.nodes)
    if (node.kind == NodeKind::Config && node.runs() && classes.contains(node.className())) read(node);
  return values;
}

}  // namespace afv::launch
