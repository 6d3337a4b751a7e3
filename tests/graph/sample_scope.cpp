#include "graph/sample_scope.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <sstream>
#include <stdexcept>

#include "support/text.hpp"

namespace afv::test {

SampleScope::SampleScope(std::string_view ids) {
  if (ids.empty()) return;
  for (const std::string_view id : split(ids, ' ')) add(id);
}

SampleScope::SampleScope(size_t count, size_t classSize) {
  for (size_t index = 0; index < count; ++index) add(fmt::format("C{}::s{}", index / classSize, index));
}

TestNode& SampleScope::add(std::string_view id, NodeKind kind) {
  const std::string whole = contains(id, "::") ? std::string(id) : fmt::format("T::{}", id);
  const std::string className = std::string(StepIdView(whole).className());
  if (classes_.empty() || classes_.back().name != className) {
    classes_.emplace_back().name = className;
    classes_.back().file = className + ".java";
    methods_.emplace_back().owner = &classes_.back();
  }
  if (kind == NodeKind::Test) scope.order.push_back(static_cast<NodeIndex>(scope.nodes.size()));
  return scope.nodes.emplace_back(
      TestNode{.id = {className, StepIdView(whole).method()},
               .kind = kind,
               .whyNotRun = kind == NodeKind::Stub ? NotRunReason::NotFound : NotRunReason::None,
               .runningClass = &classes_.back(),
               .method = kind == NodeKind::Stub ? nullptr : &methods_.back()});
}

void SampleScope::link(std::string_view chains) {
  for (const std::string_view chain : split(chains, ' ')) {
    const std::vector<NodeIndex> nodes = indexesOf(join(split(chain, '>'), " "));
    for (size_t index = 1; index < nodes.size(); ++index) scope.edges.push_back({nodes[index - 1], nodes[index]});
  }
}

void SampleScope::addGroup(std::string_view name, std::string_view members, std::string_view dependents) {
  scope.groupDependencies.push_back({name, indexesOf(members), indexesOf(dependents)});
  for (const NodeIndex member : indexesOf(members)) scope.nodes[member].groups.push_back(name);
}

std::vector<NodeIndex> SampleScope::indexesOf(std::string_view ids) const {
  std::vector<NodeIndex> indexes;
  if (ids.empty()) return indexes;
  for (const std::string_view id : split(ids, ' ')) {
    const auto found = std::ranges::find(scope.nodes, id, &TestNode::name);
    if (found == scope.nodes.end()) throw std::out_of_range(std::string(id));
    indexes.push_back(static_cast<NodeIndex>(found - scope.nodes.begin()));
  }
  return indexes;
}

std::vector<Call> SampleScope::callsOf(std::string_view ids) const {
  std::vector<Call> calls;
  for (const NodeIndex node : indexesOf(ids)) {
    const std::vector<ConfigRole>& roles = scope.nodes[node].configRoles;
    calls.push_back({node, roles.empty() ? std::nullopt : std::optional(roles.front().kind)});
  }
  return calls;
}

std::string namesOf(const Scope& scope, const std::vector<Call>& calls) {
  std::vector<NodeIndex> nodes(calls.size());
  std::ranges::transform(calls, nodes.begin(), &Call::node);
  return namesOf(scope, nodes);
}

std::string SampleScope::namesOf(const std::vector<NodeIndex>& nodes) const { return test::namesOf(scope, nodes); }

std::string namesOf(const Scope& scope, const std::vector<NodeIndex>& nodes) {
  std::vector<std::string_view> names(nodes.size());
  std::ranges::transform(nodes, names.begin(), [&](NodeIndex node) { return scope.nodes[node].name(); });
  return join(names, " ");
}

void addRandomLinks(Scope& scope, bool mayCycle) {
  const auto count = static_cast<NodeIndex>(scope.nodes.size());
  // Without cycles, links follow a hidden order that is not the one of the nodes.
  std::vector<NodeIndex> ranked(count);
  std::iota(ranked.begin(), ranked.end(), 0);
  std::shuffle(ranked.begin(), ranked.end(), std::mt19937(randomBelow(1000)));
  for (uint32_t left = randomBelow(2 * count); left > 0; --left) {
    const uint32_t from = randomBelow(count);
    const uint32_t to = randomBelow(count);
    const auto isSame = [&](const Edge& edge) { return edge.from == ranked[from] && edge.to == ranked[to]; };
    if (from != to && (mayCycle || from < to) && std::ranges::none_of(scope.edges, isSame))
      scope.edges.push_back({ranked[from], ranked[to]});
  }
  for (uint32_t left = randomBelow(3); left > 0; --left) {
    GroupDependency& group = scope.groupDependencies.emplace_back(GroupDependency{.group = "g"});
    const uint32_t border = randomBelow(count);
    for (uint32_t rank = 0; rank < count; ++rank) {
      if ((mayCycle || rank <= border) && randomBelow(3) == 1) group.members.push_back(ranked[rank]);
      if ((mayCycle || rank >= border) && randomBelow(3) == 1) group.dependents.push_back(ranked[rank]);
    }
  }
}

uint32_t randomBelow(uint32_t end) { return *rc::gen::resize(100, rc::gen::inRange<uint32_t>(0, end)); }

Needs directNeeds(const Scope& scope) {
  Needs needs(scope.nodes.size(), std::vector<bool>(scope.nodes.size()));
  for (const Edge& edge : scope.edges) needs[edge.to][edge.from] = true;
  for (const GroupDependency& group : scope.groupDependencies)
    for (const NodeIndex dependent : group.dependents)
      for (const NodeIndex member : group.members)
        if (member != dependent) needs[dependent][member] = true;
  return needs;
}

Needs transitiveNeeds(Needs needs) {
  for (size_t via = 0; via < needs.size(); ++via)
    for (std::vector<bool>& row : needs)
      for (size_t to = 0; row[via] && to < needs.size(); ++to)
        if (needs[via][to]) row[to] = true;
  return needs;
}

void checkSeeded(const std::function<void()>& property) {
  rc::detail::TestParams parameters;
  parameters.seed = 20270102;
  parameters.maxSuccess = 150;
  rc::detail::TestListenerAdapter quiet;
  const rc::detail::TestResult result =
      rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata(), parameters, quiet);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

}  // namespace afv::test
