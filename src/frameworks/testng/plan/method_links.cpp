#include <fmt/format.h>

#include <algorithm>

#include "frameworks/testng/checks/missing_target.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/stages.hpp"

namespace afv::testng {
namespace {

using Pool = Matcher::Pool;
using Sight = Matcher::Sight;

class MethodLinker {
 public:
  explicit MethodLinker(Plan& plan) : plan_(plan), matcher_(plan) {}

  void link(StepIndex step) {
    if (plan_.steps[step].isScheduled())
      linkScheduled(step);
    else
      linkDropped(step);
  }

 private:
  void addLinks(std::span<const StepIndex> prerequisites, Link link) {
    for (const StepIndex prerequisite : prerequisites) {
      link.from = prerequisite;
      plan_.links.push_back(link);
    }
  }

  /// TestNG sorts by the matches in the step's own class. If one entry has none there, it matches them all anew across
  /// the plan, unless the step excuses missing dependencies.
  void linkScheduled(StepIndex step) {
    const Definition& definition = plan_.definitionOf(step);
    const auto& entries = definition.neededMethods;
    const bool isLenient = definition.isTest() && (definition.alwaysRun || definition.ignoresMissing);
    own_.clear();
    for (const Entry& entry : entries) own_.push_back(matcher_.find(step, entry, Pool::OwnClass));
    const auto isMiss = [](const Matcher::Matches& matches) { return matches.steps.empty(); };
    const bool sortsAcrossPlan = !isLenient && std::ranges::any_of(own_, isMiss);
    std::vector<const Entry*> misses;
    bool hasMatch = false;
    for (size_t i = 0; i < entries.size(); ++i) {
      const Entry& entry = entries[i];
      if (entry.isAmbiguous) reportAmbiguous(plan_, step, entry);
      Matcher::Matches matches = std::move(own_[i]);
      const bool isLocal = !isMiss(matches);
      if (!isLocal) matches = matcher_.find(step, entry, Pool::WholePlan);
      if (isLocal && sortsAcrossPlan)
        addLinks(matcher_.find(step, entry, Pool::WholePlan).steps, {0, step, &entry, false, true});
      addLinks(matches.steps, {0, step, &entry, true, isLocal != sortsAcrossPlan});
      if (matches.badPattern && reportBadPattern(plan_, *matches.badPattern, entry, plan_.culprit(step))) {
        plan_.stubs.push_back({step, &entry, matches.badPattern->isUndecided()});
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
  bool linkByExactName(StepIndex step, const Entry& entry) {
    Query query = queryOf(entry);
    if (!query.isQualified) return false;
    std::vector<StepIndex> named;
    for (const std::string_view owner : {query.owner, std::string_view(plan_.classOf(step).type().name)}) {
      query.owner = owner;
      if (named.empty())
        std::ranges::copy_if(matcher_.exactly(query), std::back_inserter(named),
                             [&](StepIndex other) { return plan_.steps[other].isScheduled(); });
    }
    const auto isElsewhere = [&](StepIndex other) {
      return plan_.steps[other].classIndex != plan_.steps[step].classIndex;
    };
    if (!std::ranges::all_of(named, isElsewhere)) std::erase_if(named, isElsewhere);
    addLinks(named, {0, step, &entry});
    return !named.empty();
  }

  void judgeMatch(StepIndex step, const Entry& entry, const Matcher::Matches& matches) {
    const Definition& definition = plan_.definitionOf(step);
    if (entry.owner || !definition.isTest()) return;
    const Query query = queryOf(entry);
    if (matches.fellBack && (query.name == "*" || query.name == "+") && !query.owner.empty())
      reportWholeClass(step, entry, query);
    const auto isOwn = [&](StepIndex other) {
      return plan_.steps[other].isScheduled() && &plan_.definitionOf(other).owner() == &plan_.classOf(step).type();
    };
    const bool isExact = query.isQualified && (isPlainName(entry.text) ||
                                               std::ranges::any_of(plan_.classOf(step).testsNamed(query.name), isOwn));
    const bool isCycle = std::ranges::count(matches.steps, step) > 0;
    if (!isExact && !isCycle && !plan_.context.release.schedulesPatterns() && !definition.ignoresMissing)
      reportUnschedulable(plan_, step, entry, matches.steps);
  }

  void reportWholeClass(StepIndex step, const Entry& entry, Query query) {
    Diagnostic* diagnostic =
        plan_.context.reporter.open("pattern-matches-class", Severity::Warning, entry.location, plan_.culprit(step));
    if (!diagnostic) return;
    const std::string_view type = plan_.classOf(step).type().name;
    diagnostic->message = fmt::format("\"{}\" matches every test that {} declares", entry.text, withoutPackage(type));
    addNote(*diagnostic,
            fmt::format("a pattern with a dot must match the qualified name; when that fails, TestNG tries \"{}.{}\"",
                        type, query.name));
    if (!isPlainName(query.owner) || query.owner.find('.') != std::string_view::npos) return;
    const std::string fixed = fmt::format(R"("{}\\w{}")", query.owner, query.name);
    addNote(*diagnostic, fmt::format("to match method names, leave the dot out: {}", fixed));
    if (entry.isLiteral) diagnostic->replacement = fixed;
  }

  void judgeMiss(StepIndex step, const Entry& entry, bool hasOtherMatch) {
    const Definition& definition = plan_.definitionOf(step);
    Miss miss = Miss::Refused;
    if (!entry.isKnown || (definition.isTest() && definition.ignoresMissing))
      miss = Miss::Allowed;
    else if (definition.isTest() && definition.alwaysRun && hasOtherMatch)
      miss = plan_.context.release.schedulesPatterns() ? Miss::HiddenByAlwaysRun : Miss::RefusedByOlder;
    const bool isUnknown = reportMiss(plan_, matcher_, step, entry, miss);
    // The edge that the author meant is drawn if its target is a step, unless both run without it.
    auto meant = findInAnyState(step, entry);
    if (miss != Miss::Refused) std::erase_if(meant, [&](StepIndex other) { return plan_.steps[other].isScheduled(); });
    addLinks(meant, {0, step, &entry});
    if (meant.empty()) plan_.stubs.push_back({step, &entry, isUnknown});
  }

  std::vector<StepIndex> findInAnyState(StepIndex step, const Entry& entry) {
    auto steps = matcher_.find(step, entry, Pool::OwnClass, Sight::All).steps;
    // A bare name that the class has is not meant for another class.
    return steps.empty() && !entry.owner ? matcher_.find(step, entry, Pool::WholePlan, Sight::All).steps : steps;
  }

  void linkDropped(StepIndex step) {
    const Definition& definition = plan_.definitionOf(step);
    const bool isJudged =
        plan_.steps[step].state == Step::State::Disabled && !definition.ignoresMissing && definition.isTest();
    for (const Entry& entry : definition.neededMethods) {
      const auto meant = findInAnyState(step, entry);
      addLinks(meant, {0, step, &entry});
      if (!meant.empty()) continue;
      const bool isUnknown =
          reportMiss(plan_, matcher_, step, entry, isJudged && entry.isKnown ? Miss::Stale : Miss::Allowed);
      plan_.stubs.push_back({step, &entry, isUnknown});
    }
  }

  Plan& plan_;
  Matcher matcher_;
  std::vector<Matcher::Matches> own_;
};

}  // namespace

void linkMethods(Plan& plan) {
  MethodLinker linker(plan);
  for (StepIndex step = 0; step < plan.steps.size(); ++step)
    if (!plan.definitionOf(step).neededMethods.empty()) linker.link(step);
}

}  // namespace afv::testng
