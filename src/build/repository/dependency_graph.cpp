// Walks from a module's dependencies to theirs and settles conflicts of versions, with the results of Maven's
// DefaultDependencyCollector and ConflictResolver. It goes level by level, and so never reads the pom of a version that
// a nearer one beats. Where a later find overturns a choice, it walks again with that choice made.

#include "build/repository/dependency_graph.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "build/repository/maven_version.hpp"
#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"

namespace afv::build {
namespace {

constexpr size_t mostWalks = 30;
constexpr size_t mostRelocations = 10;
constexpr size_t mostVisitsOfOneLibrary = 8;

using Exclusions = std::vector<Exclusion>;
/// By `Coordinate::keyWithoutVersion`.
using ChosenVersions = std::map<std::string, std::string>;

bool excludes(const Exclusions& exclusions, const Coordinate& library) {
  return std::ranges::any_of(exclusions, [&](const Exclusion& exclusion) {
    return (exclusion.name == "*" || exclusion.name == library.name) &&
           (exclusion.group == "*" || exclusion.group == library.group);
  });
}

bool isPassedOn(const Dependency& dependency) {
  const std::string_view scope = dependency.scope;
  return !dependency.isOptional && scope != "provided" && !scope.starts_with("test") && scope != "compile-only";
}

bool isDefinite(const std::string& version) {
  return !version.empty() && !isVersionRange(version) && firstPlaceholder(version).empty();
}

class DependencyWalk {
 public:
  DependencyWalk(const Libraries& libraries, const ResolutionRequest& request, const ChosenVersions& chosen)
      : libraries_(libraries), request_(request), chosen_(chosen) {
    nodes.emplace_back();
    states_.push_back({.dependencies = &request.dependencies});
    for (visits_.push_back({0, {}}); !visits_.empty(); visits_.pop_front()) {
      const auto& [node, exclusions] = visits_.front();
      for (const Dependency& dependency : *states_[node].dependencies)
        if (node == 0 || isPassedOn(dependency)) follow(dependency, node, exclusions, 0);
    }
  }

  /// The versions that the next walk must take. If they are those that this one was given, it is the last.
  ChosenVersions nextChoices() const {
    ChosenVersions next = request_.rule == ConflictRule::Nearest ? chosen_ : ChosenVersions();
    for (size_t node = 1; node < nodes.size(); ++node) {
      const std::vector<std::string>& asked = states_[node].askedVersions;
      if (asked.size() < 2) continue;
      if (request_.rule == ConflictRule::Nearest && std::ranges::none_of(asked, isVersionRange)) continue;
      const std::string winner = winnerAmong(nodes[node].coordinate, asked);
      if (!winner.empty() && winner != asked.front()) next[nodes[node].coordinate.keyWithoutVersion()] = winner;
    }
    return next;
  }

  std::deque<DependencyNode> nodes;

 private:
  struct NodeState {
    const std::vector<Dependency>* dependencies = nullptr;
    std::vector<std::string> askedVersions;
    std::vector<Exclusions> visitedWith;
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

  /// Returns the versions that are asked for.
  std::vector<std::string> applyManagement(Dependency& dependency, bool isDirect) const {
    Coordinate& library = dependency.coordinate;
    if (request_.findForcedVersion)
      if (std::string forced = request_.findForcedVersion(library); !forced.empty()) return {std::move(forced)};
    const bool isNearest = request_.rule == ConflictRule::Nearest;
    if (!request_.findManaged || (isDirect && isNearest && !library.version.empty())) return {library.version};
    std::optional<Dependency> managed = request_.findManaged(library);
    if (!managed) return {library.version};
    append(dependency.exclusions, std::move(managed->exclusions));
    if (!managed->systemPath.empty()) dependency.systemPath = managed->systemPath;
    const std::string& version = managed->coordinate.version;
    if (version.empty()) return {library.version};
    if (isNearest || library.version.empty()) return {version};
    return {library.version, version};
  }

  void follow(Dependency dependency, size_t parent, const Exclusions& inherited, size_t relocations) {
    Coordinate& library = dependency.coordinate;
    if (excludes(inherited, library)) return;
    const std::string key = library.keyWithoutVersion();
    auto known = positions_.find(key);
    // In Maven only a range can overturn a nearer version, so looking up any other in the BOMs is wasted.
    const bool isSettled =
        known != positions_.end() && request_.rule == ConflictRule::Nearest && !isVersionRange(library.version);
    const std::vector<std::string> asked =
        isSettled ? std::vector{library.version} : applyManagement(dependency, parent == 0);
    if (known == positions_.end()) {
      const auto choice = chosen_.find(key);
      library.version = choice == chosen_.end() ? asked.front() : choice->second;
      DependencyNode node{.coordinate = library, .systemPath = dependency.systemPath};
      NodeState state;
      if (const auto moved = describe(node, state); moved && relocations < mostRelocations) {
        library = *moved;
        follow(std::move(dependency), parent, inherited, relocations + 1);
        return;
      }
      known = positions_.emplace(key, nodes.size()).first;
      nodes[parent].children.push_back(nodes.size());
      nodes.push_back(std::move(node));
      states_.push_back(std::move(state));
    }
    std::vector<std::string>& allAsked = states_[known->second].askedVersions;
    for (const std::string& version : asked)
      if (std::ranges::count(allAsked, version) == 0) allAsked.push_back(version);
    planVisit(known->second, inherited, std::move(dependency.exclusions));
  }

  void planVisit(size_t node, const Exclusions& inherited, Exclusions exclusions) {
    NodeState& state = states_[node];
    const size_t mostVisits = request_.rule == ConflictRule::Nearest ? 1 : mostVisitsOfOneLibrary;
    if (!state.dependencies || state.visitedWith.size() >= mostVisits) return;
    exclusions.insert(exclusions.end(), inherited.begin(), inherited.end());
    const auto isExcludedNow = [&](const Exclusion& earlier) { return std::ranges::count(exclusions, earlier) > 0; };
    for (const Exclusions& earlier : state.visitedWith)
      if (std::ranges::all_of(earlier, isExcludedNow)) return;
    state.visitedWith.push_back(exclusions);
    visits_.emplace_back(node, std::move(exclusions));
  }

  /// Finds the node's version and dependencies. Returns where it has moved to, if it has.
  std::optional<Coordinate> describe(DependencyNode& node, NodeState& state) const {
    Coordinate& library = node.coordinate;
    if (!node.systemPath.empty()) return std::nullopt;
    if (auto module = request_.findModule ? request_.findModule(library) : std::nullopt) {
      node.moduleFolder = std::move(module->folder);
      if (!module->gap.empty()) node.gaps.push_back(std::move(module->gap));
      state.dependencies = module->dependencies;
      return std::nullopt;
    }
    if (isVersionRange(library.version))
      if (std::string found = libraries_.highestVersion(library, {library.version}); !found.empty())
        library.version = std::move(found);
    // These hold their dependencies within them.
    if (library.extension == "war" || library.extension == "ear" || library.extension == "rar") return std::nullopt;
    if (request_.findDependencies) state.dependencies = request_.findDependencies(library);
    return state.dependencies ? std::nullopt : readPom(node, state);
  }

  std::optional<Coordinate> readPom(DependencyNode& node, NodeState& state) const {
    const Coordinate& library = node.coordinate;
    const EffectivePom* pom = libraries_.findPom(library);
    if (!pom) {
      const PomFile* damaged = libraries_.findPomFile(library);
      if (damaged) node.gaps.push_back("the pom of " + library.text() + " cannot be read, because " + damaged->problem);
      node.lacksPom = !damaged;
      return std::nullopt;
    }
    if (const std::optional<Coordinate> relocation = pom->relocation()) {
      Coordinate moved = library;
      for (const auto part : {&Coordinate::group, &Coordinate::name, &Coordinate::version})
        if (!((*relocation).*part).empty()) moved.*part = (*relocation).*part;
      if (moved != library) return moved;
    }
    state.dependencies = &pom->dependencies();
    if (!pom->lineage().gap.empty()) node.gaps.push_back(pom->lineage().gap);
    const auto lacksVersion = [](const Dependency& own) { return isPassedOn(own) && own.coordinate.version.empty(); };
    if (std::ranges::any_of(*state.dependencies, lacksVersion)) append(node.gaps, pom->importGaps());
    return std::nullopt;
  }

  const Libraries& libraries_;
  const ResolutionRequest& request_;
  const ChosenVersions& chosen_;
  std::deque<NodeState> states_;
  HashMap<std::string, size_t> positions_;
  std::deque<std::pair<size_t, Exclusions>> visits_;
};

}  // namespace

std::deque<DependencyNode> collectDependencies(const Libraries& libraries, const ResolutionRequest& request) {
  ChosenVersions chosen;
  for (size_t count = 1;; ++count) {
    DependencyWalk walk(libraries, request, chosen);
    ChosenVersions next = walk.nextChoices();
    const auto isTaken = [&](const DependencyNode& node) {
      const auto choice = next.find(node.coordinate.keyWithoutVersion());
      return choice == next.end() ? !chosen.contains(node.coordinate.keyWithoutVersion())
                                  : choice->second == node.coordinate.version;
    };
    if (next == chosen || count == mostWalks || std::ranges::all_of(walk.nodes, isTaken)) return std::move(walk.nodes);
    chosen = std::move(next);
  }
}

}  // namespace afv::build
