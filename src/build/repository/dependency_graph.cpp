// Walks from a module's dependencies to theirs and settles conflicts of versions, with the results of Maven's
// DefaultDependencyCollector and ConflictResolver. It goes level by level, and so never reads the pom of a version that
// a nearer one beats. Where a later find overturns a choice, it walks again with that choice made.

#include "build/repository/dependency_graph.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "build/repository/maven_version.hpp"
#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"

namespace afv::build {
namespace {

constexpr size_t mostWalks = 30;
constexpr size_t mostRelocations = 10;
constexpr size_t mostVisitsOfOneLibrary = 8;

using Exclusions = std::vector<const Exclusion*>;

struct ByLibrary {
  bool operator()(const Coordinate& one, const Coordinate& other) const {
    return LibraryKey{&one}.parts() < LibraryKey{&other}.parts();
  }
};

using ChosenVersions = std::set<Coordinate, ByLibrary>;

bool excludes(const Exclusions& exclusions, const Coordinate& library) {
  constexpr std::string_view any = "*";
  return std::ranges::any_of(exclusions, [&](const Exclusion* exclusion) {
    return (exclusion->name == library.name || exclusion->name == any) &&
           (exclusion->group == library.group || exclusion->group == any);
  });
}

bool isDefinite(const std::string& version) {
  return !version.empty() && !isVersionRange(version) && firstPlaceholder(version).empty();
}

class DependencyWalk {
 public:
  DependencyWalk(const Libraries& libraries, const ResolutionRequest& request, const ChosenVersions& chosen)
      : libraries_(libraries), request_(request), chosen_(chosen), isNearest_(request.rule == ConflictRule::Nearest) {
    const size_t likelyCount = 2 * request.dependencies.size();
    graph.nodes.reserve(likelyCount);
    states_.reserve(likelyCount);
    positions_.reserve(likelyCount);
    for (const Dependency& dependency : request.dependencies) follow(dependency, {DependencyNode::noParent}, 0);
    // NOLINTNEXTLINE(modernize-loop-convert): following adds visits.
    for (size_t next = 0; next < visits_.size(); ++next)
      for (const Visit& visit = visits_[next]; const Dependency& dependency : states_[visit.node].dependencies)
        if (dependency.isPassedOn()) follow(dependency, visit, 0);
  }

  /// The versions that the next walk must take. If they are those that this one was given, it is the last.
  ChosenVersions nextChoices() const {
    ChosenVersions next = isNearest_ ? chosen_ : ChosenVersions();
    for (size_t node = 0; node < states_.size(); ++node) {
      const std::vector<std::string>& asked = states_[node].askedVersions;
      if (asked.size() < 2 || (isNearest_ && std::ranges::none_of(asked, isVersionRange))) continue;
      Coordinate winner = *graph.nodes[node].coordinate;
      winner.version = winnerAmong(winner, asked);
      if (winner.version.empty() || winner.version == asked.front()) continue;
      next.erase(winner);
      next.insert(std::move(winner));
    }
    return next;
  }

  DependencyGraph graph;

 private:
  struct Visit {
    size_t node;
    Exclusions exclusions;
  };

  /// What the module says of a library, whoever asks for it.
  struct Management {
    std::string version;
    bool isForced = false;
    std::vector<Exclusion> exclusions;
    std::string systemPath;
  };

  struct NodeState {
    std::span<const Dependency> dependencies;
    std::optional<Management> management;  ///< Once it has been looked up.
    std::vector<std::string> askedVersions;
    std::vector<const Exclusions*> visitedWith;

    void ask(const std::string& version) {
      if (std::ranges::find(askedVersions, version) == askedVersions.end()) askedVersions.push_back(version);
    }
  };

  /// The nearest or highest version that all ranges allow.
  std::string winnerAmong(const Coordinate& library, const std::vector<std::string>& asked) const {
    std::vector<std::string> ranges;
    std::ranges::copy_if(asked, std::back_inserter(ranges), isVersionRange);
    std::string winner;
    for (const std::string& wanted : asked) {
      const std::string version = isVersionRange(wanted) ? libraries_.highestVersion(library, ranges) : wanted;
      if (!isDefinite(version)) continue;
      const auto allows = [&](const std::string& range) { return isInVersionRange(version, range); };
      if (request_.rule == ConflictRule::Nearest && std::ranges::all_of(ranges, allows)) return version;
      if (request_.rule == ConflictRule::Highest && (winner.empty() || std::is_gt(compareVersions(version, winner))))
        winner = version;
    }
    return winner;
  }

  Management managementOf(const Coordinate& library) const {
    if (request_.findForcedVersion)
      if (std::string forced = request_.findForcedVersion(library); !forced.empty()) return {std::move(forced), true};
    std::optional<Dependency> managed = request_.findManaged ? request_.findManaged(library) : std::nullopt;
    if (!managed) return {};
    return {std::move(managed->coordinate.version), false, std::move(managed->exclusions),
            std::move(managed->systemPath)};
  }

  /// Notes the versions that are asked for, and returns the management that applies.
  const Management& askVersions(NodeState& state, const Coordinate& library, bool isDirect) const {
    static const Management none;
    const bool isOwnChoice = isDirect && isNearest_ && !library.version.empty();
    if (!isOwnChoice && !state.management) state.management = managementOf(library);
    const Management& management = isOwnChoice ? none : *state.management;
    if (management.version.empty() || !(management.isForced || isNearest_ || library.version.empty()))
      state.ask(library.version);
    if (!management.version.empty()) state.ask(management.version);
    return management;
  }

  void follow(const Dependency& dependency, const Visit& from, size_t relocations) {
    const Coordinate& library = dependency.coordinate;
    if (excludes(from.exclusions, library)) return;
    const auto known = positions_.find({&library});
    if (known == positions_.end()) {
      add(dependency, from, relocations);
    } else if (NodeState& state = states_[known->second]; isNearest_ && !isVersionRange(library.version)) {
      // In Maven only a range can overturn a nearer version, so looking up any other in the BOMs is wasted.
      state.ask(library.version);
    } else {
      const Management& management = askVersions(state, library, from.node == DependencyNode::noParent);
      planVisit(known->second, from.exclusions, dependency.exclusions, management.exclusions);
    }
  }

  void add(const Dependency& dependency, const Visit& from, size_t relocations) {
    const Coordinate& library = dependency.coordinate;
    NodeState state;
    const Management& management = askVersions(state, library, from.node == DependencyNode::noParent);
    DependencyNode node{&library, from.node,
                        management.systemPath.empty() ? dependency.systemPath : management.systemPath};
    const auto choice = chosen_.find(library);
    setVersion(node, choice == chosen_.end() ? state.askedVersions.front() : choice->version);
    if (const Coordinate* movedTo = describe(node, state); movedTo && relocations < mostRelocations) {
      Dependency& moved = graph.adjusted.emplace_front(dependency);
      moved.coordinate = {movedTo->group, movedTo->name, movedTo->version, library.classifier, library.extension};
      append(moved.exclusions, management.exclusions);
      follow(moved, from, relocations + 1);
      return;
    }
    // Moving the state leaves these where they are.
    const std::span managedExclusions(management.exclusions);
    positions_.emplace(LibraryKey{&library}, states_.size());
    graph.nodes.push_back(std::move(node));
    states_.push_back(std::move(state));
    planVisit(states_.size() - 1, from.exclusions, dependency.exclusions, managedExclusions);
  }

  void setVersion(DependencyNode& node, const std::string& version) {
    if (node.coordinate->version == version) return;
    Coordinate& adjusted = graph.adjusted.emplace_front(Dependency{*node.coordinate}).coordinate;
    adjusted.version = version;
    node.coordinate = &adjusted;
  }

  void planVisit(size_t node, const Exclusions& inherited, std::span<const Exclusion> own,
                 std::span<const Exclusion> managed) {
    NodeState& state = states_[node];
    if (state.dependencies.empty() || state.visitedWith.size() >= (isNearest_ ? 1 : mostVisitsOfOneLibrary)) return;
    const auto isExcludedNow = [&](const Exclusion* earlier) {
      return std::ranges::find(own, *earlier) != own.end() || std::ranges::find(managed, *earlier) != managed.end() ||
             std::ranges::any_of(inherited, [&](const Exclusion* other) { return *other == *earlier; });
    };
    for (const Exclusions* earlier : state.visitedWith)
      if (std::ranges::all_of(*earlier, isExcludedNow)) return;
    Exclusions& all = visits_.emplace_back(Visit{node, inherited}).exclusions;
    for (const std::span<const Exclusion> more : {own, managed})
      for (const Exclusion& exclusion : more) all.push_back(&exclusion);
    state.visitedWith.push_back(&all);
  }

  /// Finds the node's version and dependencies. Returns where it has moved to, if it has.
  const Coordinate* describe(DependencyNode& node, NodeState& state) {
    if (!node.systemPath.empty()) return nullptr;
    if (const auto module = request_.findModule ? request_.findModule(*node.coordinate) : std::nullopt) {
      node.moduleFolder = module->folder;
      node.gaps = module->gaps;
      state.dependencies = module->dependencies;
      return nullptr;
    }
    if (const Coordinate& asked = *node.coordinate; isVersionRange(asked.version))
      if (const std::string found = libraries_.highestVersion(asked, {asked.version}); !found.empty())
        setVersion(node, found);
    const Coordinate& library = *node.coordinate;
    // These hold their dependencies within them.
    if (const std::string_view kind = library.extension; kind == "war" || kind == "ear" || kind == "rar")
      return nullptr;
    if (const auto* stated = request_.findDependencies ? request_.findDependencies(library) : nullptr) {
      state.dependencies = *stated;
      return nullptr;
    }
    const LibraryFacts& facts = libraries_.factsOf(library);
    node.lacksPom = facts.lacksPom;
    node.gaps = facts.gaps;
    if (facts.dependencies) state.dependencies = *facts.dependencies;
    return facts.movedTo ? &*facts.movedTo : nullptr;
  }

  const Libraries& libraries_;
  const ResolutionRequest& request_;
  const ChosenVersions& chosen_;
  bool isNearest_;
  std::vector<NodeState> states_;
  HashMap<LibraryKey, size_t> positions_;
  std::deque<Visit> visits_;
};

}  // namespace

DependencyGraph collectDependencies(const Libraries& libraries, const ResolutionRequest& request) {
  ChosenVersions chosen;
  for (size_t count = 1;; ++count) {
    DependencyWalk walk(libraries, request, chosen);
    ChosenVersions next = walk.nextChoices();
    const auto isTaken = [&](const DependencyNode& node) {
      const auto choice = next.find(*node.coordinate);
      return choice == next.end() ? !chosen.contains(*node.coordinate) : choice->version == node.coordinate->version;
    };
    if (next == chosen || count == mostWalks || std::ranges::all_of(walk.graph.nodes, isTaken))
      return std::move(walk.graph);
    chosen = std::move(next);
  }
}

}  // namespace afv::build
