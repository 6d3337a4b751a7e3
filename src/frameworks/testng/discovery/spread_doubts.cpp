// Finds the classes whose order can change with what another class hides. A hidden priority or dependency changes how
// TestNG sorts and schedules the whole run, which shows wherever dependencies leave it a choice.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "frameworks/testng/discovery/discovery.hpp"
#include "frameworks/testng/suite/suite.hpp"

namespace afv::testng {
namespace {

/// The dependencies of tests on tests of their own class.
struct LocalLinks {
  std::vector<std::vector<StepNumber>> dependents;  ///< By step.
  std::vector<uint32_t> prerequisiteCounts;
};

/// Whether the links allow the tests of the class only one order. It uses up their counts.
bool isOneChain(const StepTable& table, const RunningClass& running, LocalLinks& links) {
  std::vector<StepNumber> free;
  for (const StepNumber test : running.tests())
    if (table.steps[test].isScheduled() && links.prerequisiteCounts[test] == 0) free.push_back(test);
  while (free.size() == 1) {
    const StepNumber test = free.back();
    free.clear();
    for (const StepNumber dependent : links.dependents[test])
      if (--links.prerequisiteCounts[dependent] == 0) free.push_back(dependent);
  }
  return free.empty();
}

bool hasOpenOrder(const RunSettings& settings, const StepTable& table, const RunningClass& running, LocalLinks& links) {
  const auto hasPriority = [&](StepNumber test) {
    return table.steps[test].isScheduled() && table.definitionOf(test).priority != 0;
  };
  // With a priority, TestNG 7 takes the free tests by priority and name, whatever the other classes hold.
  if (!settings.release.isVersion6() && std::ranges::any_of(running.tests(), hasPriority)) return false;
  const bool isLinked =
      std::ranges::any_of(running.tests(), [&](StepNumber test) { return links.prerequisiteCounts[test] > 0; });
  const bool isOrderedByIncludes = running.xml && running.xml->methods.includes.size() > 1;
  return (isLinked || isOrderedByIncludes) && !isOneChain(table, running, links);
}

}  // namespace

void spreadDoubts(const RunSettings& settings, const StepTable& table, const Dependencies& dependencies,
                  Assessment& assessment) {
  if (!assessment.hasDoubtAboutClass()) return;
  std::vector<bool> reachesOut(table.classes.size());
  const auto mark = [&](StepNumber step) { reachesOut[table.steps[step].classIndex] = true; };
  LocalLinks links{std::vector<std::vector<StepNumber>>(table.steps.size()), std::vector<uint32_t>(table.steps.size())};
  for (const MethodLink& link : dependencies.links) {
    if (!table.steps[link.from].isScheduled() || !table.steps[link.to].isScheduled()) continue;
    if (table.steps[link.from].classIndex != table.steps[link.to].classIndex) {
      mark(link.from);
      mark(link.to);
    } else if (table.definitionOf(link.to).isTest()) {
      links.dependents[link.from].push_back(link.to);
      ++links.prerequisiteCounts[link.to];
    }
  }
  for (const AwaitedGroup& group : dependencies.groups) {
    std::ranges::for_each(group.members, mark);
    std::ranges::for_each(group.dependents, mark);
  }
  for (const UnmatchedEntry& unmatched : dependencies.unmatched) mark(unmatched.dependent);
  for (StepNumber step = 0; step < table.steps.size(); ++step) {
    const Definition& definition = table.definitionOf(step);
    // A group or a pattern may match more than we see.
    if (!definition.neededGroups.empty() || !std::ranges::all_of(definition.neededMethods, &Entry::owner)) mark(step);
  }
  std::vector<const ClassDecl*> touched;
  for (size_t index = 0; index < table.classes.size(); ++index)
    if (reachesOut[index] || hasOpenOrder(settings, table, table.classes[index], links))
      touched.push_back(&table.classes[index].type());
  assessment.spreadDoubtTo(touched);
}

}  // namespace afv::testng
