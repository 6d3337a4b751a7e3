// Orders the tests that are free at the same time, as TestNG's `ClassBasedParallelWorker` does and, in old releases,
// `TestRunner.createClassBasedParallelWorkers`.

#include "frameworks/testng/order/workers.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "frameworks/testng/release.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {
namespace {

/// Old releases add a test to their graph as soon as another names it. This gives each item its place there.
class GraphPlaces {
 public:
  explicit GraphPlaces(const SimulatedRun& run) : placeOf_(run.list.size(), unplaced) {
    std::vector<std::vector<uint32_t>> rulesOf(run.list.size());
    for (uint32_t rule = 0; rule < run.rules.size(); ++rule)
      if (run.rules[rule].weight >= Weight::Group)
        for (const uint32_t waiter : run.rules[rule].waiters) rulesOf[waiter].push_back(rule);
    std::vector<bool> isRead(run.rules.size());
    for (uint32_t item = 0; item < run.list.size(); ++item) {
      place({item});
      size_t rulesThatPlace = 0;
      for (const uint32_t rule : rulesOf[item]) {
        if (!isRead[rule] && place(run.rules[rule].members)) ++rulesThatPlace;
        isRead[rule] = true;
      }
      // TestNG keeps a test's entries in a hash table.
      if (rulesThatPlace > 1) isKnown_ = false;
    }
  }

  uint32_t of(uint32_t item) const { return placeOf_[item]; }
  bool isKnown() const { return isKnown_; }

 private:
  static constexpr uint32_t unplaced = UINT32_MAX;

  /// Returns whether any was new.
  bool place(std::vector<uint32_t> items) {
    std::erase_if(items, [&](uint32_t item) { return placeOf_[item] != unplaced; });
    std::ranges::sort(items);
    for (const uint32_t item : items) placeOf_[item] = next_++;
    return !items.empty();
  }

  std::vector<uint32_t> placeOf_;
  uint32_t next_ = 0;
  bool isKnown_ = true;
};

/// A class gets one worker for all its tests if it is single-threaded and declares a test of the wave.
std::vector<Worker> workersOf(const Release& release, const StepTable& table, std::span<const StepNumber> wave) {
  HashSet<const ClassFacts*> singleThreaded;
  for (const StepNumber test : wave)
    if (const ClassFacts* owner = table.definitionOf(test).ownerFacts; isSingleThreaded(*owner))
      singleThreaded.insert(owner);
  std::vector<Worker> workers;
  HashMap<uint32_t, size_t> workerOf;
  for (const StepNumber test : wave) {
    const ClassFacts* level = table.classOf(test).facts;
    while (level && release.passesSingleThreadDown() && !singleThreaded.contains(level)) level = level->base;
    const size_t worker = singleThreaded.contains(level)
                              ? workerOf.try_emplace(table.steps[test].classIndex, workers.size()).first->second
                              : workers.size();
    if (worker == workers.size()) workers.emplace_back();
    workers[worker].push_back(test);
  }
  return workers;
}

std::vector<StepNumber> arrangeWave(const Release& release, const StepTable& table, const TestList& list,
                                    bool preservesOrder, std::vector<StepNumber> wave) {
  if (release.scheduling() == Scheduling::PlainWaits)
    std::ranges::stable_sort(wave, {}, [&](StepNumber test) { return table.definitionOf(test).priority; });
  if (release.regroupsWaves()) list.regroup(wave, preservesOrder);
  std::vector<Worker> workers = workersOf(release, table, wave);
  if (release.sortsWorkers())
    std::ranges::stable_sort(workers, {},
                             [&](const Worker& worker) { return table.definitionOf(worker.front()).priority; });
  return testsOf(workers);
}

}  // namespace

bool isSingleThreaded(const ClassFacts& facts) {
  const auto isOn = [&](std::string_view attribute) {
    const Value* value = valueOf(facts.classTest.annotation, attribute);
    return value && value->number != 0;
  };
  return isOn("singleThreaded") || isOn("sequential");
}

std::vector<StepNumber> testsOf(std::span<const Worker> workers) {
  std::vector<StepNumber> tests;
  for (const Worker& worker : workers) tests.insert(tests.end(), worker.begin(), worker.end());
  return tests;
}

bool arrangeWaves(const RunSettings& settings, const StepTable& table, const TestList& list, bool preservesOrder,
                  SimulatedRun& run) {
  // Only nested classes mingle with others in the list, so without them workers that are not sorted change nothing.
  if (!settings.release.sortsWorkers() && std::ranges::all_of(table.classes, &RunningClass::isListed)) return true;
  std::optional<GraphPlaces> places;
  if (settings.release.regroupsWaves()) places.emplace(run);
  const std::vector<uint32_t> itemOf = run.itemsByStep(table);
  std::vector<uint32_t>& order = run.schedule.order;
  const std::vector<uint32_t>& waves = run.schedule.waves;
  for (size_t begin = 0, end = 0; begin < order.size(); begin = end) {
    while (end < order.size() && waves[end] == waves[begin]) ++end;
    const std::span items = std::span(order).subspan(begin, end - begin);
    if (places) std::ranges::sort(items, {}, [&](uint32_t item) { return places->of(item); });
    std::vector<StepNumber> wave;
    for (const uint32_t item : items) wave.push_back(run.list[item]);
    std::ranges::transform(arrangeWave(settings.release, table, list, preservesOrder, std::move(wave)), items.begin(),
                           [&](StepNumber test) { return itemOf[test]; });
  }
  return !places || places->isKnown();
}

}  // namespace afv::testng
