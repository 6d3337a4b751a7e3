// Makes the list of tests that scheduling starts from, as TestNG's `Graph.topologicalSort` and then its
// `PreserveOrderMethodInterceptor` or `InstanceOrderingMethodInterceptor` do.

#include "frameworks/testng/order/test_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "frameworks/testng/order/sort_key.hpp"

namespace afv::testng {

WaitRule waitRuleOf(const StepTable& table, const AwaitedGroup& awaited, std::span<const uint32_t> itemOf) {
  WaitRule rule{.weight = Weight::Group, .group = awaited.name};
  for (const StepNumber member : awaited.members) rule.members.push_back(itemOf[member]);
  for (const StepNumber dependent : awaited.dependents)
    if (table.steps[dependent].isScheduled()) rule.waiters.push_back(itemOf[dependent]);
  return rule;
}

TestList::TestList(const RunSettings& settings, const StepTable& table, const Dependencies& dependencies,
                   const ClassOrder& classOrder, Assessment& assessment, Choices& choices)
    : settings_(settings),
      table_(table),
      byKey_(sortTests(settings, table)),
      setAside_(settings, table, sortByDependencies(dependencies), classOrder.isAlwaysPreserved(), assessment, choices),
      includePositions_(table.steps.size()) {
  if (classOrder.mayBePreserved()) findIncludes(assessment);
}

std::vector<Linkage> TestList::sortByDependencies(const Dependencies& dependencies) {
  std::vector<uint32_t> itemOf(table_.steps.size());
  for (uint32_t item = 0; item < byKey_.size(); ++item) itemOf[byKey_[item]] = item;

  std::vector<WaitRule> rules;
  for (const MethodLink& link : dependencies.links)
    if (link.isSorted && table_.definitionOf(link.to).isTest())
      rules.push_back({Weight::Method, {itemOf[link.from]}, {itemOf[link.to]}});
  if (settings_.sortsByGroups())
    for (const AwaitedGroup& awaited : dependencies.groups) rules.push_back(waitRuleOf(table_, awaited, itemOf));
  std::vector<Linkage> linkage(table_.steps.size(), Linkage::Unlinked);
  for (const WaitRule& rule : rules) {
    if (rule.members.empty() || rule.waiters.empty()) continue;
    for (const uint32_t member : rule.members)
      linkage[byKey_[member]] = std::max(linkage[byKey_[member]], Linkage::Prerequisite);
    for (const uint32_t waiter : rule.waiters) linkage[byKey_[waiter]] = Linkage::Dependent;
  }
  // An unlinked test moves no other, so those that are set aside can be taken out of this order afterwards.
  std::vector<uint32_t> ranks(byKey_.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  if (rules.empty())
    sorted_ = byKey_;
  else
    for (const uint32_t item : scheduleItems(byKey_.size(), rules, ranks).order) sorted_.push_back(byKey_[item]);
  return linkage;
}

void TestList::findIncludes(Assessment& assessment) {
  for (const RunningClass& running : table_.classes) {
    if (!running.xml || running.xml->methods.includes.empty()) continue;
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
      assessment.doubt(fmt::format(
          "{} runs together with tests that are included by name, so their order is not fixed.", table_.labelOf(test)));
    if (others == 1) includePositions_[test] = 0;
  }
}

std::vector<StepNumber> TestList::sorted() const {
  std::vector<StepNumber> list;
  list.reserve(byKey_.size());
  std::ranges::copy_if(sorted_, std::back_inserter(list), [&](StepNumber test) { return !isSetAside(test); });
  std::vector<StepNumber> tail;
  std::ranges::copy_if(byKey_, std::back_inserter(tail), [&](StepNumber test) { return isSetAside(test); });
  setAside_.arrange(tail);
  list.insert(list.end(), tail.begin(), tail.end());
  return list;
}

void TestList::regroup(std::vector<StepNumber>& tests, bool preservesOrder) const {
  if (preservesOrder) {
    std::ranges::stable_sort(
        tests, {}, [&](StepNumber test) { return std::pair(table_.classOf(test).position, includePositions_[test]); });
    return;
  }
  std::vector<size_t> firstSeen(table_.classes.size());
  for (size_t i = tests.size(); i-- > 0;) firstSeen[table_.steps[tests[i]].classIndex] = i;
  std::ranges::stable_sort(tests, {}, [&](StepNumber test) { return firstSeen[table_.steps[test].classIndex]; });
}

}  // namespace afv::testng
