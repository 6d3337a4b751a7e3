// Collects the configuration methods of one kind, for a class or across classes as TestNG's `TestRunner` does.

#include "frameworks/testng/order/config_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "diagnostics/reporter.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/order/config_sort.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {
namespace {

/// A method that was left out for another of its name takes with it the dependencies on it.
void reportLostPrerequisites(const RunSettings& settings, const StepTable& table, const Dependencies& dependencies,
                             Assessment& assessment, std::span<const StepNumber> configs) {
  HashSet<const Definition*> kept;
  for (const StepNumber config : configs) kept.insert(&table.definitionOf(config));
  for (const StepNumber config : configs) {
    for (const MethodLink& link : std::ranges::equal_range(dependencies.links, config, {}, &MethodLink::to)) {
      const Definition& needed = table.definitionOf(link.from);
      if (!link.isSorted || !link.entry->owner || kept.contains(&needed)) continue;
      const std::string doubt = settings.buildPicksClasses()
                                    ? "it depends on which classes run together, and in which order"
                                    : settings.doubtAboutVersion();
      Diagnostic* diagnostic =
          assessment.refuse("excluded-dependency", doubt, link.entry->location, table.culprit(config));
      if (!diagnostic) continue;
      diagnostic->message = fmt::format("{} depends on \"{}\", which is left out for a method of the same name",
                                        table.definitionOf(config).name(), link.entry->text);
      addNote(*diagnostic,
              fmt::format("of a @{} method and its override, TestNG runs only the one whose class is listed first",
                          annotationOf(needed.kind)),
              locationOf(*needed.method));
      addConsequence(*diagnostic, refusesRun);
    }
  }
}

}  // namespace

std::vector<StepNumber> configsOfClass(const Context& context, const StepTable& table, const Dependencies& dependencies,
                                       Assessment& assessment, const RunningClass& running, ConfigKind kind) {
  std::vector<StepNumber> configs;
  for (const StepNumber config : running.configs())
    if (table.definitionOf(config).kind == kind && table.steps[config].isScheduled()) configs.push_back(config);
  return sortConfigs(context, table, dependencies, assessment, std::move(configs));
}

std::vector<StepNumber> configsOfPlan(const Context& context, const StepTable& table, const Dependencies& dependencies,
                                      Assessment& assessment, ConfigKind kind) {
  // A method is left out if one of its name is already there from its class, or from a class above or below that.
  using ClassAndName = std::pair<const ClassDecl*, std::string_view>;
  std::map<ClassAndName, bool>
      isOwner;  // True for the class that declares a kept method, and false for those above it.
  std::vector<StepNumber> configs;
  for (const RunningClass& running : table.classes) {
    for (const StepNumber config : configsOfClass(context, table, dependencies, assessment, running, kind)) {
      const Definition& definition = table.definitionOf(config);
      const auto types = reflection::withSupertypes(definition.owner());
      const auto hasIt = [&](const ClassDecl* type) {
        const auto known = isOwner.find({type, definition.name()});
        return known != isOwner.end() && known->second;
      };
      if (isOwner.contains({&definition.owner(), definition.name()}) || std::ranges::any_of(types, hasIt)) {
        if (context.settings.release.ordersByHash())
          assessment.doubt(fmt::format(
              "Several classes have the @{} method {}, and TestNG {} picks among them by their memory addresses.",
              annotationOf(kind), definition.name(), context.settings.release.version()));
        continue;
      }
      for (const ClassDecl* type : types)
        isOwner.emplace(ClassAndName(type, definition.name()), type == &definition.owner());
      configs.push_back(config);
    }
  }
  reportLostPrerequisites(context.settings, table, dependencies, assessment, configs);
  return sortConfigs(context, table, dependencies, assessment, std::move(configs));
}

}  // namespace afv::testng
