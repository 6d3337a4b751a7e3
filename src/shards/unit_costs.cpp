// Estimates what each unit adds to a shard.
#include "shards/unit_costs.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "results/explain/overlay.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"

namespace afv::shards {
namespace {

/// A module with the name of a class, or of a `<test>`. For all of a module's suites the name is empty.
using NameInModule = std::pair<std::string_view, std::string_view>;

/// The set-up that each shard pays for by itself.
class SharedSetUp {
 public:
  SharedSetUp(const TestRunData& run, Costs& costs) {
    // The reports of an earlier run in shards have each of these several times.
    std::map<std::tuple<std::string_view, std::string_view, std::string_view>, int64_t> longest;
    for (const SharedSetUpTime& time : run.sharedSetUpTimes) {
      int64_t& milliseconds = longest[{time.module, time.testName, time.id.text()}];
      milliseconds = std::max(milliseconds, time.milliseconds);
    }
    for (const auto& [key, milliseconds] : longest) {
      const auto [entry, isNew] = places_.try_emplace({std::get<0>(key), std::get<1>(key)}, costs.shared.size());
      if (isNew) costs.shared.push_back(0);
      costs.shared[entry->second] += milliseconds;
    }
  }

  std::vector<size_t> neededBy(const Unit& unit) const {
    std::set<size_t> needed;
    const Scope* last = nullptr;
    for (const ScopedTest& test : unit.tests) {
      if (std::exchange(last, test.scope) == test.scope) continue;
      for (const std::string_view name : {std::string_view(), std::string_view(test.scope->name)})
        if (const auto found = places_.find({test.scope->module, name}); found != places_.end())
          needed.insert(found->second);
    }
    return {needed.begin(), needed.end()};
  }

 private:
  std::map<NameInModule, size_t> places_;
};

}  // namespace

Costs costsByCount(std::span<const Unit> units) {
  Costs costs;
  for (const Unit& unit : units) costs.units.push_back({.own = static_cast<int64_t>(unit.tests.size())});
  return costs;
}

TimedCosts costsByDuration(std::span<const Unit> units, const TestRunData& run) {
  TimedCosts timed;
  const SharedSetUp shared(run, timed.costs);
  std::map<NameInModule, int64_t> setUpOfClasses;
  for (const ReportedClass& reported : run.classes)
    setUpOfClasses[{reported.module, topLevelOf(reported.name)}] += reported.setUpMs;

  int64_t timedMs = 0;
  std::vector<int64_t> untimedOfUnits;
  for (const Unit& unit : units) {
    Costs::OfUnit& cost = timed.costs.units.emplace_back(Costs::OfUnit{.shared = shared.neededBy(unit)});
    int64_t& untimed = untimedOfUnits.emplace_back();
    // An outcome has the time of all its contexts.
    std::vector<ScopedTest> tests = unit.tests;
    dropRepeats(tests, [](const ScopedTest& test) { return StepIdView(test.node->id); });
    for (const ScopedTest& test : tests) {
      const TestOutcome* outcome = results::findOutcome(run.outcomes, test.scope->module, test.node->id);
      const bool isTimed = outcome && outcome->durationMs && outcome->blockedBy.empty();
      cost.own += isTimed ? *outcome->durationMs : 0;
      untimed += isTimed ? 0 : 1;
      ++(isTimed ? timed.timedTests : timed.untimedTests);
    }
    timedMs += cost.own;
    for (const ShardClass& type : unit.classes) cost.own += setUpOfClasses[{type.module, type.name}];
  }
  for (size_t index = 0; index < units.size() && timed.timedTests > 0; ++index)
    timed.costs.units[index].own += untimedOfUnits[index] * timedMs / static_cast<int64_t>(timed.timedTests);
  return timed;
}

}  // namespace afv::shards
