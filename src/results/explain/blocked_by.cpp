// Traces each skipped test to the failure at its root, through set-up failures and dependencies.

#include "results/explain/blocked_by.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "graph/digraph.hpp"
#include "results/explain/overlay.hpp"
#include "results/explain/set_up_failures.hpp"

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

/// The dependencies between outcomes. Groups are vertices of their own, after the outcomes.
class SkipGraph {
 public:
  SkipGraph(const Outcomes& outcomes, const std::vector<bool>& waited)
      : outcomes_(outcomes), waited_(waited), vertexCount_(static_cast<Vertex>(outcomes.size())) {}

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
    for (const StepId& id : prerequisitesIn(outcome.failureMessage()))
      if (listed == ListedIn::AnyClass || id.className() == ownClass) add(find(outcome.module, id), dependent);
  }

  Vertex find(std::string_view module, StepIdView id) const {
    const TestOutcome* outcome = findOutcome(outcomes_, module, id);
    return outcome ? static_cast<Vertex>(outcome - outcomes_.data()) : graph::absent;
  }

  graph::Adjacency build() const { return {vertexCount_, arcs_}; }

 private:
  void add(Vertex from, Vertex to) {
    if (from != graph::absent && to != graph::absent && (to >= waited_.size() || waited_[to]))
      arcs_.push_back({from, to});
  }

  const Outcomes& outcomes_;
  const std::vector<bool>& waited_;
  Vertex vertexCount_;
  std::vector<graph::Arc> arcs_;
};

/// Spreads each root to the tests that waited for it in vain. A test with several roots gets the one that ran first.
void spreadRoots(const Analysis& analysis, const std::vector<bool>& waited, ListedIn listed, Outcomes& outcomes) {
  SkipGraph links(outcomes, waited);
  std::vector<Vertex> starts;
  for (const Scope& scope : analysis.scopes) {
    links.addScope(scope);
    for (const NodeIndex node : scope.order) starts.push_back(links.find(scope.module, scope.nodes[node].id));
  }
  for (Vertex vertex = 0; vertex < outcomes.size(); ++vertex) {
    if (waited[vertex]) links.addMessageOf(vertex, listed);
    starts.push_back(vertex);
  }
  const graph::Adjacency dependents = links.build();
  std::vector<bool> isReached(dependents.size());
  for (const Vertex start : starts) {
    if (start == graph::absent || isReached[start]) continue;
    const StepIdView root = outcomes[start].status == Status::Fail ? outcomes[start].id : outcomes[start].blockedBy;
    if (root.empty()) continue;
    isReached[start] = true;
    for (std::vector<Vertex> open = {start}; !open.empty();) {
      const Vertex vertex = open.back();
      open.pop_back();
      for (const Vertex next : dependents[vertex]) {
        if (isReached[next]) continue;
        isReached[next] = true;
        if (next < outcomes.size()) outcomes[next].blockedBy = root;
        open.push_back(next);
      }
    }
  }
}

}  // namespace

void traceSkips(const MergedResults& merged, const Analysis& analysis, Outcomes& outcomes) {
  SetUpFailures setUpFailures(merged);
  // First the skips that a set-up failure explains. Of the others, `waited` marks those that a prerequisite may
  // explain.
  std::vector<bool> waited(outcomes.size());
  for (size_t index = 0; index < outcomes.size(); ++index) {
    const MethodResult& test = merged.tests[index];
    TestOutcome& outcome = outcomes[index];
    if (outcome.status == Status::Fail) continue;
    for (const KeptProblem* kept = test.totals->first(KeptProblem::Kind::Reason); kept; kept = kept->nextOfKind()) {
      const Problem reason = kept->problem();
      outcome.blockedBy = setUpFailures.causeOf(test, reason);
      if (outcome.blockedBy.empty() && !reason.isDependencySkip()) {
        waited[index] = waited[index] || (outcome.status == Status::Skip && isUnexplainedSkip(test, reason));
        continue;
      }
      waited[index] = outcome.blockedBy.empty();
      outcome.status = Status::Skip;
      outcome.flaky = false;
      outcome.problem = kept;
      break;
    }
  }
  for (const ListedIn listed : {ListedIn::OwnClass, ListedIn::AnyClass}) {
    if (std::ranges::none_of(waited, [](bool waits) { return waits; })) return;
    spreadRoots(analysis, waited, listed, outcomes);
    for (size_t index = 0; index < outcomes.size(); ++index)
      if (!outcomes[index].blockedBy.empty()) waited[index] = false;
  }
}

}  // namespace afv::results
