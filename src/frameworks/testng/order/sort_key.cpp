// Compares steps that do not depend on each other, as TestNG's `MethodSorting` does by default.

#include "frameworks/testng/order/sort_key.hpp"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <iterator>
#include <utility>

#include "frameworks/reflection/java_order.hpp"
#include "frameworks/testng/release.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {
namespace {

std::strong_ordering compareParameters(const MethodDecl& a, const MethodDecl& b) {
  for (size_t i = 0; i < a.parameters.size() && i < b.parameters.size(); ++i)
    if (const auto order = reflection::compareAsJava(a.parameters[i].type.name, b.parameters[i].type.name); order != 0)
      return order;
  return a.parameters.size() <=> b.parameters.size();
}

/// The order of two declaring classes.
std::strong_ordering compareOwners(const Release& release, const ClassFacts& a, const ClassFacts& b) {
  if (!release.sortsByQualifiedName()) return reflection::compareAsJava(a.simpleName, b.simpleName, '.');
  return reflection::compareAsJava(a.type->name, b.type->name, release.sortsBySignature() ? '.' : '\0');
}

int sortedPriority(const Release& release, const Definition& definition) {
  return release.sortsBySignature() ? 0 : definition.priority;
}

}  // namespace

bool sortsBefore(const RunSettings& settings, const StepTable& table, StepNumber a, StepNumber b) {
  const Definition& first = table.definitionOf(a);
  const Definition& second = table.definitionOf(b);
  const Release& release = settings.release;
  auto order = sortedPriority(release, first) <=> sortedPriority(release, second);
  if (order == 0 && first.ownerFacts != second.ownerFacts)
    order = compareOwners(release, *first.ownerFacts, *second.ownerFacts);
  if (order == 0)
    order = reflection::compareAsJava(first.name(), second.name(), release.sortsBySignature() ? '(' : '\0');
  if (order == 0) order = compareParameters(*first.method, *second.method);
  if (order == 0) order = reflection::compareAsJava(table.classOf(a).type().name, table.classOf(b).type().name, '@');
  return order != 0 ? order < 0 : a < b;
}

/// The classes are ranked first, so that few names need comparing.
std::vector<StepNumber> sortTests(const RunSettings& settings, const StepTable& table) {
  const Release& release = settings.release;
  HashMap<const ClassFacts*, uint32_t> rankOf;
  std::vector<const ClassFacts*> owners;
  std::vector<StepNumber> tests;
  for (const RunningClass& running : table.classes)
    std::ranges::copy_if(running.tests(), std::back_inserter(tests),
                         [&](StepNumber test) { return table.steps[test].isScheduled(); });
  for (const StepNumber test : tests)
    if (const ClassFacts* owner = table.definitionOf(test).ownerFacts; rankOf.try_emplace(owner).second)
      owners.push_back(owner);
  std::ranges::sort(owners,
                    [&](const ClassFacts* a, const ClassFacts* b) { return compareOwners(release, *a, *b) < 0; });
  for (uint32_t i = 1; i < owners.size(); ++i)
    rankOf[owners[i]] = compareOwners(release, *owners[i - 1], *owners[i]) == 0 ? rankOf.at(owners[i - 1]) : i;
  std::vector<std::pair<int, uint32_t>> keys(table.steps.size());
  for (const StepNumber test : tests)
    keys[test] = {sortedPriority(release, table.definitionOf(test)), rankOf.at(table.definitionOf(test).ownerFacts)};
  // A merge sort, as the tests of a class are mostly in order already.
  std::ranges::stable_sort(tests, [&](StepNumber a, StepNumber b) {
    return keys[a] != keys[b] ? keys[a] < keys[b] : sortsBefore(settings, table, a, b);
  });
  return tests;
}

uint32_t methodHashOf(const Release& release, const Definition& definition) {
  return release.methodHashOffset() + (javaHash(definition.owner().name) ^ javaHash(definition.name()));
}

}  // namespace afv::testng
