#include "results/explain/blocked_by.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "graph/digraph.hpp"
#include "results/explain/overlay.hpp"
#include "support/hash_map.hpp"

namespace afv::results {
namespace {

using graph::Vertex;

bool isOfTestNg(const Result& result) {
  return result.from->known ? result.from->known->isTestNg : result.from->file->facts.kind == ReportKind::Native;
}

const Trouble* firstReasonOf(const Result& result) { return result.tally->first(Trouble::Kind::Reason); }

/// A skip that says nothing of its reason, as older Gradle writes them all.
bool isUnexplainedSkip(const Result& result, const Problem& reason) {
  const TestNode* node = result.from->nodeOf(*result.tally);
  return reason.isBare() && isOfTestNg(result) && (!node || node->runs());
}

bool reachesOtherClasses(ConfigKind kind) { return spansClasses(kind) || isGroupKind(kind); }

/// The failures of configuration methods, by the exception that the tests they skip carry.
class SetUpFailures {
 public:
  explicit SetUpFailures(const Merged& merged) : tests_(merged.tests) {
    for (const Result& failure : merged.setupFailures) {
      const TestNode* node = failure.from->nodeOf(*failure.tally);
      // A report does not say in which role a method failed, so any of them counts.
      const auto hasRole = [node](const auto& isWanted) {
        if (!node || node->configRoles.empty()) return isWanted(ConfigKind::BeforeClass);
        return std::ranges::any_of(node->configRoles, isWanted, &ConfigRole::kind);
      };
      const bool comesBeforeTests = hasRole([](ConfigKind kind) { return kind <= ConfigKind::AfterMethod; });
      const bool isWide = hasRole([](ConfigKind kind) { return isSetUp(kind) && reachesOtherClasses(kind); });
      for (const Trouble* reason = firstReasonOf(failure); reason; reason = reason->nextAlike()) {
        const Problem problem = reason->problem();
        add(failure, problem, failure.from->idPrefix);
        add(failure, problem, reachOf(node));
        if (comesBeforeTests) firstByClass_.try_emplace(failure.from, failure.tally->id);
        if (isWide && problem.message.empty()) silentByFolder_.try_emplace(folderOf(failure), failure.tally->id);
      }
    }
  }

  /// The id of the failure that a test was skipped for; empty if there is none.
  std::string_view causeOf(const Result& test, const Problem& reason) {
    if (reason.isDeliberate() || reason.isDependencySkip()) return {};
    if (test.from->known && !test.from->known->isTestNg) return {};
    if (reason.isBare()) return isUnexplainedSkip(test, reason) ? causeOfBareSkip(test) : std::string_view();
    if (!std::exchange(areSuspectsFound_, true)) findSuspects();
    if (ids_.empty() && suspects_.empty()) return {};
    for (const std::string_view reach : reachesAround(*test.from)) {
      const std::string_view id = idWithKey(keyOf(test, reach, reason.type, reason.message));
      if (!id.empty() && id != test.tally->id) return id;
      if (ids_.empty()) break;  // A suspect reaches only its own class.
    }
    return {};
  }

 private:
  /// A failed test that may be a set-up method. Every test of a run can be one, so its key is not kept.
  struct Suspect {
    size_t keyHash;
    uint32_t test;
    bool withType;
  };

  static std::string_view folderOf(const Result& result) { return result.from->file->file.folder; }

  /// The class whose heirs a failure can skip; empty if it can skip any test. An equal exception is not enough, as
  /// TestNG gives a test whose own set-up skipped itself the exception of an unrelated failure.
  static std::string_view reachOf(const TestNode* node) {
    if (!node || node->configRoles.empty()) return {};
    const bool isWide = std::ranges::any_of(node->configRoles, reachesOtherClasses, &ConfigRole::kind);
    return isWide ? std::string_view() : node->declaringClass();
  }

  /// Nearest first.
  static std::vector<std::string_view> reachesAround(const ClassResults& results) {
    std::vector<std::string_view> reaches = {results.idPrefix};
    for (const ClassDecl* type = results.known ? results.known->declaration : nullptr; type; type = type->superclass)
      reaches.emplace_back(type->name);
    reaches.emplace_back();
    return reaches;
  }

  static bool mayBeSetUp(const Result& test) {
    return test.from->file->facts.kind != ReportKind::Native && !test.from->nodeOf(*test.tally);
  }

  static std::string keyOf(const Result& result, std::string_view reach, std::string_view type,
                           std::string_view message) {
    return fmt::format("{}\1{}\1{}\1{}\1{}", folderOf(result), result.from->module, reach, type, message);
  }

  void add(const Result& failure, const Problem& problem, std::string_view reach) {
    // Up to Surefire 3.5 a skip has the message alone.
    for (const std::string_view type : {problem.type, std::string_view()})
      ids_.try_emplace(keyOf(failure, reach, type, problem.message), failure.tally->id);
  }

  static std::string keyOfSuspect(const Result& test, bool withType) {
    const Trouble& failure = *test.tally->first(Trouble::Kind::Failure);
    return keyOf(test, test.from->idPrefix, withType ? failure.type() : std::string_view(), failure.message());
  }

  /// Without sources, Surefire's and Gradle's configuration rows look like tests. The exception still tells.
  void findSuspects() {
    for (uint32_t index = 0; index < tests_.size(); ++index) {
      const Result& test = tests_[index];
      const Trouble* failure = test.tally->first(Trouble::Kind::Failure);
      if (!failure || failure->message().empty() || !mayBeSetUp(test)) continue;
      for (const bool withType : {false, true})
        if (!withType || !failure->type().empty())
          suspects_.push_back({Hash<std::string>()(keyOfSuspect(test, withType)), index, withType});
    }
    std::ranges::sort(suspects_, {}, [](const Suspect& suspect) { return std::pair(suspect.keyHash, suspect.test); });
  }

  /// Empty if no failure has the key.
  std::string_view idWithKey(const std::string& key) const {
    if (const auto found = ids_.find(key); found != ids_.end()) return found->second;
    for (const Suspect& suspect : std::ranges::equal_range(suspects_, Hash<std::string>()(key), {}, &Suspect::keyHash))
      if (keyOfSuspect(tests_[suspect.test], suspect.withType) == key) return tests_[suspect.test].tally->id;
    return {};
  }

  std::string_view causeOfBareSkip(const Result& test) const {
    if (const auto found = firstByClass_.find(test.from); found != firstByClass_.end()) return found->second;
    const auto found = silentByFolder_.find(folderOf(test));
    return found == silentByFolder_.end() ? std::string_view() : found->second;
  }

  HashMap<std::string, std::string_view> ids_;
  HashMap<const ClassResults*, std::string_view> firstByClass_;
  HashMap<std::string_view, std::string_view> silentByFolder_;
  std::span<const Result> tests_;
  std::vector<Suspect> suspects_;  ///< Found at first need, and sorted.
  bool areSuspectsFound_ = false;
};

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

/// A message also lists the namesakes of a prerequisite in all other heirs of its class.
enum class Listed : uint8_t { InOwnClass, Anywhere };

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
      const Vertex hub = vertexCount_++;
      for (const NodeIndex member : group.members) add(vertexOf(member), hub);
      for (const NodeIndex dependent : group.dependents) add(hub, vertexOf(dependent));
    }
  }

  void addMessageOf(Vertex dependent, Listed listed) {
    const TestOutcome& outcome = outcomes_[dependent];
    const std::string_view ownClass = outcome.id.className();
    for (const StepId& id : prerequisitesIn(outcome.failureMessage()))
      if (listed == Listed::Anywhere || id.className() == ownClass) add(find(outcome.module, id), dependent);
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
void spreadRoots(const Analysis& analysis, const std::vector<bool>& waited, Listed listed, Outcomes& outcomes) {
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

void traceSkips(const Merged& merged, const Analysis& analysis, Outcomes& outcomes) {
  SetUpFailures setUpFailures(merged);
  std::vector<bool> waited(outcomes.size());
  for (size_t index = 0; index < outcomes.size(); ++index) {
    const Result& test = merged.tests[index];
    TestOutcome& outcome = outcomes[index];
    if (outcome.status == Status::Fail) continue;
    for (const Trouble* trouble = firstReasonOf(test); trouble; trouble = trouble->nextAlike()) {
      const Problem reason = trouble->problem();
      outcome.blockedBy = StepIdView(setUpFailures.causeOf(test, reason));
      if (outcome.blockedBy.empty() && !reason.isDependencySkip()) {
        waited[index] = waited[index] || (outcome.status == Status::Skip && isUnexplainedSkip(test, reason));
        continue;
      }
      waited[index] = outcome.blockedBy.empty();
      outcome.status = Status::Skip;
      outcome.flaky = false;
      outcome.problem = trouble;
      break;
    }
  }
  for (const Listed listed : {Listed::InOwnClass, Listed::Anywhere}) {
    if (std::ranges::none_of(waited, [](bool waits) { return waits; })) return;
    spreadRoots(analysis, waited, listed, outcomes);
    for (size_t index = 0; index < outcomes.size(); ++index)
      if (!outcomes[index].blockedBy.empty()) waited[index] = false;
  }
}

}  // namespace afv::results
