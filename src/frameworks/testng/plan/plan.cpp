#include "frameworks/testng/plan/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace afv::testng {

std::vector<std::string_view> Plan::groupsOf(StepIndex step) const {
  const Definition& definition = definitionOf(step);
  std::vector<std::string_view> groups = definition.groups;
  if (!definition.isTest()) return groups;
  const ClassFacts& source = context.release.looksAtRunningClass() ? *classOf(step).facts : *definition.home;
  groups.reserve(groups.size() + source.classTest.groups.size());
  for (const std::string_view group : source.classTest.groups)
    if (std::ranges::find(definition.groups, group) == definition.groups.end()) groups.push_back(group);
  return groups;
}

StepRange RunningClass::testsNamed(std::string_view name) const {
  const auto& tests = facts->tests;
  const auto found = std::ranges::equal_range(tests, name, {}, &Definition::name);
  const StepIndex first = firstTest + static_cast<StepIndex>(found.begin() - tests.begin());
  return std::views::iota(first, first + static_cast<StepIndex>(found.size()));
}

std::string Plan::labelOf(StepIndex step) const {
  return fmt::format("{}.{}", classOf(step).facts->simpleName, definitionOf(step).name());
}

std::string Plan::doubtAboutVersion() const {
  if (context.release.isCompared()) return {};
  return fmt::format("later releases refuse this, but TestNG {} may not", context.release.version());
}

void Plan::doubt(std::string sentence) {
  constexpr size_t mostDoubts = 8;
  if (doubts.size() < mostDoubts && std::ranges::find(doubts, sentence) == doubts.end())
    doubts.push_back(std::move(sentence));
}

void Plan::markRefused(std::string_view code) {
  if (std::exchange(isRefused, true)) return;
  doubts.insert(doubts.begin(),
                fmt::format("The order is partial: TestNG would not run this as it stands ({}).", code));
}

Diagnostic* Plan::refuse(std::string_view code, std::string_view uncertainty, Location location, Culprit culprit) {
  if (uncertainty.empty() && culprit.method) uncertainty = hiddenChanges;
  if (uncertainty.empty())
    markRefused(code);
  else if (!isRefused)
    doubt(fmt::format("The order is partial: TestNG may not run this as it stands ({}).", code));
  return context.reporter.openFault(code, uncertainty, location, culprit);
}

std::string describeGap(const ClassFacts& facts) {
  if (!facts.gap) return {};
  const std::string_view name = withoutPackage(facts.gap->name);
  if (facts.gap->isIncomplete) return fmt::format("{} could be read only in part", name);
  return fmt::format("{} extends {}, which is not in the sources", name, facts.gap->unknownSuperclass);
}

}  // namespace afv::testng
