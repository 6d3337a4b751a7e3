// Warns of the set-up and tear-down that a filter for groups drops, although it keeps the tests that rely on them.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "frameworks/testng/checks/checks.hpp"
#include "frameworks/testng/classes/library.hpp"

namespace afv::testng {
namespace {

std::vector<StepNumber> keptTestsOf(const StepTable& table, StepRange steps) {
  std::vector<StepNumber> kept;
  for (const StepNumber step : steps)
    if (table.definitionOf(step).isTest() && table.steps[step].state == Step::State::Runs) kept.push_back(step);
  return kept;
}

bool isInAnyOf(const StepTable& table, StepNumber test, std::span<const std::string_view> groups) {
  const std::vector<std::string_view> own = table.groupsOf(test);
  return std::ranges::find_first_of(own, groups) != own.end();
}

/// The kept test that the dropped method is plainly meant for. One with groups is meant only for the tests in those,
/// and may have a sibling that serves the others.
std::optional<StepNumber> testThatLoses(const StepTable& table, StepNumber config, std::span<const StepNumber> kept) {
  const Definition& definition = table.definitionOf(config);
  const auto isSibling = [&](StepNumber other) {
    return table.steps[other].state == Step::State::Runs && table.definitionOf(other).kind == definition.kind;
  };
  if (!definition.groups.empty() && (!std::ranges::all_of(kept, [&](StepNumber test) {
        return isInAnyOf(table, test, definition.groups);
      }) || std::ranges::any_of(table.classOf(config).configs(), isSibling)))
    return {};
  for (const StepNumber test : kept)
    if (definition.forGroups.empty() || isInAnyOf(table, test, definition.forGroups)) return test;
  return {};
}

bool isWorthMissing(const Step& step) {
  const Definition& config = *step.definition;
  const auto isUnknown = [](const Value& value) { return value.kind == Value::Kind::Unknown; };
  return step.state == Step::State::Deselected && config.isEnabled && !config.hasUnknownSwitch &&
         !isGroupKind(config.kind) && !config.method->doesNothing && !config.method->owner->file.empty() &&
         std::ranges::none_of(valuesOf(config.annotation, "groups"), isUnknown);
}

void reportDropped(const RunSettings& settings, const StepTable& table, Reporter& reporter, StepNumber config,
                   StepNumber test) {
  const Definition& definition = table.definitionOf(config);
  Diagnostic* diagnostic =
      reporter.open("dropped-set-up", Severity::Warning, locationOf(*definition.method), table.culprit(config));
  if (!diagnostic) return;
  diagnostic->message = fmt::format("a group filter drops the @{} method {}, but keeps {}",
                                    annotationOf(definition.kind), definition.name(), table.labelOf(test));
  diagnostic->cause = definition.owner().name;
  for (const XmlFilter* filter : settings.groupFilters)
    if (!filter->includes.empty() && diagnostic->notes.empty() && !filter->includes.front().location.file.empty())
      addNote(*diagnostic, "the filter is here", filter->includes.front().location);
  addNote(*diagnostic, fmt::format("it is in {}; give it alwaysRun = true",
                                   definition.groups.empty() ? "no group" : "none of the included groups"));
}

}  // namespace

void reportDroppedSetUp(const std::deque<TestngPlan>& plans, Reporter& reporter) {
  // A method for the whole suite runs if any of its <test>s keeps it.
  HashSet<const MethodDecl*> keptForSuite;
  for (const TestngPlan& plan : plans)
    for (const Step& step : plan.table.steps)
      if (plans.size() > 1 && isSuiteKind(*step.definition) && step.isScheduled())
        keptForSuite.insert(step.definition->method);

  for (const auto& [context, table, matcher, dependencies, unknowns, assessment] : plans) {
    if (!context.settings.mentionsGroups || !unknowns.hiddenChanges.empty()) continue;
    const std::vector<StepNumber> ofRun = keptTestsOf(table, StepRange(0, static_cast<StepNumber>(table.steps.size())));
    for (const RunningClass& running : table.classes) {
      const std::vector<StepNumber> ofClass = keptTestsOf(table, running.tests());
      for (const StepNumber config : running.configs()) {
        const Definition& definition = table.definitionOf(config);
        if (!isWorthMissing(table.steps[config]) || keptForSuite.contains(definition.method)) continue;
        const bool servesOthers = running.tests().empty() && spansClasses(definition.kind);
        if (const std::optional<StepNumber> test = testThatLoses(table, config, servesOthers ? ofRun : ofClass))
          reportDropped(context.settings, table, reporter, config, *test);
      }
    }
  }
}

}  // namespace afv::testng
