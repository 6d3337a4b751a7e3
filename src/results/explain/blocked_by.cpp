// Traces each skipped test to its root, through set-up failures and dependencies.

#include "results/explain/blocked_by.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "graph/digraph.hpp"
#include "results/explain/overlay.hpp"
#include "results/explain/set_up_failures.hpp"
#include "support/hash_map.hpp"

namespace afv::results {
namespace {

using graph::Vertex;

/// The ids in the list of a dependency message, whose entries read `shop.Base.pay() on instance shop.PayTest@1f`.
std::vector<StepId> prerequisitesIn(std::string_view message) {
  constexpr std::string_view instance = "() on instance ";
  std::vector<StepId> ids;
  for (size_t at = message.find("finished methods"); (at = message.find(instance, at)) != std::string_view::npos;) {
    const size_t dot = message.rfind('.', at);
    const std::string_view method = message.substr(dot + 1, at - dot - 1);
    at += instance.size();
    ids.emplace_back(message.substr(at, message.find_first_of("@,]", at) - at), method);
  }
  return ids;
}

/// A message also lists the same method of a prerequisite in all other subclasses of its class.
enum class ListedIn : uint8_t { OwnClass, AnyClass };

/// The dependencies between the outcomes of one context, or of all if it is null. Groups are vertices of their own,
/// after the outcomes.
class SkipGraph {
 public:
  SkipGraph(const Outcomes& outcomes, const std::vector<bool>& waited, const RunContext* context)
      : outcomes_(outcomes), waited_(waited), context_(context), vertexCount_(static_cast<Vertex>(outcomes.size())) {
    for (const TestOutcome& outcome : outcomes)
      if (outcome.status != Status::Pass) notPassed_.insert(outcome.id);
  }

  void addScope(const Scope& scope) {
    const auto vertexOf = [&](NodeIndex node) { return find(scope.module, scope.nodes[node].id); };
    for (const Edge& edge : scope.edges)
      if (edge.kind == Edge::Kind::Dependency) add(vertexOf(edge.from), vertexOf(edge.to));
    for (const GroupDependency& group : scope.groupDependencies) {
      const Vertex groupVertex = vertexCount_++;
      for (const NodeIndex member : group.members) add(vertexOf(member), groupVertex);
      for (const NodeIndex dependent : group.dependents) add(groupVertex, vertexOf(dependent));
    }
  }

  void addMessageOf(Vertex dependent, ListedIn listed) {
    const TestOutcome& outcome = outcomes_[dependent];
    const std::string_view ownClass = outcome.id.className();
    if (outcome.problem) add(find(outcome.module, StepIdView(outcome.problem->label())), dependent);
    for (const StepId& id : prerequisitesIn(outcome.failureMessage()))
      if (listed == ListedIn::AnyClass || id.className() == ownClass) add(find(outcome.module, id), dependent);
  }

  /// A test that has no result in the context may have run in another `<test>` of the same task. One that
  /// passed everywhere is no part of the graph.
  Vertex find(std::string_view module, StepIdView id) const {
    if (!notPassed_.contains(id)) return graph::absent;
    const auto keyOf = [](const TestOutcome& outcome) { return std::tie(outcome.id, outcome.module); };
    const TestOutcome* best = nullptr;
    for (const TestOutcome& outcome : std::ranges::equal_range(outcomes_, std::tie(id, module), std::less<>(), keyOf)) {
      if (!context_ || &outcome.context() == context_) return static_cast<Vertex>(&outcome - outcomes_.data());
      if (outcome.context().folder == context_->folder && (!best || stateOf(&outcome) < stateOf(best))) best = &outcome;
    }
    return best ? static_cast<Vertex>(best - outcomes_.data()) : graph::absent;
  }

  bool waits(Vertex vertex) const { return waited_[vertex] && (!context_ || &outcomes_[vertex].context() == context_); }

  graph::Adjacency build() const { return {vertexCount_, arcs_}; }

 private:
  void add(Vertex from, Vertex to) {
    if (from != graph::absent && to != graph::absent && (to >= waited_.size() || waits(to)))
      arcs_.push_back({from, to});
  }

  const Outcomes& outcomes_;
  const std::vector<bool>& waited_;
  const RunContext* context_;
  Vertex vertexCount_;
  HashSet<StepIdView> notPassed_;
  std::vector<graph::Arc> arcs_;
};

struct SkipRoot {
  StepIdView id;  ///< Empty if the outcome is no reason for others to be skipped.
  bool isSkip = false;
};

SkipRoot rootAt(const TestOutcome& outcome, bool hasWaited) {
  if (outcome.status == Status::Fail) return {outcome.id};
  if (!outcome.blockedBy.empty()) return {outcome.blockedBy, outcome.isBelowSkip};
  return outcome.status == Status::Skip && !hasWaited ? SkipRoot{outcome.id, true} : SkipRoot();
}

/// Spreads each root to the tests that waited for it in vain. A test with several roots gets a failure before a skip,
/// and of those the one that ran first.
void spreadRoots(const Analysis& analysis, const RunContext* context, ListedIn listed, std::vector<bool>& waited,
                 Outcomes& outcomes) {
  SkipGraph links(outcomes, waited, context);
  std::vector<Vertex> starts;
  for (const Scope& scope : analysis.scopes) {
    if (context && scope.module != context->module) continue;
    links.addScope(scope);
    for (const NodeIndex node : scope.order) starts.push_back(links.find(scope.module, scope.nodes[node].id));
  }
  for (Vertex vertex = 0; vertex < outcomes.size(); ++vertex) {
    if (links.waits(vertex)) links.addMessageOf(vertex, listed);
    if (outcomes[vertex].status != Status::Pass) starts.push_back(vertex);
  }
  const auto rootOf = [&](Vertex vertex) { return rootAt(outcomes[vertex], waited[vertex]); };
  std::erase_if(starts, [&](Vertex start) { return start == graph::absent || rootOf(start).id.empty(); });
  std::ranges::stable_partition(starts, [&](Vertex start) { return !rootOf(start).isSkip; });
  const graph::Adjacency dependents = links.build();
  std::vector<bool> isReached(dependents.size());
  for (const Vertex start : starts) {
    const SkipRoot root = rootOf(start);
    for (std::vector<Vertex> open = {start}; !open.empty();) {
      const Vertex vertex = open.back();
      open.pop_back();
      for (const Vertex next : dependents[vertex]) {
        if (isReached[next]) continue;
        isReached[next] = true;
        open.push_back(next);
        if (next >= outcomes.size()) continue;
        outcomes[next].blockedBy = root.id;
        outcomes[next].isBelowSkip = root.isSkip;
        waited[next] = false;
      }
    }
  }
}

/// Looks for the cause of each skip in its own row and in the configuration methods.
class SkipExplainer {
 public:
  explicit SkipExplainer(const MergedResults& merged) : merged_(merged), setUpFailures_(merged) {}

  /// Returns whether a prerequisite may explain it.
  bool explain(const MethodResult& test, TestOutcome& outcome) {
    bool hasWaited = false;
    for (const ProblemText* kept = test.totals->first(ProblemText::Kind::Reason); kept; kept = kept->nextOfKind()) {
      const Problem reason = Problem::of(*kept);
      const StepIdView named(kept->label());
      // What blocked a test that `run` has kept may have passed since, but the test has still to be run.
      const bool isKeptCause = test.from->file->kept && !named.empty() && !reason.isDeliberate();
      const bool isNamedCause = isSetUpFailure(named, outcome.module) || isKeptCause;
      outcome.blockedBy = isNamedCause ? named : setUpFailures_.causeOf(test, reason);
      if (!outcome.blockedBy.empty() || reason.isDependencySkip()) {
        outcome.status = Status::Skip;
        outcome.flaky = false;
        outcome.problem = kept;
        return outcome.blockedBy.empty();
      }
      hasWaited = hasWaited || isUnexplainedSkip(test, reason);
    }
    if (outcome.status != Status::Skip || !outcome.problem) return false;
    if (const MethodTotals* setUp = setUpFailures_.skippedSetUpOf(test, Problem::of(*outcome.problem))) {
      outcome.blockedBy = setUp->id;
      outcome.problem = setUp->first(ProblemText::Kind::Reason);
    } else if (const StepIdView named(outcome.problem->label()); !named.empty()) {
      if (has(merged_.tests, named, outcome.module)) return true;
      outcome.blockedBy = named;
    }
    outcome.isBelowSkip = !outcome.blockedBy.empty();
    return hasWaited && !outcome.isBelowSkip;
  }

 private:
  static bool has(std::span<const MethodResult> results, StepIdView id, std::string_view module) {
    const auto keyOf = [](const MethodResult& result) { return std::tie(result.totals->id, result.from->module); };
    return std::ranges::binary_search(results, std::tie(id, module), std::less<>(), keyOf);
  }

  bool isSetUpFailure(StepIdView id, std::string_view module) const { return has(merged_.setupFailures, id, module); }

  const MergedResults& merged_;
  SetUpFailures setUpFailures_;
};

}  // namespace

void traceSkips(const MergedResults& merged, const Analysis& analysis, Outcomes& outcomes) {
  SkipExplainer explainer(merged);
  std::vector<bool> waited(outcomes.size());
  bool sharesTests = false;
  for (size_t index = 0; index < outcomes.size(); ++index) {
    sharesTests = sharesTests || outcomes[index].context().sharesTests;
    if (outcomes[index].status != Status::Fail) waited[index] = explainer.explain(merged.tests[index], outcomes[index]);
  }
  for (const ListedIn listed : {ListedIn::OwnClass, ListedIn::AnyClass}) {
    // Where no test ran twice, one pass serves all contexts.
    std::map<uint32_t, const RunContext*> contexts;
    for (size_t index = 0; index < outcomes.size(); ++index) {
      const RunContext& context = outcomes[index].context();
      if (waited[index]) contexts.emplace(sharesTests ? context.number : 0, sharesTests ? &context : nullptr);
    }
    for (const auto& [number, context] : contexts) spreadRoots(analysis, context, listed, waited, outcomes);
  }
}

}  // namespace afv::results
