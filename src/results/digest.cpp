#include "results/digest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "results/report.hpp"
#include "results/source_index.hpp"
#include "results/stack_trace.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

constexpr size_t mostCauses = 50;
constexpr size_t mostListed = 20;
constexpr size_t mostSlow = 5;

using CauseIndices = HashMap<const TestOutcome*, size_t>;

void attachNodes(const TestRunData& run, const Scope& scope, const CauseIndices& indices, std::vector<Cause>& causes) {
  HashMap<const ClassDecl*, size_t> failedSetUps;
  for (const TestNode& node : scope.nodes) {
    const auto found = indices.find(outcomeOf(run, scope, node));
    if (found == indices.end()) continue;
    causes[found->second].node = &node;
    if (node.config == ConfigKind::BeforeClass) failedSetUps.try_emplace(node.runningClass, found->second);
  }
  if (scope.framework != Framework::JUnit || failedSetUps.empty()) return;
  for (const TestNode& node : scope.nodes) {
    if (node.kind != NodeKind::Test || !node.runs || outcomeOf(run, scope, node)) continue;
    const ClassDecl* type = node.runningClass;
    while (!failedSetUps.contains(type) && type->outer && !type->isStatic) type = type->outer;
    if (const auto found = failedSetUps.find(type); found != failedSetUps.end()) ++causes[found->second].neverStarted;
  }
}

std::vector<Cause> allCausesOf(const TestRunData& run, const Analysis& analysis) {
  std::vector<Cause> causes;
  CauseIndices indices;
  const auto addFailures = [&](const Outcomes& outcomes, Cause::Kind kind) {
    for (const TestOutcome& outcome : outcomes)
      if (outcome.status == Status::Fail && indices.try_emplace(&outcome, causes.size()).second)
        causes.push_back({.kind = kind, .outcome = &outcome});
  };
  addFailures(run.setupFailures, Cause::Kind::Configuration);
  addFailures(run.outcomes, Cause::Kind::Test);
  addFailures(run.unmatchedFailures, Cause::Kind::Unmatched);
  if (causes.empty()) return causes;
  for (const TestOutcome& outcome : run.outcomes) {
    if (outcome.blockedBy.empty()) continue;
    const TestOutcome* root = findOutcome(run.setupFailures, outcome.module, outcome.blockedBy);
    if (const auto found = indices.find(root ? root : findOutcome(run.outcomes, outcome.module, outcome.blockedBy));
        found != indices.end())
      causes[found->second].blocked.push_back(&outcome);
  }
  for (const Scope& scope : analysis.scopes) attachNodes(run, scope, indices, causes);
  return causes;
}

void locateCause(Cause& cause) {
  const std::string_view id = cause.outcome->id;
  const std::vector<Frame> frames = framesOf(cause.outcome->stackTrace, true);
  const auto isIn = [](const Frame& frame, std::string_view className) {
    return frame.line > 0 && topLevelOf(frame.className) == topLevelOf(className);
  };
  if (!cause.node) {
    const auto own =
        std::ranges::find_if(frames, [&](const Frame& frame) { return isIn(frame, id.substr(0, id.find("::"))); });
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

void keepBest(auto& items, size_t most, const auto& keyOf) {
  const auto last = items.begin() + static_cast<std::ptrdiff_t>(std::min(most, items.size()));
  std::ranges::partial_sort(items, last, {}, keyOf);
  items.erase(last, items.end());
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
  digest.causes.items = allCausesOf(run, analysis);
  digest.causes.total = digest.causes.items.size();
  keepBest(digest.causes.items, mostCauses, [](const Cause& cause) {
    return std::tuple(cause.outcome->isFromOlderRun, -static_cast<int64_t>(cause.takenDown()), cause.kind,
                      cause.outcome);
  });
  for (Cause& cause : digest.causes.items) locateCause(cause);

  for (const TestOutcome& outcome : run.outcomes) {
    if (outcome.flaky) addToExcerpt(digest.flaky, outcome);
    if (outcome.status == Status::Skip && outcome.blockedBy.empty()) addToExcerpt(digest.skipped, outcome);
    if (outcome.durationMs > 0 && outcome.status != Status::Skip) digest.slowest.push_back(&outcome);
  }
  keepBest(digest.slowest, mostSlow,
           [](const TestOutcome* outcome) { return std::pair(-*outcome->durationMs, outcome); });
  return digest;
}

std::string shortNameOf(const TestOutcome& outcome) {
  const std::string_view className = outcome.id.substr(0, outcome.id.find("::"));
  const size_t package = contains(className, " ") ? 0 : className.size() - withoutPackage(className).size();
  return fmt::format("{}{}{}", outcome.isInSeveralModules ? outcome.module : "", outcome.isInSeveralModules ? ":" : "",
                     outcome.id.substr(package));
}

std::string_view shortReasonOf(const TestOutcome& outcome) {
  const bool hasWaited = Problem{.message = outcome.failureMessage}.isDependencySkip();
  return hasWaited ? "depends on a test that did not pass" : outcome.failureMessage;
}

std::vector<std::string> remarksOn(const Cause& cause) {
  std::vector<std::string> remarks;
  if (cause.kind == Cause::Kind::Unmatched) remarks.emplace_back("matches no test");
  if (cause.kind == Cause::Kind::Configuration) {
    const bool isKnown = cause.node && cause.node->config;
    remarks.emplace_back(isKnown && !isSetUp(*cause.node->config) ? "tear-down" : "set-up");
    if (!isKnown) remarks.back() += " or tear-down";
  } else if (cause.kind == Cause::Kind::Test && cause.outcome->invocations > 1) {
    remarks.push_back(formatRows(*cause.outcome) + " passed");
  }
  if (std::string staleness = formatStaleness(*cause.outcome); !staleness.empty())
    remarks.push_back(std::move(staleness));
  return remarks;
}

}  // namespace afv::results
