#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/stages.hpp"

namespace afv::testng {
namespace {

/// Names and patterns, any of which may match.
class NameFilter {
 public:
  void add(Plan& plan, const Entry& entry) {
    if (!names_.insert(entry.text).second) return;
    hasUnknown_ = hasUnknown_ || !entry.isKnown;
    if (!entry.isKnown || (isPlainName(entry.text) && entry.text.find('.') == std::string_view::npos)) return;
    Pattern& pattern = plan.context.patterns.get(entry.text);
    if (!reportBadPattern(plan, pattern, entry)) patterns_.emplace_back(&pattern, entry);
  }

  /// A pattern can pass the limit of steps on any name that it is tried on.
  void reportUndecided(Plan& plan) const {
    for (const auto& [pattern, entry] : patterns_) reportBadPattern(plan, *pattern, entry);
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

class Selector {
 public:
  explicit Selector(Plan& plan) : plan_(plan) {
    // A child suite runs with the groups of the outermost one in place of its own.
    const SuiteFile* outermost = plan.xml->file;
    while (outermost->parent) outermost = outermost->parent;
    for (const XmlFilter* groups : {&plan.xml->groups, &outermost->groups}) {
      addGroups(includedGroups_, groups->includes);
      addGroups(excludedGroups_, groups->excludes);
    }
    for (const XmlClass& listed : plan.xml->classes)
      if (!listed.methods.empty()) addMethodFilter(listed);
  }

  void select() {
    if (!hasGroups() && filters_.empty()) return;
    // The first method to be filtered makes TestNG look for prerequisites. If that is a configuration method, no test
    // is known yet, and none is pulled in.
    const bool filtersConfigFirst = std::ranges::any_of(plan_.steps, [](const Step& step) {
      return !step.definition->isTest() && !step.definition->alwaysRun && step.isScheduled();
    });
    if (!includedGroups_.empty() && !filtersConfigFirst) pullInPrerequisites();
    for (StepIndex index = 0; index < plan_.steps.size(); ++index) {
      Step& step = plan_.steps[index];
      if (!step.isScheduled() || isSelected(index)) continue;
      step.state = Step::State::Deselected;
      step.whyNotRun = NotRunReason::NotSelectedBySuite;
    }
    includedGroups_.reportUndecided(plan_);
    excludedGroups_.reportUndecided(plan_);
    for (const MethodFilter& filter : filters_) {
      filter.includes.reportUndecided(plan_);
      filter.excludes.reportUndecided(plan_);
    }
  }

 private:
  bool hasGroups() const { return !includedGroups_.empty() || !excludedGroups_.empty(); }

  void addGroups(NameFilter& filter, std::vector<Entry> pending) {
    while (!pending.empty()) {
      const Entry entry = pending.back();
      pending.pop_back();
      if (filter.hasName(entry.text)) continue;
      filter.add(plan_, entry);
      for (const XmlGroup& define : plan_.xml->defines)
        if (define.name.text == entry.text) pending.insert(pending.end(), define.groups.begin(), define.groups.end());
    }
  }

  void addMethodFilter(const XmlClass& listed) {
    const ClassDecl* type =
        reflection::findClass(plan_.context.inventory.declarations(), listed.name.text, plan_.xml->file->path);
    if (!type) return;
    MethodFilter& filter = filters_.emplace_back();
    filter.type = type;
    for (const Entry& entry : listed.methods.excludes) filter.excludes.add(plan_, entry);
    for (const Entry& entry : listed.methods.includes) {
      filter.includes.add(plan_, entry);
      namedMethods_.emplace(type, entry.text);
      if (matchesMethod(*type, entry)) filter.includesSomething = true;
    }
    for (const ClassDecl* supertype : reflection::withSupertypes(*type))
      filtersAtOrBelow_[supertype].push_back(&filter);
    filtersAt_[type].push_back(&filter);
  }

  bool matchesMethod(const ClassDecl& type, const Entry& include) {
    if (!include.isKnown || !plan_.catalog.methodsNamed(type, include.text).empty()) return true;
    std::vector<std::string_view> names;
    for (const ClassDecl* supertype : reflection::withSupertypes(type))
      for (const MethodDecl& method : supertype->methods) names.emplace_back(method.name);
    Pattern& pattern = plan_.context.patterns.get(include.text);
    if (std::ranges::any_of(names, [&](std::string_view name) { return pattern.matches(name); })) return true;
    if (plan_.catalog.factsOf(type).gap || pattern.isUndecided() || !pattern.mistake().empty()) return false;
    Reporter& reporter = plan_.context.reporter;
    if (Diagnostic* diagnostic = reporter.open("unmatched-include", Severity::Warning, include.location)) {
      diagnostic->message = fmt::format("\"{}\" matches no method of {}", include.text, withoutPackage(type.name));
      offerName(*diagnostic, reporter.suggest(include.text, names), include.isLiteral);
      addNote(*diagnostic, "TestNG runs nothing for this line, and does not complain");
    }
    return false;
  }

  bool passes(const MethodFilter& filter, std::string_view name, bool isDeclaredAtOrAbove) const {
    const bool isIncluded = filter.includes.empty() || filter.includes.hasUnknown() ||
                            (!filter.includesSomething && hasGroups()) ||
                            (isDeclaredAtOrAbove && filter.includes.matches(name));
    return isIncluded && !(isDeclaredAtOrAbove && filter.excludes.matches(name));
  }

  /// The filters of every class above or below the declaring one apply, whichever class runs the test.
  bool passesMethodFilters(const Definition& test) {
    if (filters_.empty()) return true;
    if (const auto known = passesFilters_.find(&test); known != passesFilters_.end()) return known->second;
    bool passesAll = true;
    for (const MethodFilter* filter : filtersAtOrBelow_[&test.owner()])
      passesAll = passesAll && passes(*filter, test.name(), true);
    for (const ClassDecl* above : reflection::withSupertypes(test.owner()))
      if (above != &test.owner())
        for (const MethodFilter* filter : filtersAt_[above])
          passesAll = passesAll && passes(*filter, test.name(), false);
    return passesFilters_[&test] = passesAll;
  }

  bool isSelected(StepIndex step) {
    const Definition& definition = plan_.definitionOf(step);
    if (!definition.isTest() && (definition.alwaysRun || !hasGroups())) return true;
    const ClassDecl& named = definition.isTest() ? plan_.classOf(step).type() : definition.owner();
    if (namedMethods_.contains({&named, definition.name()})) return true;
    const auto groups = plan_.groupsOf(step);
    const bool isIncluded =
        includedGroups_.empty() || includedGroups_.hasUnknown() || includedGroups_.matchesAny(groups);
    return isIncluded && !excludedGroups_.matchesAny(groups) &&
           (!definition.isTest() || passesMethodFilters(definition));
  }

  void pullInPrerequisites() {
    Matcher matcher(plan_);
    GroupIndex groups(plan_);
    std::vector<StepIndex> found;
    std::vector<bool> isFound(plan_.steps.size());
    const auto add = [&](StepIndex step) {
      if (!isFound[step]) found.push_back(step);
      isFound[step] = true;
    };
    for (const RunningClass& running : plan_.classes)
      for (const StepIndex test : running.tests())
        if (isSelected(test)) add(test);
    while (!found.empty()) {
      const StepIndex step = found.back();
      found.pop_back();
      const Definition& test = plan_.definitionOf(step);
      namedMethods_.emplace(&test.owner(), test.name());
      for (const Entry& entry : test.neededMethods)
        if (const auto named = matcher.exactly(queryOf(entry)); queryOf(entry).isQualified && !named.empty())
          add(named.front());
      for (const Entry* entry : groups.neededBy(step)) {
        if (includedGroups_.hasName(entry->text)) continue;
        includedGroups_.add(plan_, *entry);
        for (const uint32_t group : groups.matching(*entry)) std::ranges::for_each(groups.membersOf(group), add);
      }
    }
  }

  Plan& plan_;
  NameFilter includedGroups_;
  NameFilter excludedGroups_;
  std::deque<MethodFilter> filters_;
  std::set<std::pair<const ClassDecl*, std::string_view>> namedMethods_;  ///< Selected whatever else is said.
  HashMap<const ClassDecl*, std::vector<const MethodFilter*>> filtersAt_;
  HashMap<const ClassDecl*, std::vector<const MethodFilter*>> filtersAtOrBelow_;
  HashMap<const Definition*, bool> passesFilters_;
};

}  // namespace

void selectSteps(Plan& plan) { Selector(plan).select(); }

}  // namespace afv::testng
