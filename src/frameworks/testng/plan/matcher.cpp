#include "frameworks/testng/plan/matcher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/plan/stages.hpp"

namespace afv::testng {
namespace {

graph::Adjacency hashTests(const Plan& plan) {
  const auto buckets = static_cast<uint32_t>(plan.steps.size() + 1);
  std::vector<graph::Arc> tests;
  tests.reserve(plan.steps.size());
  for (const RunningClass& running : plan.classes)
    for (const StepIndex test : running.tests()) tests.push_back({plan.definitionOf(test).nameHash % buckets, test});
  return {buckets, tests};
}

}  // namespace

Query queryOf(const Entry& entry) {
  if (entry.owner) return {entry.owner->name, entry.text, true};
  const size_t dot = entry.text.rfind('.');
  if (dot == std::string_view::npos) return {{}, entry.text, false};
  return {entry.text.substr(0, dot), entry.text.substr(dot + 1), true};
}

Matcher::Matches Matcher::find(StepIndex dependent, const Entry& entry, Pool pool, Sight sight) {
  Matches matches;
  if (!entry.isKnown) return matches;
  const Search search{dependent, pool, sight};
  Query query = queryOf(entry);
  collect(search, query, entry.owner || isPlainName(entry.text), matches);
  if (!matches.steps.empty() || matches.badPattern || !query.isQualified) return matches;
  // A configuration method is sorted before it knows which class runs it.
  const Definition& definition = plan_.definitionOf(dependent);
  query.owner = definition.isTest() ? plan_.classOf(dependent).type().name : definition.owner().name;
  // TestNG does not escape this name, so that of a nested class matches nothing.
  if (query.owner.find('$') != std::string_view::npos) return matches;
  collect(search, query, isPlainName(query.name), matches);
  matches.fellBack = true;
  return matches;
}

std::span<const StepIndex> Matcher::exactly(Query query) {
  const auto ownerOf = [&](StepIndex step) { return std::string_view(plan_.definitionOf(step).owner().name); };
  TestIndex& index = plan_.index;
  const auto [known, isNew] = index.byName.try_emplace(query.name);
  std::vector<StepIndex>& named = known.value();
  if (isNew) {
    if (!index.byHash) index.byHash = hashTests(plan_);
    for (const StepIndex test : (*index.byHash)[hashOfName(query.name) % index.byHash->size()])
      if (plan_.definitionOf(test).name() == query.name) named.push_back(test);
    std::ranges::sort(named, {}, [&](StepIndex test) { return std::pair(ownerOf(test), test); });
  }
  if (query.isQualified) return std::ranges::equal_range(named, query.owner, {}, ownerOf);
  return named;
}

bool Matcher::isVisible(const Search& search, StepIndex candidate) const {
  const Release& release = plan_.context.release;
  if (search.sight == Sight::All) return candidate != search.dependent;
  if (!plan_.steps[candidate].isScheduled() || (candidate == search.dependent && release.schedulesPatterns()))
    return false;
  const Definition& definition = plan_.definitionOf(candidate);
  if (!definition.isTest()) return definition.kind == plan_.definitionOf(search.dependent).kind;
  return !(definition.owner().outer && release.hidesNestedTests());
}

bool Matcher::matchesPattern(Pattern& pattern, bool isQualified, StepIndex candidate) {
  const Definition& definition = plan_.definitionOf(candidate);
  if (!isQualified) return pattern.matches(definition.name());
  if (!pattern.mayStartWith(definition.home->type->name)) return false;
  qualifiedName_.assign(definition.owner().name).append(".").append(definition.name());
  return pattern.matches(qualifiedName_);
}

void Matcher::collect(const Search& search, Query query, bool isPlain, Matches& matches) {
  const RunningClass& running = plan_.classOf(search.dependent);
  const bool isTest = plan_.definitionOf(search.dependent).isTest();
  const auto take = [&](const auto& candidates, const auto& isMatch) {
    for (const StepIndex candidate : candidates)
      if (isVisible(search, candidate) && isMatch(candidate)) matches.steps.push_back(candidate);
  };
  const auto any = [](StepIndex) { return true; };
  const bool isLocal = search.pool == Pool::OwnClass || !isTest;
  if (isPlain) {
    const auto hasName = [&](StepIndex candidate) {
      const Definition& definition = plan_.definitionOf(candidate);
      return definition.name() == query.name && (!query.isQualified || definition.owner().name == query.owner);
    };
    if (isLocal)
      take(isTest ? running.testsNamed(query.name) : running.configs(), hasName);
    else
      take(exactly(query), any);
    return;
  }
  Pattern& pattern = plan_.context.patterns.get(query.isQualified ? fmt::format("{}.{}", query.owner, query.name)
                                                                  : std::string(query.name));
  const auto isMatch = [&](StepIndex candidate) { return matchesPattern(pattern, query.isQualified, candidate); };
  if (isLocal) {
    take(isTest ? running.tests() : running.configs(), isMatch);
  } else {
    const auto [known, isNew] = plan_.index.byPattern.try_emplace(&pattern);
    if (isNew)
      for (const RunningClass& other : plan_.classes)
        std::ranges::copy_if(other.tests(), std::back_inserter(known.value()), isMatch);
    take(known->second, any);
  }
  if (pattern.isUndecided() || !pattern.mistake().empty()) matches = {.steps = {}, .badPattern = &pattern};
}

GroupIndex::GroupIndex(Plan& plan) : plan_(plan) {
  for (const RunningClass& running : plan.classes) {
    for (const StepIndex test : running.tests()) {
      for (const std::string_view group : plan.groupsOf(test)) {
        const auto [known, isNew] = indexOf_.emplace(group, static_cast<uint32_t>(names_.size()));
        if (isNew) {
          names_.push_back(group);
          members_.emplace_back();
        }
        members_[known->second].push_back(test);
      }
    }
  }
  if (!plan.xml) return;
  if (plan.context.release.losesGroupDependencies() && (plan.xml->hasRun || !plan.xml->defines.empty())) return;
  for (const XmlGroup& group : plan.xml->dependencies) xmlDependencies_.emplace(group.name.text, &group);
}

std::span<const uint32_t> GroupIndex::matching(const Entry& entry) {
  if (const auto known = matching_.find(entry.text); known != matching_.end()) return known->second;
  std::vector<uint32_t>& groups = matching_[entry.text];
  const bool isPlain = isPlainName(entry.text, Dollar::Anchor);
  // A constant that is unknown still equals itself.
  if (!entry.isKnown || (isPlain && entry.text.find('.') == std::string_view::npos)) {
    if (const auto same = indexOf_.find(entry.text); same != indexOf_.end()) groups.push_back(same->second);
  } else if (isPlain) {
    groups = matchingDots(entry.text);
  } else {
    Pattern& pattern = plan_.context.patterns.get(entry.text, Dollar::Anchor);
    for (uint32_t group = 0; group < names_.size(); ++group)
      if (pattern.matches(names_[group])) groups.push_back(group);
  }
  return groups;
}

/// A dot stands for any letter. Dotted names are common, and trying each on every group would be quadratic.
std::vector<uint32_t> GroupIndex::matchingDots(std::string_view text) {
  const auto withDots = [&](std::string name) {
    for (size_t i = 0; i < text.size(); ++i)
      if (text[i] == '.') name[i] = '.';
    return name;
  };
  const auto [known, isNew] = byDots_.try_emplace(withDots(std::string(text.size(), ' ')));
  for (uint32_t group = 0; isNew && group < names_.size(); ++group)
    if (names_[group].size() == text.size()) known.value()[withDots(std::string(names_[group]))].push_back(group);
  return known.value()[std::string(text)];
}

std::vector<const Entry*> GroupIndex::neededBy(StepIndex test) const {
  std::vector<const Entry*> entries;
  for (const Entry& entry : plan_.definitionOf(test).neededGroups) entries.push_back(&entry);
  if (xmlDependencies_.empty()) return entries;
  for (const std::string_view group : plan_.groupsOf(test))
    if (const auto known = xmlDependencies_.find(group); known != xmlDependencies_.end())
      for (const Entry& entry : known->second->groups) entries.push_back(&entry);
  return entries;
}

bool reportBadPattern(Plan& plan, const Pattern& pattern, const Entry& entry, Culprit culprit) {
  if (pattern.isUndecided()) {
    plan.doubt(fmt::format("What the pattern \"{}\" matches is unknown.", entry.text));
    if (!culprit.method) plan.hiddenTests = fmt::format("what \"{}\" selects is unknown", entry.text);
    if (Diagnostic* diagnostic =
            plan.context.reporter.open("limit-exceeded", Severity::Warning, entry.location, culprit))
      diagnostic->message = fmt::format(
          "what \"{}\" matches is unknown: it passes the limit of 100,000 steps for a match, or has syntax that only "
          "Java reads",
          entry.text);
    return true;
  }
  if (pattern.mistake().empty()) return false;
  const Value* enabled = culprit.method ? valueOf(findTestng(culprit.method->annotations, "Test"), "enabled") : nullptr;
  const std::string_view doubt = enabled && enabled->kind == Value::Kind::Unknown ? "the test may be disabled" : "";
  if (Diagnostic* diagnostic = plan.refuse("invalid-regex", doubt, entry.location, culprit)) {
    diagnostic->message = fmt::format("\"{}\" is not a regular expression: {}", entry.text, pattern.mistake());
    addNote(*diagnostic, "TestNG reads this name as a pattern, and refuses the whole run");
  }
  return true;
}

}  // namespace afv::testng
