#include "frameworks/testng/order/test_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <numeric>

#include "frameworks/reflection/java_order.hpp"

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

std::strong_ordering compareParameters(const MethodDecl& a, const MethodDecl& b) {
  for (size_t i = 0; i < a.parameters.size() && i < b.parameters.size(); ++i)
    if (const auto order = reflection::compareAsJava(a.parameters[i].type.name, b.parameters[i].type.name); order != 0)
      return order;
  return a.parameters.size() <=> b.parameters.size();
}

/// The order of two declaring classes.
std::strong_ordering compareOwners(const Release& release, const ClassFacts& a, const ClassFacts& b) {
  return release.sortsBySignature() ? reflection::compareAsJava(a.simpleName, b.simpleName, '.')
                                    : reflection::compareAsJava(a.type->name, b.type->name);
}

int sortedPriority(const Release& release, const Definition& definition) {
  return release.sortsBySignature() ? 0 : definition.priority;
}

/// The scheduled tests by `sortsBefore`. Their classes are ranked first, so that few names need comparing.
std::vector<StepIndex> sortTests(const Plan& plan) {
  const Release& release = plan.context.release;
  HashMap<const ClassFacts*, uint32_t> rankOf;
  std::vector<const ClassFacts*> owners;
  std::vector<StepIndex> tests;
  for (const RunningClass& running : plan.classes)
    std::ranges::copy_if(running.tests(), std::back_inserter(tests),
                         [&](StepIndex test) { return plan.steps[test].isScheduled(); });
  for (const StepIndex test : tests)
    if (const ClassFacts* owner = plan.definitionOf(test).home; rankOf.try_emplace(owner).second)
      owners.push_back(owner);
  std::ranges::sort(owners,
                    [&](const ClassFacts* a, const ClassFacts* b) { return compareOwners(release, *a, *b) < 0; });
  for (uint32_t i = 1; i < owners.size(); ++i)
    rankOf[owners[i]] = compareOwners(release, *owners[i - 1], *owners[i]) == 0 ? rankOf.at(owners[i - 1]) : i;
  std::vector<std::pair<int, uint32_t>> keys(plan.steps.size());
  for (const StepIndex test : tests)
    keys[test] = {sortedPriority(release, plan.definitionOf(test)), rankOf.at(plan.definitionOf(test).home)};
  // A merge sort, as the tests of a class are mostly in order already.
  std::ranges::stable_sort(tests, [&](StepIndex a, StepIndex b) {
    return keys[a] != keys[b] ? keys[a] < keys[b] : sortsBefore(plan, a, b);
  });
  return tests;
}

}  // namespace

bool sortsBefore(const Plan& plan, StepIndex a, StepIndex b) {
  const Definition& first = plan.definitionOf(a);
  const Definition& second = plan.definitionOf(b);
  const Release& release = plan.context.release;
  auto order = sortedPriority(release, first) <=> sortedPriority(release, second);
  if (order == 0 && first.home != second.home) order = compareOwners(release, *first.home, *second.home);
  if (order == 0)
    order = reflection::compareAsJava(first.name(), second.name(), release.sortsBySignature() ? '(' : '\0');
  if (order == 0) order = compareParameters(*first.method, *second.method);
  if (order == 0) order = reflection::compareAsJava(plan.classOf(a).type().name, plan.classOf(b).type().name, '@');
  return order != 0 ? order < 0 : a < b;
}

Gate gateOf(const Plan& plan, const Hub& hub, std::span<const uint32_t> itemOf) {
  Gate gate{.weight = Weight::Group, .group = hub.group};
  for (const StepIndex member : hub.members) gate.members.push_back(itemOf[member]);
  for (const StepIndex dependent : hub.dependents)
    if (plan.steps[dependent].isScheduled()) gate.waiters.push_back(itemOf[dependent]);
  return gate;
}

TestList::TestList(Plan& plan, Choices& choices)
    : plan_(plan),
      choices_(choices),
      byKey_(sortTests(plan)),
      isLinked_(plan.steps.size()),
      hasPrerequisite_(plan.steps.size()),
      side_(plan.steps.size(), inHead) {
  std::vector<uint32_t> itemOf(plan.steps.size());
  for (uint32_t item = 0; item < byKey_.size(); ++item) itemOf[byKey_[item]] = item;

  std::vector<Gate> gates;
  for (const Link& link : plan.links)
    if (link.isSorted && plan.definitionOf(link.to).isTest())
      gates.push_back({Weight::Method, {itemOf[link.from]}, {itemOf[link.to]}});
  if (plan.sortsByGroups())
    for (const Hub& hub : plan.hubs) gates.push_back(gateOf(plan, hub, itemOf));
  for (const Gate& gate : gates) {
    if (gate.members.empty() || gate.waiters.empty()) continue;
    for (const uint32_t member : gate.members) isLinked_[byKey_[member]] = true;
    for (const uint32_t waiter : gate.waiters) isLinked_[byKey_[waiter]] = hasPrerequisite_[byKey_[waiter]] = true;
  }
  // An unlinked test moves no other, so the tail can be taken out of this order afterwards.
  std::vector<uint32_t> ranks(byKey_.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  if (gates.empty())
    sorted_ = byKey_;
  else
    for (const uint32_t item : passGates(byKey_.size(), gates, ranks).order) sorted_.push_back(byKey_[item]);
  findTail();
  findIncludes();
}

/// TestNG sets the unlinked tests aside when it meets the first test with a prerequisite, so it misses later ones.
void TestList::findTail() {
  for (const RunningClass& running : plan_.classes) {
    if (std::ranges::any_of(running.tests(), [&](StepIndex test) { return bool(hasPrerequisite_[test]); })) {
      splitClass(running);
      return;
    }
    for (const StepIndex test : running.tests())
      if (!isLinked_[test]) side_[test] = inTail;
  }
}

void TestList::splitClass(const RunningClass& running) {
  std::vector<std::optional<uint32_t>> hashes;
  hashes.reserve(running.facts->tests.size());
  for (const Definition* test : running.facts->tests) hashes.push_back(reflection::discoveryHash(*test->method));
  std::vector<bool> mayPrecede(hashes.size());
  std::vector<bool> mayFollow(hashes.size());
  for (const uint32_t buckets : possibleBucketCounts(*running.facts, plan_.context.release)) {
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
  for (const StepIndex test : running.tests()) {
    const size_t i = test - running.firstTest;
    if (isLinked_[test] || !mayPrecede[i] || !plan_.steps[test].isScheduled()) continue;
    side_[test] =
        !mayFollow[i]
            ? inTail
            : choices_.add(
                  2, fmt::format(
                         "{} has no dependencies, and where TestNG puts it depends on a hash table that the JVM fills.",
                         plan_.labelOf(test)));
  }
}

void TestList::findIncludes() {
  includePositions_.resize(plan_.steps.size());
  for (const RunningClass& running : plan_.classes) {
    if (!running.xml || running.xml->methods.includes.empty() || !plan_.settings().preservesOrder) continue;
    const auto& includes = running.xml->methods.includes;
    for (size_t i = includes.size(); i-- > 0;)
      for (const StepIndex test : running.testsNamed(includes[i].text))
        includePositions_[test] = static_cast<uint32_t>(i + 1);
  }
  // TestNG compares two tests by their includes only if both have one, which is no order at all for a mixture.
  std::vector<uint32_t> named(plan_.positions);
  for (const StepIndex test : byKey_) named[plan_.classOf(test).position] += includePositions_[test] > 0 ? 1 : 0;
  for (const StepIndex test : byKey_) {
    const uint32_t others = named[plan_.classOf(test).position];
    if (includePositions_[test] == 0 && others > 1)
      plan_.doubt(fmt::format("{} runs beside tests that are included by name, which leaves their order open.",
                              plan_.labelOf(test)));
    if (others == 1) includePositions_[test] = 0;
  }
}

bool TestList::isInTail(StepIndex test) const {
  return side_[test] == inTail || (side_[test] != inHead && choices_.taken(side_[test]) == 1);
}

std::vector<StepIndex> TestList::build() const {
  std::vector<StepIndex> list;
  list.reserve(byKey_.size());
  std::ranges::copy_if(sorted_, std::back_inserter(list), [&](StepIndex test) { return !isInTail(test); });
  std::ranges::copy_if(byKey_, std::back_inserter(list), [&](StepIndex test) { return isInTail(test); });
  if (plan_.settings().preservesOrder) {
    std::ranges::stable_sort(
        list, {}, [&](StepIndex test) { return std::pair(plan_.classOf(test).position, includePositions_[test]); });
    return list;
  }
  std::vector<size_t> firstSeen(plan_.classes.size());
  for (size_t i = list.size(); i-- > 0;) firstSeen[plan_.steps[list[i]].classIndex] = i;
  std::ranges::stable_sort(list, {}, [&](StepIndex test) { return firstSeen[plan_.steps[test].classIndex]; });
  return list;
}

}  // namespace afv::testng
