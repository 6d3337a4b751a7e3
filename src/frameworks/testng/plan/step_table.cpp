// Answers the questions about a step that need both its method and its class.

#include "frameworks/testng/plan/step_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace afv::testng {

std::vector<std::string_view> StepTable::groupsOf(StepNumber step) const {
  const Definition& definition = definitionOf(step);
  std::vector<std::string_view> groups = definition.groups;
  if (!definition.isTest()) return groups;
  const ClassFacts& source = takesGroupsOfRunningClass ? *classOf(step).facts : *definition.ownerFacts;
  groups.reserve(groups.size() + source.classTest.groups.size());
  for (const std::string_view group : source.classTest.groups)
    if (std::ranges::find(definition.groups, group) == definition.groups.end()) groups.push_back(group);
  return groups;
}

StepRange RunningClass::testsNamed(std::string_view name) const {
  const auto& tests = facts->tests;
  const auto found = std::ranges::equal_range(tests, name, {}, &Definition::name);
  const StepNumber first = firstTest + static_cast<StepNumber>(found.begin() - tests.begin());
  return std::views::iota(first, first + static_cast<StepNumber>(found.size()));
}

std::string StepTable::labelOf(StepNumber step) const {
  return fmt::format("{}.{}", classOf(step).facts->simpleName, definitionOf(step).name());
}

}  // namespace afv::testng
