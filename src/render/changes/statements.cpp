// Puts each change of a step into words. Every format takes its words from here.

#include "render/changes/statements.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "render/plain_text.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

using changes::LinkChange;
using changes::RunningChange;
using changes::Step;
using Trend = RunningChange::Trend;

ChangeKind kindOf(Trend trend) {
  if (trend == Trend::None) return ChangeKind::Other;
  return trend == Trend::Starts ? ChangeKind::Started : ChangeKind::Stopped;
}

class StatementWriter {
 public:
  StatementWriter(const changes::Comparison& comparison, size_t mostNames)
      : comparison_(comparison), mostNames_(mostNames) {}

  std::vector<Statement> write() {
    for (const Step& step : comparison_.added) addAdded(step);
    for (const Step& step : comparison_.removed)
      add(step, {ChangeKind::Removed, "is removed", "are removed"}, !classOf(step).after);
    for (const Step& step : comparison_.renamed) addRenamed(step);
    for (const RunningChange& change : comparison_.running) addRunning(change);
    for (const LinkChange& link : comparison_.links) addLink(link);
    for (const changes::Move& move : comparison_.moves) addMove(move);
    for (const changes::SetUpChange& change : comparison_.setUp) addSetUp(change);
    for (const Step& step : comparison_.switchedAlwaysRun)
      add(step, step.after->alwaysRun
                    ? Predicate{ChangeKind::Other, "now runs", "now run", " even if a prerequisite fails"}
                    : Predicate{ChangeKind::Other, "is now skipped", "are now skipped", " if a prerequisite fails"});
    for (const Step& step : comparison_.changedOverloads)
      add(step, {ChangeKind::Other, "is now", "are now",
                 fmt::format(" the name of {} instead of {}", counted(step.after->overloads.size() + 1, "test method"),
                             step.before->overloads.size() + 1)});
    return std::move(statements_);
  }

 private:
  const changes::RunningClass& classOf(const Step& step) const { return comparison_.pairs.classes()[step.owner]; }

  void add(const Step& step, Predicate predicate, bool goesWithClass = false) {
    statements_.push_back({step, std::move(predicate), goesWithClass});
  }

  static std::string withClass(const TestNode& node) {
    return fmt::format("{}.{}", withoutPackage(node.className()), node.name());
  }

  static std::string nameBeside(const Step& subject, const Step& step) {
    return step.owner == subject.owner ? std::string(step.latest().name()) : withClass(step.latest());
  }

  std::string namesBeside(const Step& subject, const std::vector<Step>& steps) const {
    return listSome(steps, mostNames_, [&](const Step& step) { return nameBeside(subject, step); });
  }

  std::string listOfPlaces(const std::vector<std::string>& places) const {
    return listSome(places, std::max<size_t>(mostNames_ / 3, 1), std::identity());
  }

  void addAdded(const Step& step) {
    add(step, {ChangeKind::Added, "is added", "are added"}, !classOf(step).before);
    if (const std::string why = whyItNeverRuns(*step.after); !why.empty())
      add(step, {ChangeKind::Other, "does not run", "do not run", ": " + why});
  }

  void addRenamed(const Step& step) {
    const bool hasSameName = step.before->name() == step.after->name();
    if (step.before->runningClass != classOf(step).before)
      add(step, {ChangeKind::Renamed, "has moved here", "have moved here",
                 fmt::format(" from {}", withoutPackage(step.before->className()))});
    else if (hasSameName)
      add(step, {ChangeKind::Renamed, "was", "were", fmt::format(" in {}", step.before->className())}, true);
    else
      add(step, {ChangeKind::Renamed, "is renamed", "are renamed", fmt::format(" from {}", step.before->name())});
  }

  void addRunning(const RunningChange& change) {
    const Step& step = change.step;
    const bool runsNowhere = change.stays.empty() && change.entered.empty();
    if (!step.after->runs() || (change.trend == Trend::Stops && runsNowhere)) {
      const std::string why = whyItNeverRuns(*step.after);
      const std::string rest = why.empty() ? " in " + listOfPlaces(change.left) : ": " + why;
      add(step, change.trend == Trend::Stops
                    ? Predicate{ChangeKind::Stopped, "stops running", "stop running", rest}
                    : Predicate{ChangeKind::Other, "is switched off", "are switched off", rest});
      return;
    }
    if (change.left.empty() && change.entered.empty()) {
      const std::string why = whyItNeverRuns(*step.after);
      add(step, {kindOf(change.trend), "is switched on", "are switched on", why.empty() ? "" : ", but " + why});
      return;
    }
    const std::string left = " in " + listOfPlaces(change.left);
    const std::string entered = " in " + listOfPlaces(change.entered);
    if (change.entered.empty() && change.trend == Trend::Stops)
      add(step, {ChangeKind::Stopped, "stops running", "stop running",
                 fmt::format("{}{} (still listed in {})", left, change.isSkipped ? ", which now skips all tests" : "",
                             change.stays)});
    else if (change.entered.empty())
      add(step, {ChangeKind::Left, "no longer runs", "no longer run",
                 fmt::format("{}, but still in {}", left, change.stays)});
    else if (!change.left.empty())
      add(step, {kindOf(change.trend), "now runs", "now run", fmt::format("{}, and no longer{}", entered, left)});
    else if (change.trend == Trend::Starts)
      add(step, {ChangeKind::Started, "starts running", "start running", entered});
    else
      add(step, {ChangeKind::Entered, "now also runs", "now also run", entered});
  }

  std::string prerequisitesOf(const LinkChange& link, const Step& dependent) const {
    const std::string place = link.suiteFile.empty() ? "" : fmt::format(" in {}", link.suiteFile);
    const std::string names = namesBeside(dependent, link.prerequisites);
    switch (link.cause) {
      case LinkChange::Cause::Method:
        return link.through
                   ? fmt::format(" on {} directly, but still through {}", names, nameBeside(dependent, *link.through))
                   : " on " + names;
      case LinkChange::Cause::Group:
        return fmt::format(" on the group {}{} ({})", link.name, place, names);
      case LinkChange::Cause::Membership:
        return fmt::format(" on {} through the group {}{}", names, link.name, place);
      case LinkChange::Cause::Field:
        return fmt::format(" on {} through the field {} (a hidden dependency)", names, link.name);
    }
    return {};
  }

  void addLink(const LinkChange& link) {
    // One test that joins a group must not be told in each of a thousand flows.
    constexpr size_t mostDependentsTold = 5;
    if (link.cause == LinkChange::Cause::Membership && link.dependents.size() > mostDependentsTold) {
      const std::string rest =
          fmt::format(" by {} through the group {}", counted(link.dependents.size(), "test"), link.name);
      for (const Step& member : link.prerequisites)
        add(member, link.isAdded
                        ? Predicate{ChangeKind::Linked, "is now needed", "are now needed", rest}
                        : Predicate{ChangeKind::Unlinked, "is no longer needed", "are no longer needed", rest});
      return;
    }
    for (const Step& dependent : link.dependents) {
      if (dependent.isRemovedTest()) continue;
      const auto isOwn = [&](const Step& step) { return step.owner == dependent.owner; };
      const std::string rest = prerequisitesOf(link, dependent);
      if (!link.isAdded)
        add(dependent, {ChangeKind::Unlinked, "no longer depends", "no longer depend", rest});
      else if (dependent.isAddedTest())
        add(dependent, {ChangeKind::Linked, "depends", "depend", rest},
            !classOf(dependent).before && std::ranges::all_of(link.prerequisites, isOwn));
      else
        add(dependent, {ChangeKind::Linked, "now depends", "now depend", rest});
    }
  }

  void addMove(const changes::Move& move) {
    const std::string passed = move.isWithClass ? std::string(withoutPackage(move.passed.after->className()))
                                                : nameBeside(move.step, move.passed);
    add(move.step, {ChangeKind::Moved, move.isCertain ? "now runs" : "probably now runs",
                    move.isCertain ? "now run" : "probably now run",
                    fmt::format(" {} {}", move.isEarlier ? "before" : "after", passed), move.isWithClass});
  }

  void addSetUp(const changes::SetUpChange& change) {
    const Step& step = change.step;
    const changes::RunningClass& type = classOf(step);
    const auto hasTests = [&] {
      return std::ranges::any_of(type.steps, [&](changes::StepNumber other) {
        const Step& sibling = comparison_.pairs.steps()[other];
        return sibling.isAddedTest() || sibling.isRemovedTest();
      });
    };
    const bool goesWithClass = (!type.before || !type.after) && hasTests();
    const std::string rest = " as " + annotationOf(*change.role);
    if (change.isAdded)
      add(step, {step.before ? ChangeKind::Started : ChangeKind::Added, "is now called", "are now called", rest},
          goesWithClass);
    else
      add(step,
          {step.after ? ChangeKind::Stopped : ChangeKind::Removed, "is no longer called", "are no longer called", rest},
          goesWithClass);
  }

  const changes::Comparison& comparison_;
  size_t mostNames_;
  std::vector<Statement> statements_;
};

}  // namespace

std::string Predicate::saidOf(std::string_view subject, size_t count) const {
  if (isOfClass) return fmt::format("the class {}{}", verb, rest);
  return fmt::format("{} {}{}", subject, count == 1 ? verb : pluralVerb, rest);
}

std::vector<Statement> statementsOf(const changes::Comparison& comparison, size_t mostNames) {
  return StatementWriter(comparison, mostNames).write();
}

std::string whyItNeverRuns(const TestNode& node) {
  if (!node.runs()) return std::string(describe(node.whyNotRun));
  if (node.whySeemsLeftOut != LeftOutReason::None)
    return fmt::format("{}, as far as the poms can be read", describe(node.whySeemsLeftOut));
  // A suite may also list it in a `<test>` that is switched off.
  if (node.whyLeftOut == LeftOutReason::InNoSuite) return "no suite runs the class";
  return std::string(describe(node.whyLeftOut));
}

}  // namespace afv::render
