// Finds the tests that TestNG's `Graph` keeps as its independent nodes, and their order.

#include "frameworks/testng/order/set_aside.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <string>
#include <tuple>

#include "frameworks/reflection/java_order.hpp"
#include "frameworks/testng/order/sort_key.hpp"
#include "frameworks/testng/release.hpp"

namespace afv::testng {
namespace {

/// The table sizes that a class's tests may have been filed in. TestNG 7.12 grows the table before it adds a test,
/// and also when it meets one that is overridden.
std::vector<uint32_t> possibleBucketCounts(const ClassFacts& facts, const Release& release) {
  size_t count = facts.tests.size();
  if (release.overlooksIgnoredMethods())
    count -= static_cast<size_t>(std::ranges::count_if(facts.tests, &Definition::hasIgnore));
  const uint32_t grown = reflection::bucketCount(count);
  if (!release.schedulesPatterns()) return {grown};
  const uint32_t lagging = reflection::bucketCount(count - 1);
  const bool meetsOverridden = std::ranges::any_of(facts.tests, [](const Definition* test) {
    return test->replaced != nullptr || test->owner().kind == ClassDecl::Kind::Interface;
  });
  return meetsOverridden && grown != lagging ? std::vector{lagging, grown} : std::vector{lagging};
}

/// The range of places at which TestNG may meet a test among those of its class.
struct DiscoveryRange {
  uint64_t first = 0;
  uint64_t last = UINT64_MAX;
};

/// TestNG goes by the buckets of a hash table. In one bucket, old releases have a class's tests before its base's.
DiscoveryRange discoveryRangeOf(const Definition& test, uint32_t buckets, const Release& release) {
  const std::optional<uint32_t> hash = reflection::discoveryHash(*test.method);
  if (!hash) return {};
  const uint64_t start = uint64_t{reflection::bucketOf(*hash, buckets)} << 32U;
  if (!release.sortsBySignature() || test.owner().kind == ClassDecl::Kind::Interface)
    return {start, start + UINT32_MAX};
  const uint64_t place = start + (UINT32_MAX - test.ownerFacts->depth);
  return {place, place};
}

}  // namespace

SetAside::SetAside(const RunSettings& settings, const StepTable& table, std::vector<Linkage> linkage,
                   bool preservesOrder, Assessment& assessment, Choices& choices)
    : settings_(settings),
      table_(table),
      choices_(choices),
      keepsClassesApart_(preservesOrder && std::ranges::all_of(table.classes, &RunningClass::isListed)),
      linkage_(std::move(linkage)),
      placement_(table.steps.size(), staysInPlace) {
  if (settings.release.ordersByHash()) {
    if (std::ranges::count(linkage_, Linkage::Dependent) == 0) return;
    doubtClassOrder(assessment);
  }
  for (const RunningClass& running : table.classes) {
    if (std::ranges::any_of(running.tests(), [&](StepNumber test) { return linkage_[test] == Linkage::Dependent; })) {
      splitClass(running);
      return;
    }
    for (const StepNumber test : running.tests())
      if (linkage_[test] == Linkage::Unlinked) placement_[test] = setAside;
  }
}

bool SetAside::hasUnlinkedTest(const RunningClass& running) const {
  return std::ranges::any_of(running.tests(), [&](StepNumber test) {
    return linkage_[test] == Linkage::Unlinked && table_.steps[test].isScheduled();
  });
}

/// Old releases meet the classes in the order of their memory addresses.
void SetAside::doubtClassOrder(Assessment& assessment) const {
  const auto countTests = [&](const RunningClass& running) {
    return std::ranges::count_if(running.tests(), [&](StepNumber test) { return table_.steps[test].isScheduled(); });
  };
  if (std::ranges::count_if(table_.classes, countTests) < 2) return;
  const std::string doubt = fmt::format(
      "When some tests have dependencies and several classes run together, TestNG {} orders the tests without any by "
      "the memory addresses of the classes.",
      settings_.release.version());
  for (const RunningClass& running : table_.classes)
    if (hasUnlinkedTest(running) && (!keepsClassesApart_ || countTests(running) > 1))
      assessment.doubt(doubt, touchedBy(running));
}

/// In the class of the first dependent test, it matters which tests TestNG meets before that one.
void SetAside::splitClass(const RunningClass& running) {
  const auto& tests = running.facts->tests;
  std::vector<bool> mayPrecede(tests.size());
  std::vector<bool> mayFollow(tests.size());
  for (const uint32_t buckets : possibleBucketCounts(*running.facts, settings_.release)) {
    std::vector<DiscoveryRange> ranges;
    DiscoveryRange firstDependent{UINT64_MAX, UINT64_MAX};
    for (const StepNumber test : running.tests()) {
      const DiscoveryRange range = discoveryRangeOf(table_.definitionOf(test), buckets, settings_.release);
      ranges.push_back(range);
      if (linkage_[test] == Linkage::Dependent)
        firstDependent = {std::min(firstDependent.first, range.first), std::min(firstDependent.last, range.last)};
    }
    for (size_t i = 0; i < tests.size(); ++i) {
      if (ranges[i].first <= firstDependent.last) mayPrecede[i] = true;
      if (ranges[i].last >= firstDependent.first) mayFollow[i] = true;
    }
  }
  size_t fewest = 1;
  size_t most = 1;
  const ClassDecl* touched = touchedBy(running);
  for (const StepNumber test : running.tests()) {
    const size_t i = test - running.firstTest;
    if (linkage_[test] == Linkage::Dependent || !mayPrecede[i] || !table_.steps[test].isScheduled()) continue;
    ++most;
    if (!mayFollow[i]) ++fewest;
    if (linkage_[test] != Linkage::Unlinked) continue;
    placement_[test] = !mayFollow[i] ? setAside
                                     : choices_.add(2,
                                                    fmt::format("{} has no dependencies, and where TestNG puts it "
                                                                "depends on a hash table that the JVM fills.",
                                                                table_.labelOf(test)),
                                                    touched);
  }
  if (settings_.release.ordersByHash() && hasUnlinkedTest(running)) findTableSizes(fewest, most, running);
}

/// The sizes follow from the number of tests met. Java rounds that of a copy in one way up to 18, and then in another.
void SetAside::findTableSizes(size_t fewest, size_t most, const RunningClass& running) {
  for (auto count = static_cast<uint32_t>(fewest); count <= most; ++count) {
    const uint32_t grown = reflection::bucketCount(count);
    for (const uint32_t copied : {std::bit_ceil(count * 4 / 3 + 1), std::bit_ceil((count * 4 + 2) / 3)}) {
      const TableSizes sizes{settings_.release.hashesAllTests() ? grown : 1,
                             settings_.release.sizesCopiedTable() ? copied : grown};
      if (std::ranges::count(sizes_, sizes) == 0) sizes_.push_back(sizes);
    }
  }
  const std::string doubt =
      fmt::format("TestNG {} orders the tests of {} that have no dependencies by a hash table that the JVM fills.",
                  settings_.release.version(), running.facts->simpleName);
  sizeChoice_ = choices_.add(sizes_.size(), doubt, touchedBy(running));
  tieChoice_ = choices_.add(2, doubt, touchedBy(running));
}

bool SetAside::holds(StepNumber test) const {
  return placement_[test] == setAside || (placement_[test] != staysInPlace && choices_.taken(placement_[test]) == 1);
}

void SetAside::arrange(std::vector<StepNumber>& tests) const {
  if (sizes_.empty()) return;
  const uint32_t taken = choices_.taken(sizeChoice_);
  const TableSizes sizes = sizes_[taken == Choices::shown ? 0 : taken];
  // Tests that nothing tells apart are in the order of reflection. Turning them around shows whether that matters.
  if (choices_.taken(tieChoice_) == 1) std::ranges::reverse(tests);
  const bool knowsDiscovery = std::ranges::all_of(
      tests, [&](StepNumber test) { return reflection::discoveryHash(*table_.definitionOf(test).method).has_value(); });
  std::vector<std::tuple<uint32_t, uint32_t, uint64_t>> keys(table_.steps.size());
  for (const StepNumber step : tests) {
    const Definition& test = table_.definitionOf(step);
    const uint32_t hash = methodHashOf(settings_.release, test);
    const uint32_t buckets = reflection::bucketCount(table_.classOf(step).facts->tests.size());
    keys[step] = {reflection::bucketOf(hash, sizes.second), reflection::bucketOf(hash, sizes.first),
                  knowsDiscovery ? discoveryRangeOf(test, buckets, settings_.release).first : 0};
  }
  std::ranges::stable_sort(tests, {}, [&](StepNumber test) { return keys[test]; });
}

}  // namespace afv::testng
