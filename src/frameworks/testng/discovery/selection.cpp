// Leaves out the steps that group and method filters do not select, as TestNG's `XmlMethodSelector` does.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <deque>
#include <set>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/discovery/discovery.hpp"
#include "frameworks/testng/plan/bad_pattern.hpp"
#include "frameworks/testng/plan/group_index.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {
namespace {

/// Names and patterns, any of which may match.
class NameFilter {
 public:
  void add(const Context& context, Unknowns& unknowns, Assessment& assessment, const Entry& entry) {
    if (!names_.insert(entry.text).second) return;
    hasUnknown_ = hasUnknown_ || !entry.isKnown;
    if (!entry.isKnown || (isPlainName(entry.text) && entry.text.find('.') == std::string_view::npos)) return;
    Pattern& pattern = context.patterns.get(entry.text);
    if (!reportBadFilter(unknowns, assessment, pattern, entry)) patterns_.emplace_back(&pattern, entry);
  }

  /// A pattern can pass the limit of steps on any name that it is tried on.
  void reportUndecided(Unknowns& unknowns, Assessment& assessment) const {
    for (const auto& [pattern, entry] : patterns_) reportBadFilter(unknowns, assessment, *pattern, entry);
  }

  bool empty() const { return names_.empty(); }
  bool hasUnknown() const { return hasUnknown_; }
  bool hasName(std::string_view name) const { return names_.contains(name); }
  bool matches(std::string_view name) const {
    return hasName(name) || std::ranges::any_of(patterns_, [&](const auto& each) { return each.first->matches(name); });
  }
  bool matchesAny(std::span<const std::string_view> names) const {
    return std::ranges::any_of(names, [&](std::string_view name) { return matches(name); });
  }

 private:
  HashSet<std::string_view> names_;
  std::vector<std::pair<Pattern*, Entry>> patterns_;
  bool hasUnknown_ = false;
};

/// The `<methods>` of one `<class>`.
struct MethodFilter {
  const ClassDecl* type = nullptr;
  NameFilter includes;
  NameFilter excludes;
  bool includesSomething = false;
};

class StepSelector {
 public:
  StepSelector(const Context& context, const Matcher& matcher, StepTable& table, Unknowns& unknowns,
               Assessment& assessment)
      : context_(context), matcher_(matcher), table_(table), unknowns_(unknowns), assessment_(assessment) {
    for (const XmlFilter* groups : context.settings.groupFilters) {
      addGroups(includedGroups_, groups->includes);
      addGroups(excludedGroups_, groups->excludes);
    }
    if (!context.settings.suiteTest) return;
    for (const XmlClass& listed : context.settings.suiteTest->classes)
      if (!listed.methods.empty()) addMethodFilter(listed);
  }

  void select() {
    if (!hasGroups() && filters_.empty()) return;
    // The first method to be filtered makes TestNG look for prerequisites. If that is a configuration method, no test
    // is known yet, and none is pulled in.
    const bool filtersConfigFirst = std::ranges::any_of(table_.steps, [](const Step& step) {
      return !step.definition->isTest() && !step.definition->alwaysRun && step.isScheduled();
    });
    if (!includedGroups_.empty() && !filtersConfigFirst) pullInPrerequisites();
    for (StepNumber index = 0; index < table_.steps.size(); ++index) {
      Step& step = table_.steps[index];
      if (!step.isScheduled() || isSelected(index)) continue;
      step.state = Step::State::Deselected;
      step.whyNotRun = NotRunReason::NotSelectedBySuite;
    }
    includedGroups_.reportUndecided(unknowns_, assessment_);
    excludedGroups_.reportUndecided(unknowns_, assessment_);
    for (const MethodFilter& filter : filters_) {
      filter.includes.reportUndecided(unknowns_, assessment_);
      filter.excludes.reportUndecided(unknowns_, assessment_);
    }
  }

 private:
  bool hasGroups() const { return !includedGroups_.empty() || !excludedGroups_.empty(); }

  /// A name that is defined to stand for other groups brings those too.
  void addGroups(NameFilter& filter, std::vector<Entry> pending) {
    while (!pending.empty()) {
      const Entry entry = pending.back();
      pending.pop_back();
      if (filter.hasName(entry.text)) continue;
      filter.add(context_, unknowns_, assessment_, entry);
      for (const XmlGroup& define : context_.settings.definedGroups)
        if (define.name.text == entry.text) pending.insert(pending.end(), define.groups.begin(), define.groups.end());
    }
  }

  void addMethodFilter(const XmlClass& listed) {
    const ClassDecl* type = context_.findClass(listed.name.text, context_.settings.suiteTest->file->path);
    if (!type) return;
    MethodFilter& filter = filters_.emplace_back();
    filter.type = type;
    for (const Entry& entry : listed.methods.excludes) {
      filter.excludes.add(context_, unknowns_, assessment_, entry);
      matchesMethod(*type, entry, "unmatched-exclude");
    }
    for (const Entry& entry : listed.methods.includes) {
      filter.includes.add(context_, unknowns_, assessment_, entry);
      namedMethods_.emplace(type, entry.text);
      if (matchesMethod(*type, entry, "unmatched-include")) filter.includesSomething = true;
    }
    for (const ClassDecl* supertype : reflection::withSupertypes(*type))
      filtersAtOrBelow_[supertype].push_back(&filter);
    filtersAt_[type].push_back(&filter);
  }

  /// Warns, with this code, if the `<include>` or `<exclude>` certainly matches nothing.
  bool matchesMethod(const ClassDecl& type, const Entry& entry, std::string_view code) {
    if (!entry.isKnown || !context_.catalog().methodsNamed(type, entry.text).empty()) return true;
    std::vector<std::string_view> names;
    for (const ClassDecl* supertype : reflection::withSupertypes(type))
      for (const MethodDecl& method : supertype->methods) names.emplace_back(method.name);
    Pattern& pattern = context_.patterns.get(entry.text);
    if (std::ranges::any_of(names, [&](std::string_view name) { return pattern.matches(name); })) return true;
    if (context_.catalog().factsOf(type).partlyKnown || pattern.isUndecided() || !pattern.mistake().empty())
      return false;
    Reporter& reporter = assessment_.reporter();
    if (Diagnostic* diagnostic = reporter.open(code, Severity::Warning, entry.location)) {
      diagnostic->message = fmt::format("\"{}\" matches no method of {}", entry.text, withoutPackage(type.name));
      offerName(*diagnostic, reporter.suggest(entry.text, names), entry.isLiteral);
      diagnostic->cause = type.name;
      addNote(*diagnostic, code == "unmatched-include" ? "TestNG runs nothing for this line, and gives no warning"
                                                       : "this line excludes nothing");
    }
    return false;
  }

  /// A filter can name only the methods that its class declares or inherits.
  bool passes(const MethodFilter& filter, std::string_view name, bool isDeclaredAtOrAbove) const {
    const bool isIncluded =
        filter.includes.empty() || filter.includes.hasUnknown() ||
        (!filter.includesSomething && (hasGroups() || !context_.settings.release.includesByRunningClass())) ||
        (isDeclaredAtOrAbove && filter.includes.matches(name));
    return isIncluded && !(isDeclaredAtOrAbove && filter.excludes.matches(name));
  }

  /// The filters of every class above or below the declaring one apply, whichever class runs the test.
  bool passesMethodFilters(const Definition& test) {
    if (filters_.empty()) return true;
    if (const auto known = passesFilters_.find(&test); known != passesFilters_.end()) return known->second;
    const bool isNameable = !test.owner().outer || context_.settings.release.filtersNestedTests();
    bool passesAll = true;
    for (const MethodFilter* filter : filtersAtOrBelow_[&test.owner()])
      passesAll = passesAll && passes(*filter, test.name(), isNameable);
    for (const ClassDecl* above : reflection::withSupertypes(test.owner()))
      if (above != &test.owner())
        for (const MethodFilter* filter : filtersAt_[above])
          passesAll = passesAll && passes(*filter, test.name(), false);
    return passesFilters_[&test] = passesAll;
  }

  /// In TestNG 6, a group method inherits the groups of its class unless it is told not to.
  std::vector<std::string_view> filteredGroupsOf(StepNumber step) const {
    const Definition& definition = table_.definitionOf(step);
    const Release& release = context_.settings.release;
    if (definition.isTest() || !isGroupKind(definition.kind) || !release.isVersion6()) return table_.groupsOf(step);
    std::vector<std::string_view> groups;
    if (!isSwitchedOff(definition.annotation, "inheritGroups")) groups = definition.ownerFacts->classTest.groups;
    if (release.filtersByGroupsValue())
      groups.insert(groups.end(), definition.forGroups.begin(), definition.forGroups.end());
    else
      for (const Value& value : valuesOf(definition.annotation, "groups")) groups.emplace_back(value.text);
    return groups;
  }

  bool isSelected(StepNumber step) {
    const Definition& definition = table_.definitionOf(step);
    if (!definition.isTest() && (definition.alwaysRun || !hasGroups())) return true;
    const ClassDecl& named = definition.isTest() && context_.settings.release.includesByRunningClass()
                                 ? table_.classOf(step).type()
                                 : definition.owner();
    if (namedMethods_.contains({&named, definition.name()})) return true;
    const auto groups = filteredGroupsOf(step);
    const bool isIncluded =
        includedGroups_.empty() || includedGroups_.hasUnknown() || includedGroups_.matchesAny(groups);
    return isIncluded && !excludedGroups_.matchesAny(groups) &&
           (!definition.isTest() || passesMethodFilters(definition));
  }

  /// Selects the groups and methods that the selected tests depend on, and so on.
  void pullInPrerequisites() {
    GroupIndex groups(context_, table_);
    std::vector<StepNumber> found;
    std::vector<bool> isFound(table_.steps.size());
    const auto add = [&](StepNumber step) {
      if (!isFound[step]) found.push_back(step);
      isFound[step] = true;
    };
    for (const RunningClass& running : table_.classes)
      for (const StepNumber test : running.tests())
        if (isSelected(test)) add(test);
    while (!found.empty()) {
      const StepNumber step = found.back();
      found.pop_back();
      const Definition& test = table_.definitionOf(step);
      namedMethods_.emplace(&test.owner(), test.name());
      for (const Entry& entry : test.neededMethods) {
        const Query query = queryOf(entry);
        if (const auto named = matcher_.exactly(query); query.isQualified && !named.empty()) add(named.front());
      }
      for (const Entry* entry : groups.neededBy(step)) {
        if (includedGroups_.hasName(entry->text)) continue;
        includedGroups_.add(context_, unknowns_, assessment_, *entry);
        for (const uint32_t group : groups.matching(*entry)) std::ranges::for_each(groups.membersOf(group), add);
      }
    }
  }

  const Context& context_;
  const Matcher& matcher_;
  StepTable& table_;
  Unknowns& unknowns_;
  Assessment& assessment_;
  NameFilter includedGroups_;
  NameFilter excludedGroups_;
  std::deque<MethodFilter> filters_;
  std::set<std::pair<const ClassDecl*, std::string_view>> namedMethods_;  ///< Selected whatever else is said.
  HashMap<const ClassDecl*, std::vector<const MethodFilter*>> filtersAt_;
  HashMap<const ClassDecl*, std::vector<const MethodFilter*>> filtersAtOrBelow_;
  HashMap<const Definition*, bool> passesFilters_;
};

}  // namespace

void selectSteps(const Context& context, const Matcher& matcher, StepTable& table, Unknowns& unknowns,
                 Assessment& assessment) {
  StepSelector(context, matcher, table, unknowns, assessment).select();
}

}  // namespace afv::testng
