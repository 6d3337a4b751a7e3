#include "graph/closure.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/Assertions.h>

#include "graph/layers.hpp"
#include "graph/sample_scope.hpp"

namespace afv::graph {
namespace {

using test::SampleScope;

TEST(Closure, ASequenceIsNoNeed) {
  SampleScope sample("a b c");
  sample.link("a>b>c");
  sample.scope.edges[0].kind = Edge::Kind::Sequence;
  EXPECT_EQ(sample.namesOf(withPrerequisites(sample.scope, sample.indexesOf("c"))), "b c");
  EXPECT_EQ(sample.namesOf(withDependents(sample.scope, sample.indexesOf("a"))), "a");
}

TEST(Closure, NarrowingKeepsLayersOrderStubsAndConfiguration) {
  SampleScope sample("A::first A::login B::other B::pay");
  sample.add("B::gone", NodeKind::Stub);
  sample.add("B::open", NodeKind::Config).addRole({ConfigKind::BeforeMethod});
  sample.add("B::close", NodeKind::Config).addRole({ConfigKind::AfterMethod});
  sample.link("first>login>pay gone>pay");
  sample.addGroup("g", "other", "login");
  sample.scope.lifecycle = sample.callsOf("first login open other close open pay close");
  assignLayers(sample.scope);

  const std::vector<NodeIndex> wanted = sample.indexesOf("pay");
  const Scope narrowed = narrow(sample.scope, wanted, directPrerequisites(sample.scope, wanted));
  std::vector<std::string> nodes;
  nodes.reserve(narrowed.nodes.size());
  for (const TestNode& node : narrowed.nodes) nodes.push_back(node.id.text() + (node.isContext ? " (context)" : ""));
  EXPECT_THAT(nodes, testing::ElementsAre("A::login (context)", "B::pay", "B::gone", "B::open", "B::close"));
  EXPECT_EQ(narrowed.nodes[1].layer, 2U);
  EXPECT_EQ(narrowed.edges.size(), 2U);
  EXPECT_THAT(narrowed.groupDependencies, testing::IsEmpty()) << "a group that lost its members would look empty";
  EXPECT_EQ(test::namesOf(narrowed, narrowed.order), "login pay");
  EXPECT_EQ(test::namesOf(narrowed, narrowed.lifecycle), "login open pay close");
}

TEST(ClosureProperties, ClosuresAreThoseOfTheSpelledOutPairs) {
  test::checkSeeded([] {
    SampleScope sample(1 + test::randomBelow(14), 4);
    test::addRandomLinks(sample.scope, true);
    const test::Needs reaches = test::transitiveNeeds(test::directNeeds(sample.scope));
    for (NodeIndex start = 0; start < reaches.size(); ++start) {
      std::vector<NodeIndex> needed;
      std::vector<NodeIndex> needing;
      for (NodeIndex node = 0; node < reaches.size(); ++node) {
        if (node == start || reaches[start][node]) needed.push_back(node);
        if (node == start || reaches[node][start]) needing.push_back(node);
      }
      RC_ASSERT(withPrerequisites(sample.scope, {&start, 1}) == needed);
      RC_ASSERT(withDependents(sample.scope, {&start, 1}) == needing);
    }
  });
}

}  // namespace
}  // namespace afv::graph
