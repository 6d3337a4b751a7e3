// Makes the list of tests that scheduling starts from, as TestNG's `Graph.topologicalSort` and then its
// `PreserveOrderMethodInterceptor` or `InstanceOrderingMethodInterceptor` do.

#include "frameworks/testng/order/test_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <optional>
#include <utility>

#include "frameworks/reflection/java_order.hpp"
#include "frameworks/testng/order/sort_key.hpp"
#include "frameworks/testng/release.hpp"

namespace afv::testng {
namespace {

/// The table sizes that a class's tests may have been filed in. TestNG 7.12 grows the table before it adds a test,
/// and also when it meets one that is overridden.
std::vector<uint32_t> possibleBucketCounts(const ClassFacts& facts, const Release& release) {
  const uint32_t grown = reflection::bucketCount(facts.tests.size());
  const uint32_t lagging = reflection::bucketCount(facts.tests.size() - 1);
  if (grown == lagging || !release.schedulesPatterns()) return {grown};
  const bool meetsOverridden = std::ranges::any_of(facts.tests, [](const Definition* test) {
    return test->replaced != nullptr || test->owner().kind == ClassDecl::Kind::Interface;
  });
  return meetsOverridden ? std::vector{lagging, grown} : std::vector{lagging};
}

}  // namespace

WaitRule waitRuleOf(const StepTable& table, const AwaitedGroup& awaited, std::span<const uint32_t> itemOf) {
  WaitRule rule{.weight = Weight::Group, .group = awaited.name};
  for (const StepNumber member : awaited.members) rule.members.push_back(itemOf[member]);
  for (const StepNumber dependent : awaited.dependents)
    if (table.steps[dependent].isScheduled()) rule.waiters.push_back(itemOf[dependent]);
  return rule;
}

TestList::TestList(const RunSettings& settings, const StepTable& table, const Dependencies& dependencies,
                   Assessment& assessment, Choices& choices)
    : settings_(settings),
      table_(table),
      assessment_(assessment),
      choices_(choices),
      byKey_(sortTests(settings, table)),
      isLinked_(table.steps.size()),
      hasPrerequisite_(table.steps.size()),
      placement_(table.steps.size(), staysInPlace) {
  std::vector<uint32_t> itemOf(table.steps.size());
  for (uint32_t item = 0; item < byKey_.size(); ++item) itemOf[byKey_[item]] = item;

  std::vector<WaitRule> rules;
  for (const MethodLink& link : dependencies.links)
    if (link.isSorted && table.definitionOf(link.to).isTest())
      rules.push_back({Weight::Method, {itemOf[link.from]}, {itemOf[link.to]}});
  if (settings.sortsByGroups())
    for (const AwaitedGroup& awaited : dependencies.groups) rules.push_back(waitRuleOf(table, awaited, itemOf));
  for (const WaitRule& rule : rules) {
    if (rule.members.empty() || rule.waiters.empty()) continue;
    for (const uint32_t member : rule.members) isLinked_[byKey_[member]] = true;
    for (const uint32_t waiter : rule.waiters) isLinked_[byKey_[waiter]] = hasPrerequisite_[byKey_[waiter]] = true;
  }
  // An unlinked test moves no other, so those that are set aside can be taken out of this order afterwards.
  std::vector<uint32_t> ranks(byKey_.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  if (rules.empty())
    sorted_ = byKey_;
  else
    for (const uint32_t item : scheduleItems(byKey_.size(), rules, ranks).order) sorted_.push_back(byKey_[item]);
  findSetAside();
  findIncludes();
}

/// TestNG sets the unlinked tests aside when it meets the first test with a prerequisite, so it misses later ones.
void TestList::findSetAside() {
  for (const RunningClass& running : table_.classes) {
    if (std::ranges::any_of(running.tests(), [&](StepNumber test) { return bool(hasPrerequisite_[test]); })) {
      splitClass(running);
      return;
    }
    for (const StepNumber test : running.tests())
      if (!isLinked_[test]) placement_[test] = setAside;
  }
}

/// In the class of that first test, TestNG meets the tests in the order of a hash table.
void TestList::splitClass(const RunningClass& running) {
  std::vector<std::optional<uint32_t>> hashes;
  hashes.reserve(running.facts->tests.size());
  for (const Definition* test : running.facts->tests) hashes.push_back(reflection::discoveryHash(*test->method));
  std::vector<bool> mayPrecede(hashes.size());
  std::vector<bool> mayFollow(hashes.size());
  for (const uint32_t buckets : possibleBucketCounts(*running.facts, settings_.release)) {
    // The range of buckets in which the first dependent test lies.
    uint32_t earliest = buckets;
    uint32_t latest = buckets;
    for (size_t i = 0; i < hashes.size(); ++i) {
      if (!hasPrerequisite_[running.firstTest + i]) continue;
      earliest = std::min(earliest, hashes[i] ? reflection::bucketOf(*hashes[i], buckets) : 0);
      latest = std::min(latest, hashes[i] ? reflection::bucketOf(*hashes[i], buckets) : buckets);
    }
    for (size_t i = 0; i < hashes.size(); ++i) {
      if (!hashes[i] || reflection::bucketOf(*hashes[i], buckets) <= latest) mayPrecede[i] = true;
      if (!hashes[i] || reflection::bucketOf(*hashes[i], buckets) >= earliest) mayFollow[i] = true;
    }
  }
  for (const StepNumber test : running.tests()) {
    const size_t i = test - running.firstTest;
    if (isLinked_[test] || !mayPrecede[i] || !table_.steps[test].isScheduled()) continue;
    if (!mayFollow[i]) {
      placement_[test] = setAside;
      continue;
    }
    placement_[test] = choices_.add(
        2, fmt::format("{} has no dependencies, and where TestNG puts it depends on a hash table that the JVM fills.",
                       table_.labelOf(test)));
  }
}

void TestList::findIncludes() {
  includePositions_.resize(table_.steps.size());
  for (const RunningClass& running : table_.classes) {
    if (!running.xml || running.xml->methods.includes.empty() || !settings_.options.preservesOrder) continue;
    const auto& includes = running.xml->methods.includes;
    for (size_t i = includes.size(); i-- > 0;)
      for (const StepNumber test : running.testsNamed(includes[i].text))
        includePositions_[test] = static_cast<uint32_t>(i + 1);
  }
  // TestNG compares two tests by their includes only if both have one, which is no order at all for a mixture.
  std::vector<uint32_t> named(table_.positions);
  for (const StepNumber test : byKey_) named[table_.classOf(test).position] += includePositions_[test] > 0 ? 1 : 0;
  for (const StepNumber test : byKey_) {
    const uint32_t others = named[table_.classOf(test).position];
    if (includePositions_[test] == 0 && others > 1)
      assessment_.doubt(fmt::format("{} runs beside tests that are included by name, which leaves their order open.",
                                    table_.labelOf(test)));
    if (others == 1) includePositions_[test] = 0;
  }
}

bool TestList::isSetAside(StepNumber test) const {
  return placement_[test] == setAside || (placement_[test] != staysInPlace && choices_.taken(placement_[test]) == 1);
}

std::vector<StepNumber> TestList::build() const {
  std::vector<StepNumber> list;
  list.reserve(byKey_.size());
  std::ranges::copy_if(sorted_, std::back_inserter(list), [&](StepNumber test) { return !isSetAside(test); });
  std::ranges::copy_if(byKey_, std::back_inserter(list), [&](StepNumber test) { return isSetAside(test); });
  if (settings_.options.preservesOrder) {
    std::ranges::stable_sort(
        list, {}, [&](StepNumber test) { return std::pair(table_.classOf(test).position, includePositions_[test]); });
    return list;
  }
  std::vector<size_t> firstSeen(table_.classes.size());
  for (size_t i = list.size(); i-- > 0;) firstSeen[table_.steps[list[i]].classIndex] = i;
  std::ranges::stable_sort(list, {}, [&](StepNumber test) { return firstSeen[table_.steps[test].classIndex]; });
  return list;
}

}  // namespace afv::testng
