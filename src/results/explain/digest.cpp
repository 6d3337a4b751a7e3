#include "results/explain/digest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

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
struct Toll {
  const TestNode* node = nullptr;
  uint32_t neverStarted = 0;
};

using Tolls = HashMap<const TestOutcome*, Toll>;

/// A failure, and a test that it blocked.
using Block = std::pair<const TestOutcome*, const TestOutcome*>;

/// Sorted.
std::vector<Block> blocksOf(const TestRunData& run) {
  std::vector<Block> blocks;
  blocks.reserve(static_cast<size_t>(std::ranges::count(run.outcomes, Status::Skip, &TestOutcome::status)));
  for (const TestOutcome& outcome : run.outcomes) {
    if (outcome.blockedBy.empty()) continue;
    const TestOutcome* setUp = findOutcome(run.setupFailures, outcome.module, outcome.blockedBy);
    blocks.emplace_back(setUp ? setUp : findOutcome(run.outcomes, outcome.module, outcome.blockedBy), &outcome);
  }
  std::ranges::sort(blocks);
  return blocks;
}

void attachNodes(const TestRunData& run, const Scope& scope, Tolls& tolls) {
  HashMap<const ClassDecl*, const TestOutcome*> failedSetUps;
  for (const TestNode& node : scope.nodes) {
    const TestOutcome* outcome = outcomeOf(run, scope, node);
    if (stateOf(outcome) != StepState::Failed) continue;
    tolls[outcome].node = &node;
    if (node.findRole(ConfigKind::BeforeClass)) failedSetUps.try_emplace(node.runningClass, outcome);
  }
  if (scope.framework != Framework::JUnit || failedSetUps.empty()) return;
  for (const TestNode& node : scope.nodes) {
    if (node.kind != NodeKind::Test || !node.runs() || outcomeOf(run, scope, node)) continue;
    const ClassDecl* type = node.runningClass;
    while (!failedSetUps.contains(type) && type->outer && !type->isStatic) type = type->outer;
    if (const auto found = failedSetUps.find(type); found != failedSetUps.end()) ++tolls[found->second].neverStarted;
  }
}

/// Keeps the few items with the lowest keys, in their order.
template <class Item>
void keepIfAmongBest(std::vector<Item>& best, const Item& item, size_t most, const auto& keyOf) {
  if (best.size() == most && keyOf(best.back()) < keyOf(item)) return;
  best.insert(std::ranges::upper_bound(best, keyOf(item), {}, keyOf), item);
  if (best.size() > most) best.pop_back();
}

Excerpt<Cause> worstCausesOf(const TestRunData& run, const Analysis& analysis) {
  Tolls tolls;
  for (const Scope& scope : analysis.scopes) attachNodes(run, scope, tolls);
  const auto tollOf = [&](const Cause& cause) {
    const auto found = tolls.find(cause.outcome);
    return found == tolls.end() ? Toll() : found->second;
  };
  const std::vector<Block> blocks = blocksOf(run);
  const auto blockedBy = [&](const Cause& cause) {
    return std::ranges::equal_range(blocks, cause.outcome, {}, &Block::first);
  };
  const auto rankOf = [&](const Cause& cause) {
    const int64_t takenDown = std::ssize(blockedBy(cause)) + tollOf(cause).neverStarted;
    return std::tuple(cause.outcome->isFromOlderRun, -takenDown, cause.kind, cause.outcome);
  };
  Excerpt<Cause> causes;
  const auto addFailures = [&](const Outcomes& outcomes, Cause::Kind kind) {
    for (const TestOutcome& outcome : outcomes) {
      if (outcome.status != Status::Fail) continue;
      ++causes.total;
      keepIfAmongBest(causes.items, {.kind = kind, .outcome = &outcome}, mostCauses, rankOf);
    }
  };
  addFailures(run.setupFailures, Cause::Kind::Configuration);
  addFailures(run.outcomes, Cause::Kind::Test);
  addFailures(run.unmatchedFailures, Cause::Kind::Unmatched);

  for (Cause& cause : causes.items) {
    cause.node = tollOf(cause).node;
    cause.neverStarted = tollOf(cause).neverStarted;
    for (const Block& block : blockedBy(cause)) cause.blocked.push_back(block.second);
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

void locateCause(Cause& cause) {
  const StepIdView id = cause.outcome->id;
  const std::vector<Frame> frames = framesOf(cause.outcome->stackTrace(), true);
  const auto isIn = [](const Frame& frame, std::string_view className) {
    return frame.line > 0 && topLevelOf(frame.className) == topLevelOf(className);
  };
  if (!cause.node) {
    const auto own = std::ranges::find_if(frames, [&](const Frame& frame) { return isIn(frame, id.className()); });
    if (own != frames.end()) std::tie(cause.frameClass, cause.line) = std::pair(own->className, own->line);
    return;
  }
  std::tie(cause.file, cause.line) = std::pair(cause.node->location.file, cause.node->location.span.line);
  // The lines of a trace mean nothing in a source that has changed since.
  if (cause.outcome->isOlderThanSource) return;
  std::vector<const ClassDecl*> owners = {cause.node->method->owner};
  for (const ClassDecl* type = cause.node->runningClass; type; type = type->superclass) owners.push_back(type);
  for (const Frame& frame : frames) {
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
  for (Cause& cause : digest.causes.items) locateCause(cause);

  const auto quicknessOf = [](const TestOutcome* outcome) { return std::pair(-*outcome->durationMs, outcome); };
  for (const TestOutcome& outcome : run.outcomes) {
    if (outcome.flaky) addToExcerpt(digest.flaky, outcome);
    if (outcome.status == Status::Skip && outcome.blockedBy.empty()) addToExcerpt(digest.skipped, outcome);
    if (outcome.durationMs > 0 && outcome.status != Status::Skip)
      keepIfAmongBest(digest.slowest, &outcome, mostSlow, quicknessOf);
  }
  return digest;
}

std::string shortNameOf(const TestOutcome& outcome) {
  const std::string_view className = outcome.id.className();
  const size_t package = contains(className, " ") ? 0 : className.size() - withoutPackage(className).size();
  return fmt::format("{}{}{}", outcome.isInSeveralModules ? outcome.module : "", outcome.isInSeveralModules ? ":" : "",
                     outcome.id.text().substr(package));
}

std::string_view shortReasonOf(const TestOutcome& outcome) {
  const bool hasWaited = Problem{.message = outcome.failureMessage()}.isDependencySkip();
  return hasWaited ? "depends on a test that did not pass" : outcome.failureMessage();
}

std::vector<std::string> remarksOn(const Cause& cause) {
  std::vector<std::string> remarks;
  if (cause.kind == Cause::Kind::Unmatched) remarks.emplace_back("matches no test");
  if (cause.kind == Cause::Kind::Configuration) {
    remarks.emplace_back(describeRoles(cause.node));
  } else if (cause.kind == Cause::Kind::Test && cause.outcome->invocations > 1) {
    remarks.push_back(formatRows(*cause.outcome) + " passed");
  }
  if (std::string staleness = formatStaleness(*cause.outcome); !staleness.empty())
    remarks.push_back(std::move(staleness));
  return remarks;
}

}  // namespace afv::results
