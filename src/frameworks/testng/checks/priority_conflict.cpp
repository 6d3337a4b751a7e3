// TestNG 6 makes each priority wait for the one below, and its `DynamicGraph` does not always find a way out if a
// dependency says otherwise. This reports such a dependency.

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "frameworks/testng/checks/checks.hpp"
#include "frameworks/testng/order/order.hpp"
#include "frameworks/testng/order/replay.hpp"

namespace afv::testng {

void reportPriorityConflict(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
                            const Dependencies& dependencies, Assessment& assessment) {
  if (!settings.release.isVersion6() || settings.release.scheduling() < Scheduling::WeightedWaits ||
      assessment.isRefused())
    return;
  // It depends on which classes run together, and the build's own runs tell that.
  if (settings.buildPicksClasses()) return;
  const auto priorityOf = [&](StepNumber test) { return table.definitionOf(test).priority; };
  std::optional<MethodLink> conflict;
  const auto consider = [&](const MethodLink& link) {
    if (!conflict && priorityOf(link.from) > priorityOf(link.to) && table.steps[link.from].isScheduled() &&
        table.steps[link.to].isScheduled())
      conflict = link;
  };
  std::ranges::for_each(dependencies.links, consider);
  for (const AwaitedGroup& awaited : dependencies.groups) {
    if (awaited.members.empty()) continue;
    const StepNumber latest = std::ranges::max(awaited.members, {}, priorityOf);
    for (size_t i = 0; i < awaited.dependents.size(); ++i)
      consider({latest, awaited.dependents[i], awaited.origins[i]});
  }
  if (!conflict ||
      orderTests(settings, table, matcher, dependencies, assessment, Detail::Faults).end != ReplayEnd::Refused)
    return;
  Diagnostic* diagnostic = assessment.reporter().open("priority-conflict", Severity::Warning, conflict->entry->location,
                                                      table.culprit(conflict->to));
  if (!diagnostic) return;
  const Definition& needed = table.definitionOf(conflict->from);
  diagnostic->message =
      fmt::format("{} has priority {} but depends on {}, which has {}", table.definitionOf(conflict->to).name(),
                  priorityOf(conflict->to), needed.name(), needed.priority);
  addNote(*diagnostic, fmt::format("with such conflicts TestNG {} finds no order here: it stops, or leaves tests out",
                                   settings.release.version()));
}

}  // namespace afv::testng
