#include "render/rails/rails.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/Assertions.h>
#include <utf8.h>

#include <map>
#include <set>
#include <string>
#include <utility>

#include "graph/sample_scope.hpp"
#include "render/terminal/step_graph.hpp"

namespace afv::render {
namespace {

using test::SampleScope;

std::string drawLastFlow(const SampleScope& sample) {
  TerminalText text({});
  addStepGraph(text, graph::flowsOf(sample.scope).back(), nullptr);
  return "\n" + text.take();
}

TEST(Rails, AChainIsOneColumn) {
  SampleScope sample("a b c");
  sample.link("a>b>c a>c");
  EXPECT_EQ(drawLastFlow(sample), R"(
  1  ●  a
     │
  2  ●  b
     │
  3  ●  c
)");
}

TEST(Rails, BranchesPartAndMeet) {
  SampleScope sample("a b c d e f alone");
  sample.link("a>b>d a>c>d d>e d>f");
  EXPECT_EQ(drawLastFlow(sample), R"(
  1  ●    a
  2  ├─●  b
  3  ● │  c
     │ │
  4  ●─╯  d
  5  ├─●  e
  6  ╰─●  f

  unconnected
  7  ●    alone
)");
}

TEST(Rails, AWideLayerTakesTwoRails) {
  SampleScope sample("a b c d e");
  sample.link("a>b>e a>c>e a>d>e");
  EXPECT_EQ(drawLastFlow(sample), R"(
  1  ●      a
  2  ├─●→╮  b
  3  ├─●→┤  c
  4  ╰─●→┤  d
  5  ●───╯  e
)");
}

TEST(Rails, BranchesAreKeptWholeWhereTheRunningOrderWouldTangle) {
  SampleScope sample("a b c d e f b2 c2");
  sample.link("a>b>b2 a>c>c2 a>d a>e a>f");
  EXPECT_EQ(drawLastFlow(sample), R"(
  1  ●    a
  4  ├─●  d
  5  ├─●  e
  6  ├─●  f
  2  ├─●  b
     │ │
  7  │ ●  b2
  3  ●    c
     │
  8  ●    c2
)");
}

TEST(Rails, ContextGroupsStubsAndCyclesAreNamed) {
  SampleScope sample("A::login B::a B::b");
  sample.add("B::gone", NodeKind::Stub).whyNotRun = NotRunReason::NotFound;
  sample.addGroup("ready", "login", "a");
  sample.link("a>b>a gone>b");
  EXPECT_EQ(drawLastFlow(sample), R"(
     ○    A::login
     │
     ◇    group ready
     │
  1  ●    a            ↺ needs b
     │ ?  gone         not found
  2  ●─╯  b
)");
}

using Pairs = std::set<std::pair<graph::Vertex, graph::Vertex>>;

/// Follows the drawn characters as an eye would, and returns the links that they show.
Pairs readRails(const Rails& rails) {
  Pairs links;
  std::map<size_t, std::vector<graph::Vertex>> carried;
  for (const RailLine& line : rails.lines) {
    const std::u32string cells = utf8::utf8to32(line.before + "●" + line.after);
    const std::u32string below = utf8::utf8to32(line.below);
    const size_t mark = cells.find(U'●');
    const size_t arrow = cells.find(U'→');
    const size_t outlet = arrow == std::u32string::npos ? mark : arrow + 1;
    for (size_t cell = 0; cell < cells.size(); ++cell) {
      const bool meets = std::u32string_view(U"●├╰┼┴╯┤").find(cells[cell]) != std::u32string_view::npos;
      if (meets && (cell == mark || cell != outlet))
        for (const graph::Vertex source : carried[cell]) links.emplace(source, line.vertex);
    }
    carried[mark].clear();
    carried[outlet].push_back(line.vertex);
    std::erase_if(carried, [&](const auto& rail) { return rail.first >= below.size() || below[rail.first] == U' '; });
    for (const graph::Vertex source : line.needsAbove) links.emplace(source, line.vertex);
    for (const graph::Vertex source : line.needsBelow) links.emplace(source, line.vertex);
  }
  return links;
}

TEST(RailProperties, ThePictureShowsExactlyTheEdgesThatAreNotImplied) {
  test::checkSeeded([] {
    SampleScope sample(1 + test::randomBelow(24), 100);
    test::addRandomLinks(sample.scope, test::randomBelow(2) == 1);
    // Spelled out, groups give many steps the same dependents.
    const test::Needs needs = test::directNeeds(sample.scope);
    sample.scope.groupDependencies.clear();
    sample.scope.edges.clear();
    for (NodeIndex to = 0; to < needs.size(); ++to)
      for (NodeIndex from = 0; from < needs.size(); ++from)
        if (needs[to][from]) sample.scope.edges.push_back({from, to});

    const graph::Flow flow = graph::flowsOf(sample.scope).at(0);
    Pairs expected;
    for (const graph::FlowEdge& edge : flow.edges)
      if (!edge.isImplied) expected.emplace(edge.from, edge.to);
    const size_t mostRails = 1 + test::randomBelow(8);
    const Rails rails = layRails(flow, mostRails);
    RC_ASSERT(readRails(rails) == expected);
    RC_ASSERT(rails.width <= 2 * mostRails + 3);
  });
}

}  // namespace
}  // namespace afv::render
