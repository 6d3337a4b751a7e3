// Compares what each test needs. The tests that name the same groups share the work on those groups.

#include "changes/links.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "graph/digraph.hpp"
#include "support/containers.hpp"

namespace afv::changes {
namespace {

using Cause = LinkChange::Cause;
using GroupNumber = uint32_t;

/// What the steps need on one side, by their numbers.
class Needs {
 public:
  struct Group {
    std::string_view name;
    std::string_view suiteFile;
    std::vector<StepNumber> members;  ///< Sorted.
  };

  Needs(const StepPairs& pairs, const Analysis& analysis) : pairs_(pairs) {
    for (const Scope& scope : analysis.scopes) {
      for (const Edge& edge : scope.edges) addEdge(scope, edge);
      for (const GroupDependency& group : scope.groupDependencies) addGroup(scope, scope.nodes, group);
    }
    for (const std::vector<BriefScope>& scopes : analysis.scopesOfRuns)
      for (const auto& [scope, nodes] : scopes)
        if (!scope.suite.groupDependencies.empty())
          for (const GroupDependency& group : scope.groupDependencies) addGroup(scope, nodes, group);
    std::ranges::sort(methodArcs_, {}, &graph::Arc::to);
    methods = graph::Adjacency(pairs.steps().size(), methodArcs_);
    groupsOf = graph::Adjacency(pairs.steps().size(), groupArcs_);
  }

  bool namesMethod(StepNumber dependent, StepNumber needed) const {
    return std::ranges::binary_search(methods[dependent], needed);
  }
  bool isInAny(std::span<const GroupNumber> some, StepNumber step) const {
    return std::ranges::any_of(
        some, [&](GroupNumber group) { return std::ranges::binary_search(groups[group].members, step); });
  }
  bool declares(StepNumber dependent, StepNumber needed) const {
    return namesMethod(dependent, needed) || isInAny(groupsOf[dependent], needed);
  }

  /// For the steps that the dependent needs, directly or not, the direct prerequisite that leads to each. A long search
  /// is given up, as every step of a chain may ask.
  HashMap<StepNumber, StepNumber> waysFrom(StepNumber dependent) const {
    constexpr size_t mostSearched = 500;
    HashMap<StepNumber, StepNumber> ways;
    std::vector<StepNumber> queue = {dependent};
    for (size_t head = 0; head < queue.size() && queue.size() < mostSearched; ++head) {
      const StepNumber from = queue[head];
      const auto reach = [&](std::span<const StepNumber> steps) {
        for (const StepNumber step : steps.first(std::min(steps.size(), mostSearched)))
          if (step != dependent && ways.try_emplace(step, head == 0 ? step : StepNumber{ways.at(from)}).second)
            queue.push_back(step);
      };
      reach(methods[from]);
      for (const GroupNumber group : groupsOf[from]) reach(groups[group].members);
    }
    return ways;
  }

  graph::Adjacency methods{0, {}};  ///< Each list is sorted.
  graph::Adjacency groupsOf{0, {}};
  std::vector<Group> groups;
  std::map<std::pair<StepNumber, StepNumber>, std::string_view> fields;  ///< By reader and writer.

 private:
  std::optional<StepNumber> numberOf(const auto& node) const {
    const std::optional<StepNumber> step = pairs_.find(node);
    return step && !pairs_.steps()[*step].isUnseen ? step : std::nullopt;
  }

  void addEdge(const Scope& scope, const Edge& edge) {
    if (!edge.isNeed() || !isOwnTest(&scope.nodes[edge.to])) return;
    const std::optional<StepNumber> dependent = numberOf(scope.nodes[edge.to]);
    const std::optional<StepNumber> needed = numberOf(scope.nodes[edge.from]);
    if (!dependent || !needed) return;
    if (edge.kind == Edge::Kind::Hidden)
      fields[{*dependent, *needed}] = edge.fields.front().name;
    else
      methodArcs_.push_back({*dependent, *needed});
  }

  /// Of a suite's scope, only what the suite file adds is taken, since the module's scope has the rest.
  void addGroup(const Scope& scope, const auto& nodes, const GroupDependency& dependency) {
    const auto number = static_cast<GroupNumber>(groups.size());
    Group& group = groups.emplace_back(Group{dependency.group, scope.suiteFile});
    for (const NodeIndex member : dependency.members)
      if (const std::optional<StepNumber> step = numberOf(nodes[member])) group.members.push_back(*step);
    std::ranges::sort(group.members);
    for (size_t index = 0; index < dependency.dependents.size(); ++index) {
      const auto& node = nodes[dependency.dependents[index]];
      if (!isOwnTest(&node) || (!scope.suiteFile.empty() && dependency.origins[index].file != scope.suiteFile))
        continue;
      if (const std::optional<StepNumber> step = numberOf(node)) groupArcs_.push_back({*step, number});
    }
  }

  const StepPairs& pairs_;
  std::vector<graph::Arc> methodArcs_;
  std::vector<graph::Arc> groupArcs_;
};

/// Finds the needs that one side has and the other lacks.
class LinkFinder {
 public:
  LinkFinder(const StepPairs& pairs, const Needs& own, const Needs& other, bool isAdded)
      : pairs_(pairs), own_(own), other_(other), isAdded_(isAdded) {}

  std::vector<LinkChange> find() {
    for (StepNumber step = 0; step < pairs_.steps().size(); ++step) {
      findOfMethods(step);
      if (!own_.groupsOf[step].empty()) findOfGroups(step);
    }
    findOfFields();
    return std::move(found_);
  }

 private:
  /// The members of a group that none of the other side's groups has.
  struct OwnMembers {
    const Needs::Group* group = nullptr;
    Cause cause = Cause::Group;
    std::vector<StepNumber> members;
  };

  std::vector<Step> stepsOf(std::span<const StepNumber> numbers) const {
    std::vector<Step> steps;
    for (const StepNumber number : numbers) steps.push_back(pairs_.steps()[number]);
    return steps;
  }

  void findOfMethods(StepNumber dependent) {
    std::vector<StepNumber> needed;
    for (const StepNumber step : own_.methods[dependent])
      if (!other_.declares(dependent, step)) needed.push_back(step);
    if (needed.empty()) return;
    const auto ways = isAdded_ ? HashMap<StepNumber, StepNumber>() : other_.waysFrom(dependent);
    std::map<std::optional<StepNumber>, std::vector<StepNumber>> byWay;
    for (const StepNumber step : needed)
      byWay[ways.contains(step) ? std::optional(ways.at(step)) : std::nullopt].push_back(step);
    for (const auto& [way, steps] : byWay)
      found_.push_back({.isAdded = isAdded_,
                        .prerequisites = stepsOf(steps),
                        .dependents = {pairs_.steps()[dependent]},
                        .through = way ? std::optional(pairs_.steps()[*way]) : std::nullopt});
  }

  std::vector<OwnMembers> ownMembersOf(std::span<const GroupNumber> groups, std::span<const GroupNumber> others) const {
    std::vector<OwnMembers> all;
    for (size_t index = 0; index < groups.size(); ++index) {
      const Needs::Group& group = own_.groups[groups[index]];
      const auto hasItsName = [&](GroupNumber other) { return other_.groups[other].name == group.name; };
      OwnMembers own{&group, std::ranges::any_of(others, hasItsName) ? Cause::Membership : Cause::Group};
      for (const StepNumber member : group.members)
        if (!other_.isInAny(others, member) && !own_.isInAny(groups.first(index), member))
          own.members.push_back(member);
      if (!own.members.empty()) all.push_back(std::move(own));
    }
    return all;
  }

  void findOfGroups(StepNumber dependent) {
    const std::span<const GroupNumber> groups = own_.groupsOf[dependent];
    const std::span<const GroupNumber> others = other_.groupsOf[dependent];
    const auto [known, isNew] =
        ownMembers_.try_emplace({std::vector(groups.begin(), groups.end()), std::vector(others.begin(), others.end())});
    if (isNew) known->second = ownMembersOf(groups, others);
    for (auto [group, cause, members] : known->second) {
      std::erase_if(members, [&](StepNumber member) {
        return member == dependent || own_.namesMethod(dependent, member) || other_.namesMethod(dependent, member);
      });
      if (members.empty()) continue;
      const auto [place, isFirst] = placeOfChange_.try_emplace({group, cause, members}, found_.size());
      if (isFirst) found_.push_back({isAdded_, cause, group->name, group->suiteFile, stepsOf(members)});
      found_[place->second].dependents.push_back(pairs_.steps()[dependent]);
    }
  }

  /// A hidden dependency that was declared has not gone, and one that is left when a declaration goes is news.
  void findOfFields() {
    for (const auto& [ends, field] : own_.fields) {
      const auto [reader, writer] = ends;
      if (other_.fields.contains(ends) || (!isAdded_ && other_.waysFrom(reader).contains(writer))) continue;
      found_.push_back({isAdded_, Cause::Field, field, {}, {pairs_.steps()[writer]}, {pairs_.steps()[reader]}});
    }
  }

  const StepPairs& pairs_;
  const Needs& own_;
  const Needs& other_;
  bool isAdded_;
  std::map<std::pair<std::vector<GroupNumber>, std::vector<GroupNumber>>, std::vector<OwnMembers>> ownMembers_;
  std::map<std::tuple<const Needs::Group*, Cause, std::vector<StepNumber>>, size_t> placeOfChange_;
  std::vector<LinkChange> found_;
};

}  // namespace

std::vector<LinkChange> compareLinks(const StepPairs& pairs, const Sides<const Analysis*>& analyses) {
  const Needs before(pairs, *analyses.before);
  const Needs after(pairs, *analyses.after);
  std::vector<LinkChange> links = LinkFinder(pairs, after, before, true).find();
  append(links, LinkFinder(pairs, before, after, false).find());
  return links;
}

}  // namespace afv::changes
