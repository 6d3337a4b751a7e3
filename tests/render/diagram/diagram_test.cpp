#include "render/diagram/diagram.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "helpers/sample_project.hpp"
#include "render/diagram/arrangement.hpp"

namespace afv::render {
namespace {

using testing::ElementsAre;
using testing::SizeIs;
using testing::UnorderedElementsAre;

std::vector<std::string> arrowsOf(const Diagram& diagram) {
  std::vector<std::string> arrows;
  arrows.reserve(diagram.arrows.size());
  for (const Arrow& arrow : diagram.arrows)
    arrows.push_back(fmt::format("{}>{}{}", diagram.cards[arrow.from].name, diagram.cards[arrow.to].name,
                                 arrow.isInCycle ? " cycle" : ""));
  return arrows;
}

TEST(Diagram, AGroupIsOneCardBetweenItsMembersAndDependents) {
  const Analysis analysis = test::SampleProject(R"(public class Sample {
    @Test(groups = "g") public void a() {}
    @Test(groups = "g") public void b() {}
    @Test(dependsOnGroups = "g") public void c() {}
  })")
                                .analyse();
  const Diagram diagram = diagramOf(graph::allFlows(analysis.scopes).at(0));
  ASSERT_THAT(arrowsOf(diagram), ElementsAre("g>c", "a>g", "b>g"));
  EXPECT_EQ(diagram.arrows[0].origin.span.line, 4U);
  EXPECT_LT(diagram.cards[0].layer, diagram.cards[3].layer);
  EXPECT_LT(diagram.cards[3].layer, diagram.cards[2].layer);
}

TEST(Diagram, ACycleIsMarkedThroughItsGroup) {
  const Analysis analysis = test::SampleProject(R"(public class Sample {
    @Test(groups = "g", dependsOnMethods = "b") public void a() {}
    @Test(dependsOnGroups = "g") public void b() {}
    @Test(groups = "g") public void c() {}
  })")
                                .analyse();
  EXPECT_THAT(arrowsOf(diagramOf(graph::allFlows(analysis.scopes).at(0))),
              UnorderedElementsAre("a>g cycle", "g>b cycle", "b>a cycle", "c>g"));
}

TEST(Diagram, TheOverviewHasOneArrowBetweenTwoClassesAndLeavesOutLoneOnes) {
  const Analysis analysis = test::SampleProject(R"(//- A.java
    public class A { @org.testng.annotations.Test public void a() {} }
//- B.java
    @org.testng.annotations.Test(dependsOnMethods = "A.a")
    public class B { public void b() {} public void c() {} }
//- C.java
    public class C { @org.testng.annotations.Test public void c() {} }
  )")
                                .analyse();
  const Diagram overview = overviewOf(graph::allFlows(analysis.scopes));
  EXPECT_THAT(arrowsOf(overview), ElementsAre("A>B"));
  EXPECT_THAT(overview.cards, SizeIs(2));
}

TEST(Arrangements, AreMadeOnlyForTheColumnCountsThatDiffer) {
  const auto countFor = [](std::string_view members) {
    const Analysis analysis = test::SampleProject(fmt::format("@Test public class Sample {{ {} }}", members)).analyse();
    return arrangementsOf(diagramOf(graph::allFlows(analysis.scopes).at(0))).size();
  };
  EXPECT_EQ(countFor(R"(public void a() {} @Test(dependsOnMethods = "a") public void b() {})"), 2U);
  EXPECT_EQ(countFor("public void a() {} public void b() {} public void c() {}"), 3U);
}

}  // namespace
}  // namespace afv::render
