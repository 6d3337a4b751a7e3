// Orders the tests as `TestRunner.computeTestLists` and `TestRunner.privateRun` do in TestNG 6.1.

#include "frameworks/testng/order/two_lists.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <list>

#include <utility>

#include "frameworks/reflection/java_order.hpp"
#include "frameworks/testng/order/workers.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {
namespace {

/// Sorts the tests into lists, from the last test to the first.
class ListSplitter {
 public:
  ListSplitter(const StepTable& table, const Dependencies& dependencies)
      : table_(table), dependencies_(dependencies), isInNeededGroup_(table.steps.size()) {
    const auto isShared = [&](StepNumber test) { return table.steps[test].isScheduled() && !hasOwnList(test); };
    for (const AwaitedGroup& awaited : dependencies.groups)
      if (std::ranges::any_of(awaited.dependents, isShared))
        for (const StepNumber member : awaited.members) isInNeededGroup_[member] = true;
  }

  void prepend(StepNumber test) {
    if (hasOwnList(test)) {
      const auto [known, isNew] = listOfClass_.try_emplace(table_.steps[test].classIndex, ownLists_.size());
      if (isNew) ownLists_.emplace_back();
      ownLists_[known->second].push_back(test);
    } else if (table_.definitionOf(test).hasDependencies()) {
      linked_.push_front(test);
      notePrerequisites(test);
    } else if (const auto dependent = firstDependentOf_.find(test); dependent != firstDependentOf_.end()) {
      linked_.insert(dependent->second, test);
    } else if (matchedByPattern_.contains(test) || isInNeededGroup_[test]) {
      linked_.push_front(test);
    } else {
      unlinked_.push_back(test);
    }
  }

  /// The list of the tests with dependencies, and one for each single-threaded class.
  std::vector<Worker> lists() const {
    std::vector<Worker> lists = ownLists_;
    for (Worker& list : lists) std::ranges::reverse(list);
    const uint32_t buckets = reflection::bucketCount(lists.size());
    std::ranges::stable_sort(lists, {}, [&](const Worker& list) {
      return reflection::bucketOf(javaHash(table_.classOf(list.front()).type().name), buckets);
    });
    lists.emplace(lists.begin(), linked_.begin(), linked_.end());
    return lists;
  }

  std::vector<StepNumber> unlinked() const { return {unlinked_.rbegin(), unlinked_.rend()}; }

 private:
  bool hasOwnList(StepNumber test) const { return isSingleThreaded(*table_.definitionOf(test).ownerFacts); }

  /// Entries are compared with qualified names here, so one without a dot matches nothing.
  void notePrerequisites(StepNumber test) {
    if (!table_.definitionOf(test).neededGroups.empty()) return;
    for (const MethodLink& link : std::ranges::equal_range(dependencies_.links, test, {}, &MethodLink::to)) {
      if (!link.isSorted) continue;
      if (link.entry->owner || link.entry->text == table_.definitionOf(link.from).qualifiedName())
        firstDependentOf_[link.from] = linked_.begin();
      else if (queryOf(*link.entry).isQualified)
        matchedByPattern_.insert(link.from);
    }
  }

  const StepTable& table_;
  const Dependencies& dependencies_;
  std::vector<bool> isInNeededGroup_;
  std::list<StepNumber> linked_;
  std::vector<StepNumber> unlinked_;  ///< Last first, as is each of `ownLists_`.
  std::vector<Worker> ownLists_;
  HashMap<uint32_t, size_t> listOfClass_;
  HashMap<StepNumber, std::list<StepNumber>::iterator> firstDependentOf_;
  HashSet<StepNumber> matchedByPattern_;
};

}  // namespace

std::vector<StepNumber> runAsTwoLists(const StepTable& table, const Dependencies& dependencies, const TestList& list,
                                      bool preservesOrder) {
  ListSplitter splitter(table, dependencies);
  const std::vector<StepNumber> sorted = list.sorted();
  for (size_t i = sorted.size(); i-- > 0;) splitter.prepend(sorted[i]);
  std::vector<Worker> workers = splitter.lists();
  if (preservesOrder) {
    Worker all = testsOf(workers);
    std::ranges::stable_sort(all, {}, [&](StepNumber test) { return table.classOf(test).position; });
    workers = {std::move(all)};
  }
  std::vector<StepNumber> unlinked = splitter.unlinked();
  list.regroup(unlinked, preservesOrder);
  for (const StepNumber test : unlinked) workers.push_back({test});
  std::ranges::stable_sort(workers, {}, [&](const Worker& worker) {
    return worker.size() == 1 ? table.definitionOf(worker.front()).priority : 0;
  });
  return testsOf(workers);
}

}  // namespace afv::testng
