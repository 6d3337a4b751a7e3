#include "layout/layout.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <random>
#include <set>
#include <utility>

namespace afv::layout {
namespace {

using testing::Each;
using testing::Field;
using testing::IsEmpty;

constexpr int cardWidth = 200;
constexpr int cardHeight = 34;

LayoutOptions roomFor(uint32_t columns) { return {static_cast<int>(columns) * (cardWidth + cardGap) + 20, columns}; }

Graph graphOf(const std::vector<uint32_t>& layers, std::vector<LayoutLink> links) {
  Graph graph{.links = std::move(links)};
  for (const uint32_t layer : layers) graph.nodes.push_back({layer, cardWidth, cardHeight});
  return graph;
}

LayoutIndex addChild(Graph& graph, LayoutIndex parent) {
  const auto child = static_cast<LayoutIndex>(graph.nodes.size());
  graph.nodes.push_back({graph.nodes[parent].layer + 1, cardWidth, cardHeight});
  graph.links.push_back({parent, child});
  return child;
}

Graph chainOf(LayoutIndex length) {
  Graph graph = graphOf({0}, {});
  for (LayoutIndex node = 1; node < length; ++node) addChild(graph, node - 1);
  return graph;
}

/// Node 0 above `width` others, and one node below them all.
Graph diamondOf(LayoutIndex width) {
  Graph graph = graphOf({0}, {});
  for (LayoutIndex node = 1; node <= width; ++node) graph.links.push_back({addChild(graph, 0), width + 1});
  graph.nodes.push_back({2, cardWidth, cardHeight});
  return graph;
}

bool overlap(const Box& a, const Box& b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

bool holds(const Box& outer, const Box& inner) {
  return outer.x <= inner.x && outer.y <= inner.y && outer.right() >= inner.right() && outer.bottom() >= inner.bottom();
}

/// Each straight line of an arrow, as a box without width or without height.
std::vector<Box> linesOf(const Route& route) {
  std::vector<Box> lines;
  PixelPoint at = route.start;
  const auto goTo = [&](PixelPoint to) {
    lines.push_back({std::min(at.x, to.x), std::min(at.y, to.y), std::abs(at.x - to.x), std::abs(at.y - to.y)});
    at = to;
  };
  for (const PixelPoint& turn : route.turns) {
    goTo({at.x, turn.y});
    goTo(turn);
  }
  goTo(route.end);
  return lines;
}

bool anyLines(const Route& one, const Route& other, const std::function<bool(const Box&, const Box&)>& test) {
  return std::ranges::any_of(linesOf(one), [&](const Box& a) {
    return std::ranges::any_of(linesOf(other), [&](const Box& b) { return test(a, b); });
  });
}

bool runAlong(const Box& a, const Box& b) {
  if (a.width == 0 && b.width == 0) return std::abs(a.x - b.x) < 3 && a.y < b.bottom() && b.y < a.bottom();
  return a.height == 0 && b.height == 0 && std::abs(a.y - b.y) < 3 && a.x < b.right() && b.x < a.right();
}

/// Each node needs one of the 20 before it, and one in five needs a second.
Graph tangleOf(LayoutIndex size) {
  std::minstd_rand random;
  Graph graph = graphOf({0}, {});
  for (LayoutIndex node = 1; node < size; ++node) {
    const auto pick = [&] { return node - 1 - static_cast<LayoutIndex>(random() % std::min(node, 20U)); };
    const LayoutIndex first = pick();
    const LayoutIndex second = random() % 5 == 0 ? pick() : first;
    graph.nodes.push_back({std::max(graph.nodes[first].layer, graph.nodes[second].layer) + 1, cardWidth, cardHeight});
    graph.links.push_back({first, node});
    if (second != first) graph.links.push_back({second, node});
  }
  return graph;
}

/// Hides the links from a node to its grandchildren, as a flow does with those that others imply.
void hideShortcuts(Graph& graph, const std::set<std::pair<LayoutIndex, LayoutIndex>>& ends) {
  const auto leadsDown = [&](LayoutIndex from, LayoutIndex to) {
    return ends.contains({from, to}) && graph.nodes[from].layer < graph.nodes[to].layer;
  };
  for (LayoutLink& link : graph.links)
    for (LayoutIndex node = 0; node < graph.nodes.size(); ++node)
      link.isHidden = link.isHidden || (leadsDown(link.from, node) && leadsDown(node, link.to));
}

/// Checks a property on seeded graphs with long, hidden and backward links, wide layers and separate parts.
void forAnyGraph(const std::function<void(const Graph&, const LayoutOptions&, const Layout&)>& check) {
  const auto property = [&] {
    const auto below = [](uint32_t limit) { return *rc::gen::resize(100, rc::gen::inRange(0U, limit)); };
    Graph graph;
    const LayoutIndex count = 1 + below(30);
    const uint32_t layers = 1 + below(8);
    for (LayoutIndex node = 0; node < count; ++node)
      graph.nodes.push_back({below(layers), cardWidth, 30 + static_cast<int>(below(40))});
    std::set<std::pair<LayoutIndex, LayoutIndex>> ends;
    for (uint32_t left = below(3 * count); left > 0; --left) {
      const LayoutIndex from = below(2) == 0 ? 0 : below(count);
      const LayoutIndex to = below(count);
      const bool isWanted = graph.nodes[from].layer < graph.nodes[to].layer || below(20) == 0;
      if (isWanted && ends.emplace(from, to).second) graph.links.push_back({from, to});
    }
    hideShortcuts(graph, ends);
    LayoutOptions options = roomFor(1 + below(5));
    options.wrapsLeaves = below(2) == 0;
    check(graph, options, layOut(graph, options));
  };
  const rc::detail::TestParams seeded{.seed = 20260101, .maxSuccess = 300};
  const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, seeded);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << result;
}

/// The frame of the node's stack, or else its card.
Box outlineOf(const Layout& layout, LayoutIndex node) {
  const auto found =
      std::ranges::find_if(layout.stacks, [&](const Box& box) { return holds(box, layout.boxes[node]); });
  return found == layout.stacks.end() ? layout.boxes[node] : *found;
}

TEST(Layout, CardsNeverOverlapAndStayWithinTheSize) {
  forAnyGraph([](const Graph& graph, const LayoutOptions&, const Layout& layout) {
    for (LayoutIndex node = 0; node < layout.boxes.size(); ++node) {
      RC_ASSERT(holds({0, 0, layout.width, layout.height}, outlineOf(layout, node)));
      RC_ASSERT(layout.boxes[node].height >= graph.nodes[node].height);
      const auto isHit = [&](const Box& other) { return overlap(layout.boxes[node], other); };
      RC_ASSERT(std::ranges::count_if(layout.boxes, isHit) == 1);
      RC_ASSERT(std::ranges::count_if(layout.stacks, isHit) == (outlineOf(layout, node) == layout.boxes[node] ? 0 : 1));
    }
  });
}

TEST(Layout, NoArrowRunsThroughACardOrAStack) {
  forAnyGraph([](const Graph& graph, const LayoutOptions&, const Layout& layout) {
    for (size_t link = 0; link < graph.links.size(); ++link)
      for (const Box& line : linesOf(layout.routes[link])) {
        RC_ASSERT(line.width == 0 || line.height == 0);
        RC_ASSERT(holds({0, 0, graph.links[link].isHidden ? layout.outerWidth : layout.width, layout.height}, line));
        const auto isHit = [&](const Box& box) { return overlap(line, box); };
        RC_ASSERT(std::ranges::none_of(layout.boxes, isHit) && std::ranges::none_of(layout.stacks, isHit));
      }
  });
}

TEST(Layout, AnArrowMeetsItsCardsOrAStackThatItWhollyServes) {
  forAnyGraph([](const Graph& graph, const LayoutOptions&, const Layout& layout) {
    for (size_t link = 0; link < graph.links.size(); ++link) {
      const auto [from, to, isHidden] = graph.links[link];
      const Box upper = outlineOf(layout, from);
      const Box lower = outlineOf(layout, to);
      const Route& route = layout.routes[link];
      RC_ASSERT(route.start.y == upper.bottom() && upper.x < route.start.x && route.start.x < upper.right());
      RC_ASSERT(route.end.y == lower.y && lower.x < route.end.x && route.end.x < lower.right());
      if (graph.nodes[from].layer < graph.nodes[to].layer) RC_ASSERT(upper.bottom() < lower.y);
      const auto cardsIn = [&](const Box& outline) {
        return std::ranges::count_if(layout.boxes, [&](const Box& box) { return holds(outline, box); });
      };
      if (!isHidden) RC_ASSERT(std::ranges::count(layout.routes, route) == cardsIn(upper) * cardsIn(lower));
    }
  });
}

TEST(Layout, ArrowsShareALineOnlyIfTheyShareAnEnd) {
  forAnyGraph([](const Graph& graph, const LayoutOptions&, const Layout& layout) {
    const auto isPlain = [&](const LayoutLink& link) {
      return !link.isHidden && graph.nodes[link.from].layer < graph.nodes[link.to].layer;
    };
    for (size_t one = 0; one < graph.links.size(); ++one)
      for (size_t other = 0; other < one; ++other) {
        const LayoutLink& a = graph.links[one];
        const LayoutLink& b = graph.links[other];
        if (isPlain(a) && isPlain(b) && outlineOf(layout, a.from) != outlineOf(layout, b.from) &&
            outlineOf(layout, a.to) != outlineOf(layout, b.to))
          RC_ASSERT(!anyLines(layout.routes[one], layout.routes[other], runAlong));
      }
  });
}

TEST(Layout, IsTheSameEveryTime) {
  forAnyGraph([](const Graph& graph, const LayoutOptions& options, const Layout& layout) {
    const bool isSame = layOut(graph, options) == layout;
    RC_ASSERT(isSame);
  });
}

TEST(Layout, AChainIsOneStraightColumnAndHiddenLinksDoNotWidenIt) {
  Graph graph = chainOf(8);
  graph.links.insert(graph.links.end(), {{0, 3, true}, {2, 6, true}, {5, 7, true}});
  const Layout layout = layOut(graph, roomFor(4));
  EXPECT_THAT(layout.boxes, Each(Field(&Box::x, 0)));
  EXPECT_EQ(layout.width, cardWidth);
  for (size_t link = 0; link < 7; ++link) EXPECT_THAT(layout.routes[link].turns, IsEmpty());
  EXPECT_NE(layout.routes[7].turns.at(0).x, layout.routes[8].turns.at(0).x);
}

TEST(Layout, TheMainLineStaysStraightBesideItsLeaves) {
  Graph graph = chainOf(5);
  for (LayoutIndex node = 0; node < 3; ++node) addChild(graph, node);
  const Layout layout = layOut(graph, roomFor(4));
  EXPECT_THAT(std::span(layout.boxes).first(5), Each(Field(&Box::x, 0)));
  EXPECT_EQ(layout.width, 2 * cardWidth + cardGap);
}

TEST(Layout, AParentStandsCentredAboveItsChildrenWhichKeepTheirOrder) {
  const Layout layout = layOut(diamondOf(3), roomFor(3));
  EXPECT_LT(layout.boxes[1].x, layout.boxes[2].x);
  EXPECT_LT(layout.boxes[2].x, layout.boxes[3].x);
  EXPECT_EQ(layout.boxes[0].x, layout.boxes[2].x);
  EXPECT_EQ(layout.boxes[4].x, layout.boxes[2].x);
}

TEST(Layout, CrossedLinksAreUntangled) {
  const Layout layout = layOut(graphOf({0, 1, 1, 2, 2}, {{0, 1}, {0, 2}, {1, 4}, {2, 3}}), roomFor(2));
  EXPECT_EQ(layout.boxes[1].x, layout.boxes[4].x);
  EXPECT_EQ(layout.boxes[2].x, layout.boxes[3].x);
}

TEST(Layout, ATangleHasFewCrossings) {
  const Graph graph = tangleOf(300);
  const Layout layout = layOut(graph, roomFor(300));
  int crossings = 0;
  for (size_t one = 0; one < graph.links.size(); ++one)
    for (size_t other = 0; other < one; ++other)
      if (graph.links[one].from != graph.links[other].from && graph.links[one].to != graph.links[other].to &&
          anyLines(layout.routes[one], layout.routes[other], overlap))
        ++crossings;
  EXPECT_GT(crossings, 0);
  EXPECT_LE(crossings, 110);
}

TEST(Layout, OnlyInAHugeFlowDoSideBranchesSinkToWhereTheyAreNeeded) {
  // A chain, in which each step from the third needs a branch of two of its own.
  const auto combOf = [](LayoutIndex length) {
    Graph graph = chainOf(length);
    for (LayoutIndex node = 2; node < length; ++node) {
      graph.nodes.push_back({0, cardWidth, cardHeight});
      graph.links.push_back({addChild(graph, static_cast<LayoutIndex>(graph.nodes.size() - 1)), node});
    }
    return graph;
  };
  const Layout small = layOut(combOf(20), roomFor(100));
  EXPECT_EQ(small.boxes.back().y, small.boxes[1].y);
  const Layout huge = layOut(combOf(200), roomFor(4));
  EXPECT_EQ(huge.boxes.back().y, huge.boxes[198].y);
  EXPECT_LE(huge.width, roomFor(4).room);
}

TEST(Layout, NodesWithTheSameLinksStackInAFrameThatOneArrowEntersAndOneLeaves) {
  const Layout layout = layOut(diamondOf(12), roomFor(3));
  ASSERT_EQ(layout.stacks.size(), 1U);
  for (size_t node = 1; node <= 12; ++node) {
    EXPECT_TRUE(holds(layout.stacks[0], layout.boxes[node]));
    EXPECT_EQ(layout.boxes[node].x, layout.boxes[1 + (node - 1) % 3].x);
  }
  for (size_t link = 0; link < layout.routes.size(); ++link) EXPECT_EQ(layout.routes[link], layout.routes[link % 2]);
}

TEST(Layout, AStackOfLeavesHangsBesideTheRowsThatFollow) {
  Graph graph = chainOf(6);
  for (int leaf = 0; leaf < 5; ++leaf) addChild(graph, 0);
  const Layout layout = layOut(graph, roomFor(2));
  ASSERT_EQ(layout.stacks.size(), 1U);
  EXPECT_LT(layout.boxes[3].bottom(), layout.stacks[0].bottom());
}

TEST(Layout, AStackThatWouldTowerOverItsLayerGetsARowOfItsOwn) {
  Graph graph = graphOf({0}, {});
  for (int branch = 0; branch < 3; ++branch) addChild(graph, addChild(graph, 0));
  for (int leaf = 0; leaf < 24; ++leaf) addChild(graph, 0);
  const Layout layout = layOut(graph, roomFor(4));
  ASSERT_EQ(layout.stacks.size(), 1U);
  EXPECT_GT(layout.stacks[0].width, 4 * cardWidth);
  EXPECT_LT(layout.boxes[2].y - layout.boxes[1].bottom(), cardHeight);
}

TEST(Layout, ALayerWhoseNodesLeadOnIsNeverWrapped) {
  Graph graph = graphOf({0}, {});
  for (int branch = 0; branch < 6; ++branch) addChild(graph, addChild(graph, 0));
  LayoutOptions options = roomFor(3);
  options.wrapsLeaves = true;
  const Layout layout = layOut(graph, options);
  for (size_t node = 1; node < 12; node += 2) EXPECT_EQ(layout.boxes[node].y, layout.boxes[1].y);
  EXPECT_GT(layout.width, options.room);
}

TEST(Layout, LeavesThatDoNotFitMayMoveIntoASecondRow) {
  Graph graph = graphOf({0, 0, 0, 1, 1}, {{0, 3}, {1, 3}, {1, 4}, {2, 4}});
  for (LayoutIndex parent = 0; parent < 3; ++parent) addChild(graph, parent);
  LayoutOptions options{800, 3};
  EXPECT_GT(layOut(graph, options).width, options.room);
  options.wrapsLeaves = true;
  const Layout wrapped = layOut(graph, options);
  EXPECT_LE(wrapped.width, options.room);
  EXPECT_EQ(wrapped.crossings, 0U);
}

TEST(Layout, SeparatePartsStandSideBySideWhileTheyFit) {
  const Layout layout = layOut(graphOf({0, 1, 0, 1, 0, 1}, {{0, 1}, {2, 3}, {4, 5}}), roomFor(2));
  EXPECT_EQ(layout.boxes[0].y, layout.boxes[2].y);
  EXPECT_GT(layout.boxes[4].y, layout.boxes[3].bottom());
  EXPECT_THAT(layout.breaks, testing::ElementsAre((layout.boxes[3].bottom() + layout.boxes[4].y) / 2));
}

TEST(Layout, LongArrowsWithACommonEndShareATrunk) {
  Graph graph = chainOf(50);
  for (LayoutIndex node = 0; node < 48; ++node) graph.links.push_back({node, 49});
  EXPECT_LE(layOut(graph, roomFor(1)).width, cardWidth + 2 * cardGap);
}

TEST(Layout, TooManyLongArrowsShareAFewLines) {
  Graph graph = chainOf(2000);
  for (LayoutIndex node = 0; node < 1000; ++node) graph.links.push_back({node, node + 1000, true});
  EXPECT_LT(layOut(graph, roomFor(2)).outerWidth, 1500);  // A line for each would take 6,000.
}

}  // namespace
}  // namespace afv::layout
