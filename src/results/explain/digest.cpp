// Picks what is worth telling about a run: its root causes with their places, and its flaky, skipped and slow tests.

#include "results/explain/digest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "results/join/row_matcher.hpp"
#include "results/parse/report.hpp"
#include "results/parse/stack_trace.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

constexpr size_t mostCauses = 50;
constexpr size_t mostListed = 20;
constexpr size_t mostSlow = 5;

/// A failure, and a test that it blocked.
using FailureAndBlocked = std::pair<const TestOutcome*, const TestOutcome*>;

/// Sorted.
std::vector<FailureAndBlocked> blockedTestsOf(const TestRunData& run) {
  std::vector<FailureAndBlocked> blockedTests;
  blockedTests.reserve(static_cast<size_t>(std::ranges::count(run.outcomes, Status::Skip, &TestOutcome::status)));
  for (const Outcomes* outcomes : {&run.outcomes, &run.neverStarted}) {
    for (const TestOutcome& outcome : *outcomes) {
      for (const TestOutcome& part : outcome.byContext()) {
        if (stateOf(&part) != StepState::Blocked) continue;
        const TestOutcome* setUp = findOutcome(run.setupFailures, part.module, part.blockedBy);
        blockedTests.emplace_back(setUp ? setUp : findOutcome(run.outcomes, part.module, part.blockedBy), &outcome);
      }
    }
  }
  sortWithoutRepeats(blockedTests);
  return blockedTests;
}

/// Keeps the few items with the lowest keys, in their order.
template <class Item>
void keepIfAmongBest(std::vector<Item>& best, const Item& item, size_t most, const auto& keyOf) {
  if (best.size() == most && keyOf(best.back()) < keyOf(item)) return;
  best.insert(std::ranges::upper_bound(best, keyOf(item), {}, keyOf), item);
  if (best.size() > most) best.pop_back();
}

/// The scenarios that it failed in, or else one empty name.
std::vector<std::string_view> scenariosOf(const TestOutcome& outcome) {
  if (!outcome.problem || outcome.problem->label().empty()) return {std::string_view()};
  std::vector<std::string_view> scenarios;
  for (const FailureText& failure : failuresOf(outcome)) scenarios.push_back(failure.problem->label());
  dropRepeats(scenarios);
  return scenarios;
}

void forEachCause(const TestRunData& run, const auto& take) {
  const auto takeFailures = [&](const Outcomes& outcomes, RootCause::Kind kind) {
    for (const TestOutcome& outcome : outcomes) {
      if (outcome.status != Status::Fail) continue;
      for (const std::string_view scenario : scenariosOf(outcome))
        take(RootCause{.kind = kind, .outcome = &outcome, .scenario = scenario});
    }
  };
  takeFailures(run.setupFailures, RootCause::Kind::Configuration);
  takeFailures(run.outcomes, RootCause::Kind::Test);
  takeFailures(run.unmatchedFailures, RootCause::Kind::Unmatched);
}

Excerpt<RootCause> worstCausesOf(const TestRunData& run) {
  const std::vector<FailureAndBlocked> blockedTests = blockedTestsOf(run);
  const auto blockedBy = [&](const RootCause& cause) {
    return std::ranges::equal_range(blockedTests, cause.outcome, {}, &FailureAndBlocked::first);
  };
  const auto rankOf = [&](const RootCause& cause) {
    return std::tuple(cause.outcome->isFromOlderRun, -std::ssize(blockedBy(cause)), cause.kind, cause.outcome,
                      cause.scenario);
  };
  Excerpt<RootCause> causes;
  forEachCause(run, [&](const RootCause& cause) {
    ++causes.total;
    keepIfAmongBest(causes.items, cause, mostCauses, rankOf);
  });
  for (RootCause& cause : causes.items)
    for (const FailureAndBlocked& pair : blockedBy(cause)) cause.blocked.push_back(pair.second);
  return causes;
}

/// What the sources hold of a cause. Either may be null.
struct CauseInSource {
  const ClassDecl* type = nullptr;
  const TestNode* node = nullptr;
};

std::vector<CauseInSource> findInSources(std::span<const RootCause> causes, const Analysis& analysis) {
  std::vector<CauseInSource> found(causes.size());
  HashMap<std::string_view, std::vector<size_t>> byClass;
  for (size_t index = 0; index < causes.size(); ++index)
    byClass[causes[index].outcome->id.className()].push_back(index);
  for (const Scope& scope : byClass.empty() ? std::span<const Scope>() : analysis.scopes) {
    for (const TestNode& node : scope.nodes) {
      const auto ofClass = byClass.find(node.className());
      if (ofClass == byClass.end() || node.kind == NodeKind::Stub) continue;
      for (const size_t index : ofClass->second) {
        if (causes[index].outcome->module != scope.module) continue;
        found[index].type = node.runningClass;
        if (causes[index].outcome->id == StepIdView(node.id)) found[index].node = &node;
      }
    }
  }
  return found;
}

bool isFrameOf(const StackFrame& frame, std::string_view className) {
  return frame.line > 0 && topLevelOf(frame.className) == topLevelOf(className);
}

PlacedFailure place(FailureText text, const TestOutcome& outcome, const CauseInSource& source) {
  PlacedFailure failure{std::move(text)};
  const std::string_view trace = failure.problem->trace();
  if (!source.type) {
    const std::vector<StackFrame> frames = framesOf(trace, true);
    const auto own =
        std::ranges::find_if(frames, [&](const StackFrame& frame) { return isFrameOf(frame, outcome.id.className()); });
    if (own != frames.end()) std::tie(failure.frameClass, failure.line) = std::pair(own->className, own->line);
    return failure;
  }
  const bool hasOwnSource = source.node && !source.node->location.file.empty();
  failure.declaration = hasOwnSource ? source.node->location : Location{source.type->file, source.type->nameSpan};
  // The lines of a trace mean nothing in a source that has changed since.
  const Location at =
      ownLineOf(outcome.isOlderThanSource ? "" : trace, *source.type, source.node ? source.node->method : nullptr)
          .value_or(failure.declaration);
  failure.file = at.file;
  failure.line = at.span.line;
  return failure;
}

void placeCauses(std::vector<RootCause>& causes, const Analysis& analysis) {
  const std::vector<CauseInSource> sources = findInSources(causes, analysis);
  for (size_t index = 0; index < causes.size(); ++index) {
    RootCause& cause = causes[index];
    for (FailureText& failure : failuresOf(*cause.outcome)) {
      if (!cause.scenario.empty() && failure.problem->label() != cause.scenario) continue;
      // The cause's name says it already.
      failure.where.erase(0, cause.scenario.empty() ? 0 : cause.scenario.size() + 2);
      cause.failures.push_back(place(std::move(failure), *cause.outcome, sources[index]));
    }
  }
}

void addToExcerpt(Excerpt<const TestOutcome*>& excerpt, const TestOutcome& outcome) {
  if (excerpt.total++ < mostListed) excerpt.items.push_back(&outcome);
}

/// After `mvn test`, integration tests are not missing. But a build that failed before them can leave the same files,
/// so a pass says what it does not cover.
void noteTasksWithoutReports(const TestRunData& run, const Analysis& analysis, std::vector<std::string>& caveats) {
  size_t count = 0;
  const TestTask* example = nullptr;
  for (const Scope& scope : analysis.scopes) {
    const Module* module = analysis.findModule(scope.module);
    if (!module || module->tasks.size() < 2) continue;
    TaskSet silent =
        tasksWhere(*module, [](const TestTask& task) { return task.profile.empty() && task.isRunByGoals != false; });
    std::vector<TaskSet> withoutResult;
    for (const TestNode& node : scope.nodes) {
      if (node.isContext || node.runningTasks == 0) continue;
      if (outcomeOf(run, scope, node))
        silent &= ~node.runningTasks;
      else
        withoutResult.push_back(node.runningTasks);
    }
    for (const TaskSet tasks : withoutResult)
      if ((tasks & silent) != 0 && count++ == 0) example = &module->tasks[std::countr_zero(tasks & silent)];
  }
  if (example)
    caveats.push_back(fmt::format("The verdict does not cover {} of tasks that left no reports, such as `{}`.",
                                  counted(count, "test"), join(example->command, " ")));
}

std::vector<std::string> caveatsOf(const TestRunData& run, const Analysis& analysis) {
  std::vector<std::string> caveats;
  const auto note = [&](size_t count, std::string_view one, std::string_view many, std::string_view rest) {
    if (count > 0) caveats.push_back(fmt::format("{} {}.", counted(count, one, many), rest));
  };
  const auto countOf = [&](bool TestOutcome::* flag) {
    return static_cast<size_t>(std::ranges::count_if(run.outcomes, flag) +
                               std::ranges::count_if(run.setupFailures, flag));
  };
  note(countOf(&TestOutcome::isFromOlderRun), "result is", "results are", "from an older run");
  note(run.unmatchedRows(), "row matches", "rows match", "no test in the sources");
  if (!analysis.scopes.empty())
    note(countOf(&TestOutcome::isOutsideScopes), "result is", "results are", "from a class that is in no flow");
  return caveats;
}

}  // namespace

std::optional<Location> ownLineOf(std::string_view trace, const ClassDecl& runningClass, const MethodDecl* method) {
  std::vector<const ClassDecl*> owners = {method ? method->owner : &runningClass};
  for (const ClassDecl* type = &runningClass; type; type = type->superclass) owners.push_back(type);
  for (const StackFrame& frame : framesOf(trace, true))
    for (const ClassDecl* owner : owners)
      if (isFrameOf(frame, owner->name) && !owner->file.empty()) return Location{owner->file, {.line = frame.line}};
  return std::nullopt;
}

std::vector<RootCause> allCausesOf(const TestRunData& run, const Analysis& analysis) {
  std::vector<RootCause> causes;
  forEachCause(run, [&](RootCause cause) { causes.push_back(std::move(cause)); });
  placeCauses(causes, analysis);
  return causes;
}

Digest digestOf(const TestRunData& run, const Analysis& analysis) {
  Digest digest{.summary = summarise(run, analysis.scopes), .caveats = caveatsOf(run, analysis)};
  if (digest.summary.isGreen()) noteTasksWithoutReports(run, analysis, digest.caveats);
  digest.causes = worstCausesOf(run);
  placeCauses(digest.causes.items, analysis);

  const auto slowestFirst = [](const TestOutcome* outcome) { return std::pair(-*outcome->durationMs, outcome); };
  for (const TestOutcome& outcome : run.outcomes) {
    if (outcome.flaky) addToExcerpt(digest.flaky, outcome);
    if (stateOf(&outcome) == StepState::Skipped) addToExcerpt(digest.skipped, outcome);
    if (outcome.durationMs > 0 && outcome.status != Status::Skip)
      keepIfAmongBest(digest.slowest, &outcome, mostSlow, slowestFirst);
  }
  for (const TestOutcome& outcome : run.flakySetUps) addToExcerpt(digest.flaky, outcome);
  for (const TestOutcome& outcome : run.neverStarted)
    if (outcome.isBelowSkip) addToExcerpt(digest.skipped, outcome);
  return digest;
}

std::string nameOf(const RootCause& cause) {
  return cause.scenario.empty() ? shortNameOf(*cause.outcome) : std::string(cause.scenario);
}

std::string shortReasonOf(const TestOutcome& outcome) {
  const bool hasWaited = Problem{.message = outcome.failureMessage()}.isDependencySkip();
  if (!outcome.isBelowSkip)
    return std::string(hasWaited ? "depends on a test that did not pass" : outcome.failureMessage());
  const StepIdView root = outcome.blockedBy;
  const std::string name =
      root.className() == outcome.id.className() ? std::string(root.method()) : shortNameOf({.id = root});
  if (hasWaited) return fmt::format("depends on {}, which was skipped", name);
  const std::string_view asker = root.method() == unknownSetUp ? std::string_view("its class") : name;
  return fmt::format("skipped by {}{}{}", asker, outcome.failureMessage().empty() ? "" : ": ",
                     outcome.failureMessage());
}

std::vector<std::string> remarksOn(const RootCause& cause) {
  std::vector<std::string> remarks;
  if (!cause.scenario.empty()) {
    remarks.push_back(fmt::format("scenario of {}", withoutPackage(cause.outcome->id.className())));
  } else {
    if (cause.kind == RootCause::Kind::Unmatched) remarks.emplace_back("matches no test");
    if (cause.kind == RootCause::Kind::Configuration)
      remarks.emplace_back(cause.outcome->part == FailedPart::Class ? "the class itself"
                                                                    : toString(cause.outcome->part));
    remarks.push_back(formatContexts(*cause.outcome));
    if (cause.kind == RootCause::Kind::Test) remarks.push_back(formatRows(*cause.outcome));
    std::erase(remarks, "");
  }
  if (std::string staleness = formatStaleness(*cause.outcome); !staleness.empty())
    remarks.push_back(std::move(staleness));
  return remarks;
}

}  // namespace afv::results
