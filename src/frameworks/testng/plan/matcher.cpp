// Matches `dependsOnMethods` entries to steps, as TestNG's `MethodHelper.findDependedUponMethods` does.

#include "frameworks/testng/plan/matcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "frameworks/testng/release.hpp"

namespace afv::testng {
namespace {

graph::Adjacency hashTests(const StepTable& table) {
  const auto buckets = static_cast<uint32_t>(table.steps.size() + 1);
  std::vector<graph::Arc> tests;
  tests.reserve(table.steps.size());
  for (const RunningClass& running : table.classes)
    for (const StepNumber test : running.tests()) tests.push_back({table.definitionOf(test).nameHash % buckets, test});
  return {buckets, tests};
}

}  // namespace

Query queryOf(const Entry& entry) {
  if (entry.owner) return {entry.owner->name, entry.text, true};
  const size_t dot = entry.text.rfind('.');
  if (dot == std::string_view::npos) return {{}, entry.text, false};
  return {entry.text.substr(0, dot), entry.text.substr(dot + 1), true};
}

Matcher::Matches Matcher::find(StepNumber dependent, const Entry& entry, Within within, Candidates candidates) const {
  Matches matches;
  if (!entry.isKnown) return matches;
  const MatchRequest request{dependent, within, candidates};
  Query query = queryOf(entry);
  collect(request, query, entry.owner || isPlainName(entry.text), matches);
  if (!matches.steps.empty() || matches.badPattern || !query.isQualified) return matches;
  // A configuration method is sorted before it knows which class runs it.
  const Definition& definition = table_.definitionOf(dependent);
  query.owner = definition.isTest() ? table_.classOf(dependent).type().name : definition.owner().name;
  // TestNG does not escape this name, so that of a nested class matches nothing.
  if (query.owner.find('$') != std::string_view::npos) return matches;
  collect(request, query, isPlainName(query.name), matches);
  matches.fellBack = true;
  return matches;
}

std::span<const StepNumber> Matcher::exactly(Query query) const {
  const auto ownerOf = [&](StepNumber step) { return std::string_view(table_.definitionOf(step).owner().name); };
  const auto [known, isNew] = byName_.try_emplace(query.name);
  std::vector<StepNumber>& named = known.value();
  if (isNew) {
    if (!byHash_) byHash_ = hashTests(table_);
    for (const StepNumber test : (*byHash_)[hashOfName(query.name) % byHash_->size()])
      if (table_.definitionOf(test).name() == query.name) named.push_back(test);
    std::ranges::sort(named, {}, [&](StepNumber test) { return std::pair(ownerOf(test), test); });
  }
  if (query.isQualified) return std::ranges::equal_range(named, query.owner, {}, ownerOf);
  return named;
}

bool Matcher::isVisible(const MatchRequest& request, StepNumber candidate) const {
  const Release& release = context_.settings.release;
  if (request.candidates == Candidates::All) return candidate != request.dependent;
  if (!table_.steps[candidate].isScheduled() || (candidate == request.dependent && release.schedulesPatterns()))
    return false;
  const Definition& definition = table_.definitionOf(candidate);
  if (!definition.isTest()) return definition.kind == table_.definitionOf(request.dependent).kind;
  return !(definition.owner().outer && release.hidesNestedTests());
}

bool Matcher::matchesPattern(Pattern& pattern, bool isQualified, StepNumber candidate) const {
  const Definition& definition = table_.definitionOf(candidate);
  if (!isQualified) return pattern.matches(definition.name());
  if (!pattern.mayStartWith(definition.ownerFacts->type->name)) return false;
  qualifiedName_.assign(definition.owner().name).append(".").append(definition.name());
  return pattern.matches(qualifiedName_);
}

std::vector<StepNumber> Matcher::possibleMatchesOf(std::string_view pattern) const {
  // The index costs about as much as trying this many patterns on every test.
  constexpr size_t mostWithoutIndex = 16;
  const std::vector<std::string_view> required = requiredTextsOf(pattern);
  if (!required.empty() && byPattern_.size() > mostWithoutIndex) {
    if (!nameSearch_) nameSearch_.emplace(table_);
    return nameSearch_->testsWithRarest(required);
  }
  std::vector<StepNumber> tests;
  for (const RunningClass& running : table_.classes) std::ranges::copy(running.tests(), std::back_inserter(tests));
  return tests;
}

void Matcher::collect(const MatchRequest& request, Query query, bool isPlain, Matches& matches) const {
  const RunningClass& running = table_.classOf(request.dependent);
  const bool isTest = table_.definitionOf(request.dependent).isTest();
  const auto take = [&](const auto& candidates, const auto& isMatch) {
    for (const StepNumber candidate : candidates)
      if (isVisible(request, candidate) && isMatch(candidate)) matches.steps.push_back(candidate);
  };
  const auto any = [](StepNumber) { return true; };
  const bool isLocal = request.within == Within::OwnClass || !isTest;
  if (isPlain) {
    const auto hasName = [&](StepNumber candidate) {
      const Definition& definition = table_.definitionOf(candidate);
      return definition.name() == query.name && (!query.isQualified || definition.owner().name == query.owner);
    };
    if (isLocal)
      take(isTest ? running.testsNamed(query.name) : running.configs(), hasName);
    else
      take(exactly(query), any);
    return;
  }
  const std::string text = query.isQualified ? fmt::format("{}.{}", query.owner, query.name) : std::string(query.name);
  Pattern& pattern = context_.patterns.get(text);
  const auto isMatch = [&](StepNumber candidate) { return matchesPattern(pattern, query.isQualified, candidate); };
  if (isLocal) {
    take(isTest ? running.tests() : running.configs(), isMatch);
  } else {
    const auto [known, isNew] = byPattern_.try_emplace(&pattern);
    if (isNew) std::ranges::copy_if(possibleMatchesOf(text), std::back_inserter(known.value()), isMatch);
    take(known->second, any);
  }
  if (pattern.isUndecided() || !pattern.mistake().empty()) matches = {.steps = {}, .badPattern = &pattern};
}

}  // namespace afv::testng
