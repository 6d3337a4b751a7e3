// Links each step to those that its `dependsOnMethods` names, as TestNG's `MethodHelper.topologicalSort` does before it
// sorts.

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/links/links.hpp"
#include "frameworks/testng/links/misleading_match.hpp"
#include "frameworks/testng/links/missing_target.hpp"
#include "frameworks/testng/plan/bad_pattern.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {
namespace {

using Within = Matcher::Within;
using Candidates = Matcher::Candidates;

class MethodLinker {
 public:
  MethodLinker(const Context& context, const StepTable& table, const Matcher& matcher, const Unknowns& unknowns,
               Dependencies& dependencies, Assessment& assessment)
      : context_(context),
        table_(table),
        matcher_(matcher),
        unknowns_(unknowns),
        dependencies_(dependencies),
        assessment_(assessment) {}

  void link(StepNumber step) {
    if (table_.steps[step].isScheduled())
      linkScheduled(step);
    else
      linkDropped(step);
  }

 private:
  void addLinks(std::span<const StepNumber> prerequisites, MethodLink link) {
    for (const StepNumber prerequisite : prerequisites) {
      link.from = prerequisite;
      dependencies_.links.push_back(link);
    }
  }

  const Release& release() const { return context_.settings.release; }

  /// The matches that this release finds.
  Matcher::Matches find(StepNumber step, const Entry& entry, Within within) const {
    Matcher::Matches matches = matcher_.find(step, entry, within);
    const bool fallsBack =
        table_.definitionOf(step).isTest() ? release().triesRunningClass() : release().triesDeclaringClass();
    return matches.fellBack && !fallsBack ? Matcher::Matches() : std::move(matches);
  }

  bool ignoresMisses(const Definition& definition) const {
    return definition.isTest() && definition.ignoresMissing && !release().refusesIgnoredMisses();
  }

  /// Adds the matches in all classes for the first sort, unless that would link too many copies of a test pairwise.
  bool sortAcrossPlan(StepNumber step, const Entry& entry) {
    constexpr size_t mostCopies = 200;
    if (!release().sortsWithinClass() && matcher_.exactly(queryOf(entry)).size() > mostCopies) {
      assessment_.doubt(fmt::format("So many classes inherit {} that the order of TestNG {} can only be estimated.",
                                    entry.text, release().version()));
      return false;
    }
    addLinks(find(step, entry, Within::WholePlan).steps,
             {.to = step, .entry = &entry, .isDrawn = false, .isSorted = true});
    return true;
  }

  /// TestNG sorts by the matches in the step's own class. If one entry has none there, it matches them all anew across
  /// the plan, unless the step excuses missing dependencies. Old releases always match across the plan.
  void linkScheduled(StepNumber step) {
    const Definition& definition = table_.definitionOf(step);
    const auto& entries = definition.neededMethods;
    const bool isLenient = definition.isTest() && (definition.alwaysRun || definition.ignoresMissing);
    own_.clear();
    for (const Entry& entry : entries) own_.push_back(find(step, entry, Within::OwnClass));
    const auto isMiss = [](const Matcher::Matches& matches) { return matches.steps.empty(); };
    const bool sortsAcrossPlan =
        (definition.isTest() && !release().sortsWithinClass()) || (!isLenient && std::ranges::any_of(own_, isMiss));
    std::vector<const Entry*> misses;
    bool hasMatch = false;
    for (size_t i = 0; i < entries.size(); ++i) {
      const Entry& entry = entries[i];
      if (entry.isAmbiguous) reportAmbiguous(context_, table_, assessment_, step, entry);
      Matcher::Matches matches = std::move(own_[i]);
      const bool isLocal = !isMiss(matches);
      if (!isLocal) matches = find(step, entry, Within::WholePlan);
      // What is drawn is the nearest match, and what is sorted by may be others.
      const bool isSorted = isLocal ? !(sortsAcrossPlan && sortAcrossPlan(step, entry)) : sortsAcrossPlan;
      addLinks(matches.steps, {.to = step, .entry = &entry, .isSorted = isSorted});
      if (matches.badPattern && reportBadPattern(assessment_, *matches.badPattern, entry, table_.culprit(step))) {
        dependencies_.unmatched.push_back({step, &entry, matches.badPattern->isUndecided()});
      } else if (!isMiss(matches)) {
        hasMatch = true;
        judgeMatch(step, entry, matches);
      } else if (!isLenient || !linkByExactName(step, entry)) {
        misses.push_back(&entry);
      }
    }
    const bool mayMatch = hasMatch || !std::ranges::all_of(entries, &Entry::isKnown);
    for (const Entry* entry : misses) judgeMiss(step, *entry, mayMatch);
  }

  /// The scheduler sees what the matcher cannot: the test itself, and those of nested classes.
  bool linkByExactName(StepNumber step, const Entry& entry) {
    Query query = queryOf(entry);
    if (!query.isQualified || !release().triesRunningClass()) return false;
    std::vector<StepNumber> named;
    for (const std::string_view owner : {query.owner, std::string_view(table_.classOf(step).type().name)}) {
      query.owner = owner;
      if (named.empty())
        std::ranges::copy_if(matcher_.exactly(query), std::back_inserter(named),
                             [&](StepNumber other) { return table_.steps[other].isScheduled(); });
    }
    const auto isElsewhere = [&](StepNumber other) {
      return table_.steps[other].classIndex != table_.steps[step].classIndex;
    };
    if (!std::ranges::all_of(named, isElsewhere)) std::erase_if(named, isElsewhere);
    addLinks(named, {.to = step, .entry = &entry});
    return !named.empty();
  }

  /// Reports a match that is not what its author meant, or that this release cannot schedule.
  void judgeMatch(StepNumber step, const Entry& entry, const Matcher::Matches& matches) {
    const Definition& definition = table_.definitionOf(step);
    if (!definition.isTest()) return;
    const bool hasScheduler = release().scheduling() != Scheduling::TwoLists;
    if (hasScheduler && release().wantsSameInstance()) judgeInstance(step, entry);
    if (entry.owner) return;
    const Query query = queryOf(entry);
    if (matches.fellBack && (query.name == "*" || query.name == "+") && !query.owner.empty())
      reportWholeClass(table_, assessment_.reporter(), step, entry, query);
    const auto isOwn = [&](StepNumber other) {
      return table_.steps[other].isScheduled() && &table_.definitionOf(other).owner() == &table_.classOf(step).type();
    };
    const bool isExact =
        (query.isQualified || release().schedulesBareNames()) &&
        (isPlainName(entry.text) ||
         (release().triesRunningClass() && std::ranges::any_of(table_.classOf(step).testsNamed(query.name), isOwn)));
    const bool isCycle = std::ranges::count(matches.steps, step) > 0;
    if (!isExact && !isCycle && hasScheduler && !release().schedulesPatterns() && !ignoresMisses(definition))
      reportUnschedulable(context_.settings, table_, assessment_, step, entry, matches.steps);
  }

  /// Old releases want a test of the dependent's declaring class, or of a class below that, on the same instance.
  void judgeInstance(StepNumber step, const Entry& entry) {
    const Query query = queryOf(entry);
    if (!query.isQualified) return;
    const auto isOwnCopy = [&](StepNumber test) {
      return table_.steps[test].isScheduled() && table_.definitionOf(test).owner().name == query.owner;
    };
    if (std::ranges::any_of(table_.classOf(step).testsNamed(query.name), isOwnCopy)) return;
    const auto named = matcher_.exactly(query);
    const auto other = std::ranges::find_if(named, [&](StepNumber test) { return table_.steps[test].isScheduled(); });
    if (other != named.end() &&
        reflection::inheritsFrom(table_.definitionOf(*other).owner(), table_.definitionOf(step).owner()))
      reportOtherInstance(context_.settings, table_, assessment_, step, entry, *other);
  }

  void judgeMiss(StepNumber step, const Entry& entry, bool hasOtherMatch) {
    const Definition& definition = table_.definitionOf(step);
    Miss miss = Miss::Refused;
    if (!entry.isKnown || ignoresMisses(definition))
      miss = Miss::Allowed;
    else if (definition.isTest() && definition.alwaysRun && hasOtherMatch)
      miss = release().schedulesPatterns() ? Miss::HiddenByAlwaysRun : Miss::RefusedByOlder;
    const bool isUnknown = reportMiss(context_, table_, matcher_, unknowns_, assessment_, step, entry, miss);
    // The edge that the author meant is drawn if its target is a step, unless both run without it.
    auto meant = findInAnyState(step, entry);
    if (miss != Miss::Refused)
      std::erase_if(meant, [&](StepNumber other) { return table_.steps[other].isScheduled(); });
    addLinks(meant, {.to = step, .entry = &entry});
    if (meant.empty()) dependencies_.unmatched.push_back({step, &entry, isUnknown});
  }

  std::vector<StepNumber> findInAnyState(StepNumber step, const Entry& entry) {
    auto steps = matcher_.find(step, entry, Within::OwnClass, Candidates::All).steps;
    // A bare name that the class has is not meant for another class.
    return steps.empty() && !entry.owner ? matcher_.find(step, entry, Within::WholePlan, Candidates::All).steps : steps;
  }

  /// A step that does not run still has its dependencies drawn.
  void linkDropped(StepNumber step) {
    const Definition& definition = table_.definitionOf(step);
    const bool isJudged =
        table_.steps[step].state == Step::State::Disabled && !definition.ignoresMissing && definition.isTest();
    for (const Entry& entry : definition.neededMethods) {
      const auto meant = findInAnyState(step, entry);
      addLinks(meant, {.to = step, .entry = &entry});
      if (!meant.empty()) continue;
      const bool isUnknown = reportMiss(context_, table_, matcher_, unknowns_, assessment_, step, entry,
                                        isJudged && entry.isKnown ? Miss::Stale : Miss::Allowed);
      dependencies_.unmatched.push_back({step, &entry, isUnknown});
    }
  }

  const Context& context_;
  const StepTable& table_;
  const Matcher& matcher_;
  const Unknowns& unknowns_;
  Dependencies& dependencies_;
  Assessment& assessment_;
  std::vector<Matcher::Matches> own_;  ///< For each entry of the step in hand, its matches in its own class.
};

}  // namespace

void linkMethods(const Context& context, const StepTable& table, const Matcher& matcher, const Unknowns& unknowns,
                 Dependencies& dependencies, Assessment& assessment) {
  MethodLinker linker(context, table, matcher, unknowns, dependencies, assessment);
  for (StepNumber step = 0; step < table.steps.size(); ++step)
    if (!table.definitionOf(step).neededMethods.empty()) linker.link(step);
}

}  // namespace afv::testng
