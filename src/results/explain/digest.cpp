// Picks what is worth telling about a run: its root causes with their places, and its flaky, skipped and slow tests.

#include "results/explain/digest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "results/explain/outcome_text.hpp"
#include "results/join/source_index.hpp"
#include "results/parse/report.hpp"
#include "results/parse/stack_trace.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

constexpr size_t mostCauses = 50;
constexpr size_t mostListed = 20;
constexpr size_t mostSlow = 5;

/// What the sources tell of a failure.
struct FailureInSource {
  const TestNode* node = nullptr;
  uint32_t neverStarted = 0;
};

using FailuresInSource = HashMap<const TestOutcome*, FailureInSource>;

/// A failure, and a test that it blocked.
using FailureAndBlocked = std::pair<const TestOutcome*, const TestOutcome*>;

/// Sorted.
std::vector<FailureAndBlocked> blockedTestsOf(const TestRunData& run) {
  std::vector<FailureAndBlocked> blockedTests;
  blockedTests.reserve(static_cast<size_t>(std::ranges::count(run.outcomes, Status::Skip, &TestOutcome::status)));
  for (const TestOutcome& outcome : run.outcomes) {
    if (outcome.blockedBy.empty()) continue;
    const TestOutcome* setUp = findOutcome(run.setupFailures, outcome.module, outcome.blockedBy);
    blockedTests.emplace_back(setUp ? setUp : findOutcome(run.outcomes, outcome.module, outcome.blockedBy), &outcome);
  }
  std::ranges::sort(blockedTests);
  return blockedTests;
}

void attachNodes(const TestRunData& run, const Scope& scope, FailuresInSource& inSource) {
  HashMap<const ClassDecl*, const TestOutcome*> failedSetUps;
  for (const TestNode& node : scope.nodes) {
    const TestOutcome* outcome = outcomeOf(run, scope, node);
    if (stateOf(outcome) == StepState::Failed) inSource[outcome].node = &node;
    const TestOutcome* setUpFailure = setUpFailureOf(run, scope, node);
    if (!setUpFailure) continue;
    inSource[setUpFailure].node = &node;
    if (node.findRole(ConfigKind::BeforeClass)) failedSetUps.try_emplace(node.runningClass, setUpFailure);
  }
  if (scope.framework != Framework::JUnit || failedSetUps.empty()) return;
  for (const TestNode& node : scope.nodes) {
    if (node.kind != NodeKind::Test || !node.runs() || outcomeOf(run, scope, node)) continue;
    const ClassDecl* type = node.runningClass;
    while (!failedSetUps.contains(type) && type->outer && !type->isStatic) type = type->outer;
    if (const auto found = failedSetUps.find(type); found != failedSetUps.end()) ++inSource[found->second].neverStarted;
  }
}

/// Keeps the few items with the lowest keys, in their order.
template <class Item>
void keepIfAmongBest(std::vector<Item>& best, const Item& item, size_t most, const auto& keyOf) {
  if (best.size() == most && keyOf(best.back()) < keyOf(item)) return;
  best.insert(std::ranges::upper_bound(best, keyOf(item), {}, keyOf), item);
  if (best.size() > most) best.pop_back();
}

Excerpt<RootCause> worstCausesOf(const TestRunData& run, const Analysis& analysis) {
  FailuresInSource inSource;
  for (const Scope& scope : analysis.scopes) attachNodes(run, scope, inSource);
  const auto sourceFactsOf = [&](const RootCause& cause) {
    const auto found = inSource.find(cause.outcome);
    return found == inSource.end() ? FailureInSource() : found->second;
  };
  const std::vector<FailureAndBlocked> blockedTests = blockedTestsOf(run);
  const auto blockedBy = [&](const RootCause& cause) {
    return std::ranges::equal_range(blockedTests, cause.outcome, {}, &FailureAndBlocked::first);
  };
  const auto rankOf = [&](const RootCause& cause) {
    const int64_t takenDown = std::ssize(blockedBy(cause)) + sourceFactsOf(cause).neverStarted;
    return std::tuple(cause.outcome->isFromOlderRun, -takenDown, cause.kind, cause.outcome);
  };
  Excerpt<RootCause> causes;
  const auto addFailures = [&](const Outcomes& outcomes, RootCause::Kind kind) {
    for (const TestOutcome& outcome : outcomes) {
      if (outcome.status != Status::Fail) continue;
      ++causes.total;
      keepIfAmongBest(causes.items, {.kind = kind, .outcome = &outcome}, mostCauses, rankOf);
    }
  };
  addFailures(run.setupFailures, RootCause::Kind::Configuration);
  addFailures(run.outcomes, RootCause::Kind::Test);
  addFailures(run.unmatchedFailures, RootCause::Kind::Unmatched);

  for (RootCause& cause : causes.items) {
    cause.node = sourceFactsOf(cause).node;
    cause.neverStarted = sourceFactsOf(cause).neverStarted;
    for (const FailureAndBlocked& pair : blockedBy(cause)) cause.blocked.push_back(pair.second);
  }
  return causes;
}

/// A report does not say in which of its roles a configuration method failed.
std::string_view describeRoles(const TestNode* node) {
  if (node && !node->configRoles.empty()) {
    if (isSetUp(node->configRoles.back().kind)) return "set-up";
    if (!isSetUp(node->configRoles.front().kind)) return "tear-down";
  }
  return "set-up or tear-down";
}

void locateCause(RootCause& cause) {
  const StepIdView id = cause.outcome->id;
  const std::vector<StackFrame> frames = framesOf(cause.outcome->stackTrace(), true);
  const auto isIn = [](const StackFrame& frame, std::string_view className) {
    return frame.line > 0 && topLevelOf(frame.className) == topLevelOf(className);
  };
  if (!cause.node) {
    const auto own = std::ranges::find_if(frames, [&](const StackFrame& frame) { return isIn(frame, id.className()); });
    if (own != frames.end()) std::tie(cause.frameClass, cause.line) = std::pair(own->className, own->line);
    return;
  }
  std::tie(cause.file, cause.line) = std::pair(cause.node->location.file, cause.node->location.span.line);
  // The lines of a trace mean nothing in a source that has changed since.
  if (cause.outcome->isOlderThanSource) return;
  std::vector<const ClassDecl*> owners = {cause.node->method->owner};
  for (const ClassDecl* type = cause.node->runningClass; type; type = type->superclass) owners.push_back(type);
  for (const StackFrame& frame : frames) {
    for (const ClassDecl* owner : owners) {
      if (!isIn(frame, owner->name) || owner->file.empty()) continue;
      cause.file = owner->file;
      cause.line = frame.line;
      return;
    }
  }
}

void addToExcerpt(Excerpt<const TestOutcome*>& excerpt, const TestOutcome& outcome) {
  if (excerpt.total++ < mostListed) excerpt.items.push_back(&outcome);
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
  note(countOf(&TestOutcome::isOlderThanSource), "result is", "results are", "older than the test's source");
  note(run.unmatchedRows, "row matches", "rows match", "no test in the sources");
  if (!analysis.scopes.empty())
    note(countOf(&TestOutcome::isOutsideScopes), "result is", "results are", "of a class that is in no flow");
  if (run.isIncomplete) caveats.emplace_back("Some reports were damaged or left out, so results may be missing.");
  return caveats;
}

}  // namespace

Digest digestOf(const TestRunData& run, const Analysis& analysis) {
  Digest digest{.summary = summarise(run, analysis.scopes), .caveats = caveatsOf(run, analysis)};
  digest.causes = worstCausesOf(run, analysis);
  for (RootCause& cause : digest.causes.items) locateCause(cause);

  const auto slowestFirst = [](const TestOutcome* outcome) { return std::pair(-*outcome->durationMs, outcome); };
  for (const TestOutcome& outcome : run.outcomes) {
    if (outcome.flaky) addToExcerpt(digest.flaky, outcome);
    if (outcome.status == Status::Skip && outcome.blockedBy.empty()) addToExcerpt(digest.skipped, outcome);
    if (outcome.durationMs > 0 && outcome.status != Status::Skip)
      keepIfAmongBest(digest.slowest, &outcome, mostSlow, slowestFirst);
  }
  return digest;
}

std::string shortNameOf(const TestOutcome& outcome) {
  const std::string_view className = outcome.id.className();
  // A class that is known only by its display name has no package, though it may have a dot.
  const StepId id(contains(className, " ") ? className : withoutPackage(className), outcome.id.method());
  return outcome.isInSeveralModules ? fmt::format("{}:{}", outcome.module, id.text()) : id.text();
}

std::string_view shortReasonOf(const TestOutcome& outcome) {
  const bool hasWaited = Problem{.message = outcome.failureMessage()}.isDependencySkip();
  return hasWaited ? "depends on a test that did not pass" : outcome.failureMessage();
}

std::vector<std::string> remarksOn(const RootCause& cause) {
  std::vector<std::string> remarks;
  if (cause.kind == RootCause::Kind::Unmatched) remarks.emplace_back("matches no test");
  if (cause.kind == RootCause::Kind::Configuration) {
    remarks.emplace_back(describeRoles(cause.node));
  } else if (cause.kind == RootCause::Kind::Test && cause.outcome->invocations > 1) {
    remarks.push_back(formatRows(*cause.outcome) + " passed");
  }
  if (std::string staleness = formatStaleness(*cause.outcome); !staleness.empty())
    remarks.push_back(std::move(staleness));
  return remarks;
}

}  // namespace afv::results
