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
  EXPECT_THAT(overview.arrows.at(0).causes, SizeIs(2));
}

TEST(Diagram, AMembershipLeadsToTheGroupsNameOnTheMethodOrOnAClass) {
  const Analysis analysis = test::SampleProject(R"(@Test(groups = "g")
    abstract class Base { public void a() {} }
    public class Sample extends Base {
      @Test(groups = {"other",
                      "h"}) public void b() {}
    }
//- Last.java
    public class Last { @org.testng.annotations.Test(dependsOnGroups = {"g", "h"}) public void c() {} })")
                                .analyse();
  std::vector<std::string> origins;
  const Diagram diagram = diagramOf(graph::allFlows(analysis.scopes).at(0));
  for (const Arrow& arrow : diagram.arrows)
    if (arrow.kind == ArrowKind::Membership)
      origins.push_back(fmt::format("{} in {} at {}", diagram.cards[arrow.from].name, diagram.cards[arrow.to].name,
                                    arrow.origin.span.line));
  EXPECT_THAT(origins, UnorderedElementsAre("a in g at 1", "b in g at 1", "b in h at 5"));
}

TEST(Arrangements, AreMadeOnlyForTheWidthsThatDiffer) {
  const auto widthsFor = [](int tests) {
    std::string members;
    for (int number = 0; number < tests; ++number) members += fmt::format("public void t{}() {{}}", number);
    const Analysis analysis = test::SampleProject(fmt::format("@Test public class Sample {{ {} }}", members)).analyse();
    std::vector<int> widths;
    for (const Arrangement& one : arrangementsOf(diagramOf(graph::allFlows(analysis.scopes).at(0))))
      widths.push_back(one.width);
    return widths;
  };
  EXPECT_THAT(widthsFor(3), SizeIs(1));
  EXPECT_THAT(widthsFor(30), ElementsAre(testing::Le(270), testing::Le(450), testing::Le(640)));
}

}  // namespace
}  // namespace afv::render
