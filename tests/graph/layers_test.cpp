#include "graph/layers.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/Assertions.h>

#include <algorithm>

#include "graph/closure.hpp"
#include "graph/digraph.hpp"
#include "graph/sample_scope.hpp"

namespace afv::graph {
namespace {

using test::SampleScope;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::vector<Vertex>> findCycles(const Scope& scope, Links links = {}) {
  return shortCycles(linksOf(scope, links).build(Direction::ToPrerequisites));
}

std::vector<uint32_t> layersOf(Scope& scope) {
  assignLayers(scope);
  std::vector<uint32_t> layers(scope.nodes.size());
  std::ranges::transform(scope.nodes, layers.begin(), &TestNode::layer);
  return layers;
}

TEST(Layers, ANodeIsBelowItsDeepestPrerequisite) {
  SampleScope sample("d c b a alone");
  sample.link("a>b>c>d a>d");
  EXPECT_THAT(layersOf(sample.scope), ElementsAre(3, 2, 1, 0, 0));
}

TEST(Layers, AGroupAddsNoLayerOfItsOwn) {
  SampleScope sample("a b c d");
  sample.link("a>b");
  sample.addGroup("g", "a b", "c");
  sample.addGroup("empty", "", "d");
  EXPECT_THAT(layersOf(sample.scope), ElementsAre(0, 1, 2, 0));
}

TEST(Layers, OneMemberThatNeedsItsGroupIsNoCycle) {
  SampleScope sample("a both c");
  sample.addGroup("g", "a both", "both c");
  EXPECT_THAT(layersOf(sample.scope), ElementsAre(0, 1, 2));
  EXPECT_THAT(findCycles(sample.scope), IsEmpty());
}

TEST(Layers, TwoMembersThatNeedTheirGroupAreACycle) {
  SampleScope sample("a x y");
  sample.addGroup("g", "a x y", "x y");
  EXPECT_THAT(findCycles(sample.scope), ElementsAre(sample.indexesOf("x y")));
}

TEST(Layers, ACycleOpensAboveItsFirstNode) {
  SampleScope sample("a b c after");
  sample.link("a>b>c>a c>after");
  EXPECT_THAT(layersOf(sample.scope), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(findCycles(sample.scope), ElementsAre(sample.indexesOf("a c b")));
}

TEST(Layers, CyclesFollowOnlyTheLinksAskedFor) {
  SampleScope sample("a b");
  sample.link("a>b");
  sample.addGroup("g", "b", "a");
  EXPECT_EQ(findCycles(sample.scope).size(), 1U);
  EXPECT_THAT(findCycles(sample.scope, {.dependencies = false}), IsEmpty());
  EXPECT_THAT(findCycles(sample.scope, {.groups = false}), IsEmpty());
}

TEST(Layers, ALongCycleNeedsNoDeepStack) {
  constexpr NodeIndex count = 50'000;
  Scope scope;
  scope.nodes.resize(count);
  for (NodeIndex node = 0; node < count; ++node) scope.edges.push_back({node, (node + 1) % count});
  EXPECT_EQ(layersOf(scope).back(), count - 1);
  EXPECT_EQ(findCycles(scope).at(0).size(), count);
  EXPECT_EQ(withPrerequisites(scope, std::vector<NodeIndex>{0}).size(), count);
}

TEST(LayerProperties, LayersAreThoseOfTheSpelledOutPairs) {
  test::checkSeeded([] {
    SampleScope sample(1 + test::randomBelow(14), 4);
    test::addRandomLinks(sample.scope, false);
    const test::Needs needs = test::directNeeds(sample.scope);
    const std::vector<uint32_t> layers = layersOf(sample.scope);
    for (size_t node = 0; node < needs.size(); ++node) {
      uint32_t expected = 0;
      for (size_t other = 0; other < needs.size(); ++other)
        if (needs[node][other]) expected = std::max(expected, layers[other] + 1);
      RC_ASSERT(layers[node] == expected);
    }
  });
}

TEST(LayerProperties, EachKnotHasOneCycleOfRealLinks) {
  test::checkSeeded([] {
    SampleScope sample(1 + test::randomBelow(14), 4);
    test::addRandomLinks(sample.scope, true);
    const test::Needs needs = test::directNeeds(sample.scope);
    const test::Needs reaches = test::transitiveNeeds(needs);
    const auto cycles = findCycles(sample.scope);
    for (const std::vector<NodeIndex>& cycle : cycles)
      for (size_t index = 0; index < cycle.size(); ++index)
        RC_ASSERT(static_cast<bool>(needs[cycle[index]][cycle[(index + 1) % cycle.size()]]));
    for (size_t node = 0; node < needs.size(); ++node) {
      const auto isItsKnot = [&](const auto& cycle) { return reaches[node][cycle[0]] && reaches[cycle[0]][node]; };
      RC_ASSERT(std::ranges::count_if(cycles, isItsKnot) == (reaches[node][node] ? 1 : 0));
    }
  });
}

}  // namespace
}  // namespace afv::graph
