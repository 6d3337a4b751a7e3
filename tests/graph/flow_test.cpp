#include "graph/flow.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/Assertions.h>

#include <algorithm>

#include "graph/layer_notices.hpp"
#include "graph/sample_scope.hpp"
#include "helpers/sample_project.hpp"
#include "support/text.hpp"

namespace afv::graph {
namespace {

using test::SampleScope;

/// Each step as name:row:position, with context in brackets.
std::string describeSteps(const Flow& flow) {
  std::vector<std::string> steps;
  for (const FlowStep& step : flow.steps) {
    const std::string text = std::string(flow.scope->nodes[step.node].name()) + ":" + std::to_string(step.row) + ":" +
                             std::to_string(step.position);
    steps.push_back(step.isContext ? "(" + text + ")" : text);
  }
  return join(steps, " ");
}

TEST(Flows, ContextComesFirstThenTheRunningOrderThenWhatDoesNotRun) {
  SampleScope sample("A::login");
  sample.add("B::gone", NodeKind::Stub);
  sample.add("B::off").whyNotRun = NotRunReason::Disabled;
  sample.add("B::ship");
  sample.add("B::pay");
  sample.link("login>pay>ship gone>ship");
  sample.scope.order = sample.indexesOf("login pay ship");
  const std::vector<Flow> flows = flowsOf(sample.scope);
  ASSERT_EQ(flows.size(), 2U);
  EXPECT_EQ(describeSteps(flows[0]), "login:0:1");
  EXPECT_EQ(describeSteps(flows[1]), "(login:0:0) pay:1:1 ship:2:2 off:0:0 gone:0:0");
  EXPECT_FALSE(flows[1].steps[3].isConnected);
}

TEST(Flows, AClassOfContextAloneIsNoFlow) {
  SampleScope sample("A::login B::pay");
  sample.scope.nodes[0].isContext = true;
  EXPECT_EQ(flowsOf(sample.scope).size(), 1U);
}

TEST(Flows, DistantContextIsBoundedButDirectContextIsNot) {
  SampleScope chain(30, 1);
  SampleScope fan(30, 1);
  for (NodeIndex node = 0; node < 29; ++node) {
    chain.scope.edges.push_back({node, node + 1});
    fan.scope.edges.push_back({node, 29});
  }
  EXPECT_EQ(flowsOf(chain.scope).back().steps.size(), 6U);
  EXPECT_EQ(flowsOf(fan.scope).back().steps.size(), 30U);
}

TEST(Flows, ABigGroupIsFoldedAndASmallOneIsNot) {
  SampleScope sample("A::a A::b A::c A::d A::e B::own B::last");
  sample.addGroup("big", "a b c d e own", "last");
  sample.addGroup("small", "a", "last");
  const Flow flow = flowsOf(sample.scope).back();
  EXPECT_EQ(describeSteps(flow), "(a:0:0) own:0:1 last:1:2");
  EXPECT_EQ(flow.groups.at(0).foldedMembers, 4U);
  EXPECT_EQ(flow.groups.at(1).foldedMembers, 0U);
}

TEST(Flows, ACycleThroughAnotherClassShowsInBoth) {
  SampleScope sample("A::a B::b");
  sample.addGroup("one", "a", "b");
  sample.addGroup("two", "b", "a");
  for (const Flow& flow : flowsOf(sample.scope)) EXPECT_THAT(flow.cycles, testing::ElementsAre(testing::SizeIs(2)));
}

TEST(Flows, ConfigurationIsInLifecycleOrder) {
  SampleScope sample("test");
  sample.add("each", NodeKind::Config).addRole({ConfigKind::BeforeMethod});
  sample.add("second", NodeKind::Config).addRole({ConfigKind::BeforeClass});
  sample.add("first", NodeKind::Config).addRole({ConfigKind::BeforeClass});
  sample.add("end", NodeKind::Config).addRole({ConfigKind::AfterSuite});
  sample.scope.lifecycle = sample.callsOf("first second each test end");
  const Flow flow = flowsOf(sample.scope).at(0);
  EXPECT_EQ(test::namesOf(sample.scope, flow.setUp), "first second each");
  EXPECT_EQ(test::namesOf(sample.scope, flow.tearDown), "end");
}

TEST(Flows, ALayerOfSeveralRunningTestsGetsANotice) {
  SampleScope sample("a b c off");
  sample.link("a>b a>c");
  sample.scope.nodes[3].whyNotRun = NotRunReason::Disabled;
  const std::vector<Diagnostic> notices = parallelLayerNotices(sample.scope);
  ASSERT_EQ(notices.size(), 1U);
  EXPECT_EQ(notices[0].message, "2 steps of T share a layer, with no dependency between them: b, c");
  EXPECT_THAT(test::textsOf(notices[0].tests), testing::ElementsAre("T::b", "T::c"));
  sample.scope.framework = Framework::JUnit;
  EXPECT_THAT(parallelLayerNotices(sample.scope), testing::IsEmpty());
}

TEST(Flows, EveryShortcutOfALongChainIsImplied) {
  constexpr NodeIndex count = 10'000;
  SampleScope sample(count, count);
  for (NodeIndex node = 0; node + 1 < count; ++node) {
    sample.scope.edges.push_back({node, node + 1});
    if (node + 2 < count) sample.scope.edges.push_back({node, node + 2});
  }
  EXPECT_EQ(std::ranges::count(flowsOf(sample.scope).at(0).edges, true, &FlowEdge::isImplied), count - 2);
}

TEST(FlowProperties, AnEdgeIsImpliedExactlyWhenAnotherStepLiesBetween) {
  test::checkSeeded([] {
    SampleScope sample(1 + test::randomBelow(14), 100);
    test::addRandomLinks(sample.scope, false);
    sample.scope.groupDependencies.clear();
    const test::Needs reaches = test::transitiveNeeds(test::directNeeds(sample.scope));
    const Flow flow = flowsOf(sample.scope).at(0);
    RC_ASSERT(flow.edges.size() == sample.scope.edges.size());
    for (const FlowEdge& edge : flow.edges) {
      bool hasDetour = false;
      for (size_t via = 0; via < reaches.size(); ++via)
        hasDetour = hasDetour || (reaches[edge.edge->to][via] && reaches[via][edge.edge->from]);
      RC_ASSERT(edge.isImplied == hasDetour);
    }
  });
}

TEST(FlowProperties, AnEdgePointsDownUnlessItClosesACycle) {
  test::checkSeeded([] {
    SampleScope sample(1 + test::randomBelow(14), 4);
    test::addRandomLinks(sample.scope, true);
    for (const Flow& flow : flowsOf(sample.scope)) {
      for (const FlowEdge& edge : flow.edges) {
        RC_ASSERT((flow.steps[edge.from].row < flow.steps[edge.to].row) != edge.closesCycle);
        RC_ASSERT(!edge.closesCycle || !flow.cycles.empty());
      }
    }
  });
}

}  // namespace
}  // namespace afv::graph
