// Warns of group filters and `<test>`s that select nothing, which TestNG takes without a word.

#include "frameworks/testng/checks/idle_filters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <span>

#include "support/containers.hpp"

namespace afv::testng {
namespace {

/// Whether tests or groups may take part that the sources do not show.
bool isOpenRun(const TestngPlan& plan) {
  const Unknowns& unknowns = plan.unknowns;
  return !unknowns.hiddenTests.empty() || !unknowns.hiddenGroups.empty() || !unknowns.hiddenChanges.empty() ||
         unknowns.hasFactory || plan.context.settings.options.runsJUnit || plan.assessment.isRefused();
}

bool mayMatchGroup(const Context& context, const Entry& entry, std::span<const std::string_view> groups) {
  if (!entry.isKnown || std::ranges::binary_search(groups, entry.text) || (!groups.empty() && groups.front().empty()))
    return true;
  Pattern& pattern = context.patterns.get(entry.text);
  return std::ranges::any_of(groups, [&](std::string_view group) { return pattern.matches(group); }) ||
         pattern.isUndecided() || !pattern.mistake().empty();
}

/// A group such as "broken" is excluded before any test is put there, and is empty while all is well.
bool isExcludedInAdvance(std::string_view group) {
  constexpr auto words = std::to_array<std::string_view>({"broken", "bug", "disable", "exclude", "fail", "flak",
                                                          "ignore", "issue", "manual", "pending", "progress",
                                                          "quarantine", "skip", "todo", "unstable", "wip"});
  const auto lowerCase = [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); };
  return std::ranges::any_of(
      words, [&](std::string_view word) { return !std::ranges::search(group, word, {}, lowerCase).empty(); });
}

/// A build names JUnit's tags and categories in the same place as TestNG's groups.
bool hasGroupsOfJUnit(const Declarations& declarations) {
  const auto isTagged = [](const auto& holder) {
    return findAnnotation(holder.annotations, "org.junit.jupiter.api.Tag") ||
           findAnnotation(holder.annotations, "org.junit.experimental.categories.Category");
  };
  return std::ranges::any_of(declarations.classes, [&](const auto& type) {
    return isTagged(*type) || std::ranges::any_of(type->methods, isTagged);
  });
}

std::vector<std::string_view> groupsInRun(const StepTable& table) {
  std::set<std::string_view> groups;
  for (StepNumber step = 0; step < table.steps.size(); ++step) {
    for (const std::string_view group : table.groupsOf(step)) groups.insert(group);
    groups.insert(table.definitionOf(step).forGroups.begin(), table.definitionOf(step).forGroups.end());
  }
  return {groups.begin(), groups.end()};
}

/// The entries that the suite's files have in these lists, with the members of those that a `<define>` names. Such a
/// name itself is left out.
std::vector<const Entry*> groupsOfSuiteFilter(const RunSettings& settings, std::vector<Entry> XmlFilter::* list,
                                              bool isReplacedByBuild) {
  std::vector<const Entry*> pending;
  if (!settings.suiteTest) return pending;
  for (const Entry& entry : settings.suiteTest->groups.*list) pending.push_back(&entry);
  if (!isReplacedByBuild)
    for (const Entry& entry : settings.suite->files.front().groups.*list) pending.push_back(&entry);
  std::vector<const Entry*> entries;
  HashSet<const XmlGroup*> expanded;
  while (!pending.empty()) {
    const Entry* entry = pending.back();
    pending.pop_back();
    const auto define = std::ranges::find(settings.definedGroups, entry->text, [](auto& it) { return it.name.text; });
    if (define == settings.definedGroups.end())
      entries.push_back(entry);
    else if (expanded.insert(&*define).second)
      for (const Entry& member : define->groups) pending.push_back(&member);
  }
  return entries;
}

}  // namespace

void IdleFilters::add(const TestngPlan& plan) {
  const RunSettings& settings = plan.context.settings;
  const bool isOpen = isOpenRun(plan);
  isAnyOpen_ = isAnyOpen_ || isOpen;
  if (!settings.suiteTest) return;
  addIncludedGroups(plan, isOpen);
  append(excluded_, groupsOfSuiteFilter(settings, &XmlFilter::excludes, false));
  const auto runs = [](const Step& step) { return step.definition->isTest() && step.state == Step::State::Runs; };
  if (isOpen || std::ranges::any_of(plan.table.steps, runs))
    runsSomething_ = true;
  else
    addEmptyTest(plan);
}

void IdleFilters::addIncludedGroups(const TestngPlan& plan, bool isOpen) {
  const RunSettings& settings = plan.context.settings;
  const std::vector<const Entry*> entries =
      groupsOfSuiteFilter(settings, &XmlFilter::includes, settings.task && !settings.task->groups.empty());
  if (entries.empty()) return;
  const std::vector<std::string_view> groups = groupsInRun(plan.table);
  for (const Entry* entry : entries) {
    IncludedGroup& included = included_[entry];
    included.isMatched = included.isMatched || isOpen || mayMatchGroup(plan.context, *entry, groups);
    if (!included.isMatched && included.groupsOfRun.empty()) included.groupsOfRun = groups;
  }
}

void IdleFilters::addEmptyTest(const TestngPlan& plan) {
  const RunSettings& settings = plan.context.settings;
  const std::vector<Step>& steps = plan.table.steps;
  const auto isTest = [](const Step& step) { return step.definition->isTest(); };
  const auto isDropped = [&](const Step& step) { return isTest(step) && step.state == Step::State::Deselected; };
  EmptyTest empty{settings.suiteTest, "all its tests are disabled"};
  if (std::ranges::any_of(steps, isDropped)) {
    empty.why = "its filters leave out every test";
    empty.isMeant = !settings.groupFilters.back()->empty();
    if (settings.task && !settings.task->includedNames.empty()) return;
  } else if (std::ranges::none_of(steps, isTest)) {
    // A <test> may be there only to set the suite up, or to tear it down.
    if (std::ranges::any_of(steps, [](const Step& step) { return spansClasses(step.definition->kind); })) return;
    empty.isMeant = settings.suiteTest->hasClassesInComments;
    empty.why =
        settings.suiteTest->classes.empty() ? "it lists no class" : "none of its classes has a test that can run";
  }
  emptyTests_.push_back(empty);
}

void IdleFilters::report(const Context& context) {
  reportIncludedGroups(context);
  reportExcludedGroups(context);
  reportGroupsOfBuild(context);
  reportEmptyTests();
}

void IdleFilters::reportIncludedGroups(const Context& context) {
  for (const auto& [entry, included] : included_) {
    if (included.isMatched) continue;
    Diagnostic* diagnostic = reporter_.open("unmatched-group", Severity::Warning, entry->location);
    if (!diagnostic) continue;
    const std::span<const ClassDecl* const> holders = context.inventory.holdersOf(entry->text);
    diagnostic->message = fmt::format("no test {}is in the included group \"{}\"",
                                      holders.empty() ? "" : "of the listed classes ", entry->text);
    diagnostic->cause = entry->text;
    if (holders.empty())
      offerName(*diagnostic, reporter_.suggest(entry->text, included.groupsOfRun), entry->isLiteral);
    else
      addNote(*diagnostic, fmt::format("{} has one, but is not listed", withoutPackage(holders.front()->name)),
              {holders.front()->file, holders.front()->nameSpan});
    addNote(*diagnostic, "TestNG runs nothing for this line, and gives no warning");
  }
}

/// Suites share their excluded groups, so one need only be somewhere in the project.
void IdleFilters::reportExcludedGroups(const Context& context) {
  if (isAnyOpen_) return;
  dropRepeats(excluded_);
  for (const Entry* entry : excluded_) {
    const std::span<const std::string_view> groups = context.inventory.groupNames();
    if (mayMatchGroup(context, *entry, groups)) continue;
    const std::string_view nearest = reporter_.suggest(entry->text, groups);
    if (nearest.empty() && isExcludedInAdvance(entry->text)) continue;
    Diagnostic* diagnostic = reporter_.open("unmatched-exclude", Severity::Warning, entry->location);
    if (!diagnostic) continue;
    diagnostic->message = fmt::format("no test is in the excluded group \"{}\"", entry->text);
    diagnostic->cause = entry->text;
    offerName(*diagnostic, nearest, entry->isLiteral);
    addNote(*diagnostic, "this line excludes nothing");
  }
}

/// Modules share these settings, so a group need only be somewhere in the project.
void IdleFilters::reportGroupsOfBuild(const Context& context) {
  const TestTask* task = context.settings.task;
  if (!task || isAnyOpen_) return;
  for (const std::vector<std::string>* list : {&task->groups, &task->excludedGroups}) {
    const bool isIncluded = list == &task->groups;
    for (const std::string& name : *list) {
      const std::span<const std::string_view> groups = context.inventory.groupNames();
      if (name.find_first_of(" !&|($") != std::string::npos || mayMatchGroup(context, {name}, groups)) continue;
      std::string_view nearest = reporter_.suggest(name, groups);
      if (std::ranges::count(*list, nearest) > 0) nearest = {};  // Whoever lists both has not misspelt one.
      if ((!isIncluded && nearest.empty()) || hasGroupsOfJUnit(context.inventory.declarations())) continue;
      lacksSharedGroup_ = true;
      const BuildPlace& place = task->placeOfGroup(name, isIncluded);
      Diagnostic missing{.code = isIncluded ? "unmatched-group" : "unmatched-exclude",
                         .severity = Severity::Warning,
                         .message = fmt::format("no test is in the group \"{}\", which the build {}", name,
                                                isIncluded ? "includes" : "excludes"),
                         .file = place.file.empty() ? context.settings.module->buildFile : place.file,
                         .span = place.span,
                         .cause = name};
      offerName(missing, nearest, false);
      reporter_.add(std::move(missing), {});
    }
  }
}

/// Whether one of its lines has a finding already, which is then the cause.
bool IdleFilters::isExplained(const XmlTest& test) const {
  const auto hasFinding = [&](const Entry& entry) { return reporter_.hasFindingAt(entry.location); };
  const auto isIdlePackage = [&](const XmlPackage& package) { return hasFinding(package.name); };
  const auto hasIdleInclude = [&](const XmlClass& it) { return std::ranges::any_of(it.methods.includes, hasFinding); };
  const auto hasIdleMember = [&](const XmlGroup& define) { return std::ranges::any_of(define.groups, hasFinding); };
  return lacksSharedGroup_ || std::ranges::any_of(test.groups.includes, hasFinding) ||
         std::ranges::any_of(test.file->groups.includes, hasFinding) ||
         std::ranges::any_of(test.defines, hasIdleMember) || std::ranges::any_of(test.packages, isIdlePackage) ||
         std::ranges::any_of(test.file->packages, isIdlePackage) || std::ranges::any_of(test.classes, hasIdleInclude);
}

void IdleFilters::reportEmptyTests() {
  for (const auto& [test, why, isMeant] : emptyTests_) {
    if ((isMeant && runsSomething_) || isExplained(*test)) continue;
    if (Diagnostic* diagnostic = reporter_.open("empty-test", Severity::Warning, test->name.location)) {
      diagnostic->message = fmt::format("the <test> \"{}\" runs nothing: {}", test->name.text, why);
      diagnostic->cause = test->file->path;
    }
  }
}

}  // namespace afv::testng
