// Joins the statements of a class that say the same of several steps, and then the classes that have the same lines.

#include "render/changes/change_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <utility>

#include "diagnostics/merge.hpp"
#include "render/plain_text.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

using changes::ClassNumber;
using changes::Step;

size_t mostNamesIn(const ChangeReport& report) {
  constexpr size_t usually = 6;
  return report.wantsAll ? std::numeric_limits<size_t>::max() : usually;
}

/// The lines of one class, in two wordings.
struct LinesOfClass {
  std::vector<ChangeLine> own;
  std::vector<ChangeLine> shareable;  ///< These say "each test" where they can, which may hold for other classes too.

  void add(ChangeKind kind, const std::string& ownText, const std::string& shareableText) {
    own.push_back({kind, ownText});
    shareable.push_back({kind, shareableText});
  }
};

std::string_view packageNameOf(const ClassDecl& type) {
  return type.package.empty() ? std::string_view("(default)") : type.package;
}

void addLineOnClass(const ChangeReport& report, ClassNumber number, LinesOfClass& lines) {
  const changes::RunningClass& type = report.comparison.pairs.classes()[number];
  if (type.before && type.after) {
    if (type.before->name == type.after->name) return;
    const std::string what = withoutPackage(type.before->name) == withoutPackage(type.after->name)
                                 ? fmt::format("has moved from the package {} to {}", packageNameOf(*type.before),
                                               packageNameOf(*type.after))
                                 : "is renamed from " + type.before->name;
    lines.add(ChangeKind::Renamed, "the class " + what, "each class " + what);
    return;
  }
  std::vector<std::string_view> tests;
  for (const changes::StepNumber step : type.steps)
    if (const Step& test = report.comparison.pairs.steps()[step]; test.isAddedTest() || test.isRemovedTest())
      tests.push_back(test.latest().name());
  if (tests.empty()) return;
  const std::string names = listSome(tests, mostNamesIn(report), std::identity());
  // The class itself may stay, as an abstract one for example.
  if (type.before)
    lines.add(ChangeKind::Removed, "all its tests are removed: " + names, "all their tests are removed: " + names);
  else
    lines.add(ChangeKind::Added, "the class is added, with " + names, "each class is added, with " + names);
}

LinesOfClass linesOf(const ChangeReport& report, ClassNumber number, const std::vector<const Statement*>& statements) {
  const changes::StepPairs& pairs = report.comparison.pairs;
  std::map<Predicate, std::vector<const Step*>> subjects;
  for (const Statement* statement : statements)
    if (!statement->goesWithClass) subjects[statement->predicate].push_back(&statement->step);
  const auto isEnabledTest = [](const Step& step) {
    return changes::isOwnTest(step.after) && (step.after->runs() || (step.before && step.before->runs()));
  };
  const auto testCount = std::ranges::count_if(
      pairs.classes()[number].steps, [&](changes::StepNumber step) { return isEnabledTest(pairs.steps()[step]); });
  LinesOfClass lines;
  addLineOnClass(report, number, lines);
  for (const auto& [predicate, steps] : subjects) {
    const bool areAll = std::ssize(steps) == testCount && predicate.kind != ChangeKind::Added &&
                        std::ranges::all_of(steps, [&](const Step* step) { return isEnabledTest(*step); });
    const std::string names =
        areAll && steps.size() > mostNamesIn(report)
            ? "all " + counted(steps.size(), "test")
            : listSome(steps, mostNamesIn(report), [](const Step* step) { return step->latest().name(); });
    const std::string text = predicate.saidOf(names, steps.size());
    lines.add(predicate.kind, text, areAll ? predicate.saidOf("each test", 1) : text);
  }
  return lines;
}

size_t countOfLinks(const changes::Comparison& comparison, bool areAdded, bool areHidden) {
  size_t count = 0;
  for (const changes::LinkChange& link : comparison.links)
    if (link.isAdded == areAdded && (link.cause == changes::LinkChange::Cause::Field) == areHidden)
      count += link.dependents.size() * link.prerequisites.size();
  return count;
}

std::vector<std::string> countsOf(const ChangeReport& report) {
  using Trend = changes::RunningChange::Trend;
  const changes::Comparison& all = report.comparison;
  std::vector<std::string> parts;
  const auto add = [&](auto count, std::string_view one, std::string_view several) {
    if (count > 0) parts.push_back(counted(static_cast<size_t>(count), one, several));
  };
  const auto countOfTests = [&](Trend trend) {
    return std::ranges::count_if(all.running,
                                 [&](const auto& it) { return it.trend == trend && it.step.isKeptTest(); });
  };
  const std::vector<Diagnostic> faults = faultsOf(report);
  add(std::ranges::count(faults, Severity::Error, &Diagnostic::severity), "new error", "new errors");
  add(std::ranges::count(faults, Severity::Warning, &Diagnostic::severity), "new warning", "new warnings");
  add(countOfTests(Trend::Stops), "test stops running", "tests stop running");
  add(all.removed.size(), "test removed", "tests removed");
  add(all.added.size(), "test added", "tests added");
  add(countOfTests(Trend::Starts), "test starts running", "tests start running");
  const auto isSwitched = [](const changes::RunningChange& it) {
    return it.trend == Trend::None && it.step.before->runs() != it.step.after->runs();
  };
  const auto switched = std::ranges::count_if(all.running, isSwitched);
  add(switched, "test switched on or off", "tests switched on or off");
  add(countOfTests(Trend::None) - switched, "test joins or leaves a suite or task",
      "tests join or leave a suite or task");
  add(all.renamed.size(), "test renamed", "tests renamed");
  add(countOfLinks(all, false, false), "dependency removed", "dependencies removed");
  add(countOfLinks(all, true, false), "dependency added", "dependencies added");
  add(countOfLinks(all, false, true), "hidden dependency removed", "hidden dependencies removed");
  add(countOfLinks(all, true, true), "hidden dependency added", "hidden dependencies added");
  add(std::ranges::count_if(all.moves, [](const changes::Move& move) { return move.step.isKeptTest(); }),
      "test reordered", "tests reordered");
  add(all.changedOverloads.size(), "change of overloads", "changes of overloads");
  add(all.switchedAlwaysRun.size(), "change of alwaysRun", "changes of alwaysRun");
  const auto isOfSetUp = [](const Statement& it) {
    return it.step.latest().kind == NodeKind::Config && !it.goesWithClass;
  };
  add(std::ranges::count_if(report.statements, isOfSetUp), "change of set-up", "changes of set-up");
  add(all.ofRuns.size(), "change of a suite or task", "changes of suites or tasks");
  return parts;
}

}  // namespace

ChangeReport reportOf(const changes::Comparison& comparison, std::string title, bool wantsAll) {
  ChangeReport report{comparison, std::move(title), wantsAll};
  report.statements = statementsOf(comparison, mostNamesIn(report));
  std::map<std::pair<std::string_view, ClassNumber>, std::vector<const Statement*>> byClass;
  for (const Statement& statement : report.statements)
    byClass[{report.classOf(statement.step.owner).name, statement.step.owner}].push_back(&statement);
  std::map<std::vector<ChangeLine>, size_t> placeOfLines;
  for (const auto& [type, statements] : byClass) {
    LinesOfClass lines = linesOf(report, type.second, statements);
    if (lines.own.empty()) continue;
    const auto [place, isNew] = placeOfLines.try_emplace(lines.shareable, report.flows.size());
    if (isNew) report.flows.emplace_back();
    report.flows[place->second].classes.push_back(type.second);
    report.flows[place->second].lines = std::move(isNew ? lines.own : lines.shareable);
  }
  std::ranges::stable_sort(report.flows, {}, [](const ChangedFlows& flows) {
    // What is only added is the least likely to do harm.
    return std::ranges::none_of(flows.lines, [](const ChangeLine& line) { return lookOf(line.kind).sign == '-'; });
  });
  return report;
}

std::string summaryOf(const ChangeReport& report) {
  if (!changes::hasChanges(report.comparison))
    return fmt::format("No flow changes {}{}.", report.title,
                       report.comparison.notes.empty() ? "" : ", as far as can be told");
  return fmt::format("Changes {}: {}.", report.title, join(countsOf(report), ", "));
}

std::string headingOf(const ChangeReport& report, const ChangedFlows& flows) {
  if (flows.classes.size() == 1) return std::string(withoutPackage(report.classOf(flows.classes.front()).name));
  const auto nameOf = [&](ClassNumber number) { return withoutPackage(report.classOf(number).name); };
  return fmt::format("{}: {}", counted(flows.classes.size(), "class", "classes"),
                     listSome(flows.classes, mostNamesIn(report), nameOf));
}

std::vector<Diagnostic> faultsOf(const ChangeReport& report) {
  std::vector<Diagnostic> faults = report.comparison.findings;
  std::erase_if(faults, [](const Diagnostic& finding) { return finding.severity == Severity::Info; });
  if (!report.wantsAll) foldByCause(faults);
  return faults;
}

}  // namespace afv::render
