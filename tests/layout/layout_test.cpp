#include "layout/layout.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <optional>
#include <random>
#include <set>
#include <utility>

namespace afv::layout {
namespace {

constexpr int cardWidth = 200;
constexpr int cardHeight = 50;

Graph graphOf(const std::vector<uint32_t>& layers, std::vector<LayoutLink> links) {
  Graph graph{.links = std::move(links)};
  for (const uint32_t layer : layers) graph.nodes.push_back({layer, cardHeight});
  return graph;
}

Graph chainOf(LayoutIndex length) {
  Graph graph;
  for (LayoutIndex node = 0; node < length; ++node) {
    graph.nodes.push_back({node, cardHeight});
    if (node > 0) graph.links.push_back({node - 1, node});
  }
  return graph;
}

/// Node 0 above `width` others, and one node below them all.
Graph diamondOf(LayoutIndex width) {
  Graph graph = graphOf({0}, {});
  for (LayoutIndex node = 1; node <= width; ++node) {
    graph.nodes.push_back({1, cardHeight});
    graph.links.insert(graph.links.end(), {{0, node}, {node, width + 1}});
  }
  graph.nodes.push_back({2, cardHeight});
  return graph;
}

bool overlap(const Box& a, const Box& b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

bool holds(const Box& outer, const Box& inner) {
  return outer.x <= inner.x && outer.y <= inner.y && outer.right() >= inner.right() && outer.bottom() >= inner.bottom();
}

Box boxBetween(PixelPoint a, PixelPoint b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

/// Boxes that hold all of an arrow's curves.
std::vector<Box> hullsOf(const Route& route) {
  if (!route.trunk) return {boxBetween(route.start, route.end)};
  const auto [x, enterY, leaveY] = *route.trunk;
  const bool leadsBack = leaveY < enterY;
  return {boxBetween(route.start, {x, leadsBack ? enterY + 12 : enterY}), boxBetween({x, enterY}, {x, leaveY}),
          boxBetween({x, leadsBack ? leaveY - 18 : leaveY}, route.end)};
}

/// Whether two arrows change sides within one gap between rows.
bool cross(const Route& one, const Route& other) {
  const auto bendsOf = [](const Route& route) -> std::vector<std::pair<PixelPoint, PixelPoint>> {
    if (!route.trunk) return {{route.start, route.end}};
    const PixelPoint enter{route.trunk->x, route.trunk->enterY};
    const PixelPoint leave{route.trunk->x, route.trunk->leaveY};
    return {{route.start, enter}, {enter, leave}, {leave, route.end}};
  };
  for (const auto& [a, b] : bendsOf(one))
    for (const auto& [c, d] : bendsOf(other))
      if (std::max(a.y, c.y) < std::min(b.y, d.y) && (a.x - c.x) * (b.x - d.x) < 0) return true;
  return false;
}

/// Each node needs one of the 20 before it, and one in five needs a second.
Graph tangleOf(LayoutIndex size) {
  std::minstd_rand random;
  Graph graph = graphOf({0}, {});
  for (LayoutIndex node = 1; node < size; ++node) {
    const auto pick = [&] { return node - 1 - static_cast<LayoutIndex>(random() % std::min(node, 20U)); };
    const LayoutIndex first = pick();
    const LayoutIndex second = random() % 5 == 0 ? pick() : first;
    graph.nodes.push_back({std::max(graph.nodes[first].layer, graph.nodes[second].layer) + 1, cardHeight});
    graph.links.push_back({first, node});
    if (second != first) graph.links.push_back({second, node});
  }
  return graph;
}

/// Checks a property on seeded graphs with long, weak and backward links, wide layers and separate parts.
void forAnyGraph(const std::function<void(const Graph&, const LayoutOptions&, const Layout&)>& check) {
  const auto property = [&] {
    const auto below = [](uint32_t limit) { return *rc::gen::resize(100, rc::gen::inRange(0U, limit)); };
    Graph graph;
    const LayoutIndex count = 1 + below(30);
    const uint32_t layers = 1 + below(8);
    for (LayoutIndex node = 0; node < count; ++node)
      graph.nodes.push_back(
          {below(layers), 30 + static_cast<int>(below(40)), below(4) == 0 ? 0 : 25, below(8) == 0 ? 120 : 0});
    std::set<std::pair<LayoutIndex, LayoutIndex>> ends;
    for (uint32_t left = below(2 * count); left > 0; --left) {
      const LayoutIndex from = below(2) == 0 ? 0 : below(count);
      const LayoutIndex to = below(count);
      const bool isWanted = graph.nodes[from].layer < graph.nodes[to].layer || (from != to && below(10) == 0);
      if (isWanted && ends.emplace(from, to).second) graph.links.push_back({from, to, below(6) == 0});
    }
    const LayoutOptions options{1 + below(5), cardWidth, 2 * cardWidth + cardGap};
    check(graph, options, layOut(graph, options));
  };
  const rc::detail::TestParams seeded{.seed = 20260101, .maxSuccess = 200};
  const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, seeded);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << result;
}

TEST(Layout, CardsNeverOverlapAndStayWithinTheSize) {
  forAnyGraph([](const Graph& graph, const LayoutOptions&, const Layout& layout) {
    for (size_t node = 0; node < layout.boxes.size(); ++node) {
      RC_ASSERT(holds({0, 0, layout.width, layout.height}, layout.boxes[node]));
      const bool isWide = layout.boxes[node].width > cardWidth;
      RC_ASSERT(layout.boxes[node].height >= (isWide ? graph.nodes[node].wideHeight : graph.nodes[node].height));
      const auto isHit = [&](const Box& other) { return overlap(layout.boxes[node], other); };
      RC_ASSERT(std::ranges::count_if(layout.boxes, isHit) == 1);
    }
  });
}

TEST(Layout, NoArrowRunsThroughACard) {
  forAnyGraph([](const Graph&, const LayoutOptions&, const Layout& layout) {
    for (const Route& route : layout.routes)
      for (const Box& hull : hullsOf(route)) {
        RC_ASSERT(holds({0, 0, layout.width, layout.height}, hull));
        RC_ASSERT(std::ranges::none_of(layout.boxes, [&](const Box& box) { return overlap(hull, box); }));
      }
  });
}

TEST(Layout, AnArrowMeetsItsCardsOrTheirBands) {
  forAnyGraph([](const Graph& graph, const LayoutOptions&, const Layout& layout) {
    const auto meets = [&](PixelPoint point, LayoutIndex node, bool isBottom) {
      const auto touches = [&](const Box& box) {
        return holds(box, layout.boxes[node]) && point.y == (isBottom ? box.bottom() : box.y) && box.x < point.x &&
               point.x < box.right();
      };
      return touches(layout.boxes[node]) || std::ranges::any_of(layout.bands, touches, &Band::box);
    };
    for (size_t link = 0; link < graph.links.size(); ++link) {
      const auto [from, to, isWeak] = graph.links[link];
      RC_ASSERT(meets(layout.routes[link].start, from, true));
      RC_ASSERT(meets(layout.routes[link].end, to, false));
      if (graph.nodes[from].layer < graph.nodes[to].layer) RC_ASSERT(layout.boxes[from].bottom() < layout.boxes[to].y);
    }
  });
}

TEST(Layout, IsNoWiderThanItsColumnsAndTrunks) {
  forAnyGraph([](const Graph&, const LayoutOptions& options, const Layout& layout) {
    const auto trunks =
        std::ranges::count_if(layout.routes, [](const Route& route) { return route.trunk.has_value(); });
    RC_ASSERT(layout.width <= int64_t{options.columns} * (cardWidth + cardGap) + 10 * (trunks + 1));
  });
}

TEST(Layout, IsTheSameEveryTime) {
  forAnyGraph([](const Graph& graph, const LayoutOptions& options, const Layout& layout) {
    const bool isSame = layOut(graph, options) == layout;
    RC_ASSERT(isSame);
  });
}

TEST(Layout, AChainIsOneStraightColumnEvenWithShortcuts) {
  Graph graph = chainOf(8);
  graph.links.insert(graph.links.end(), {{0, 3, true}, {2, 6, true}, {5, 7, true}});
  const Layout layout = layOut(graph, {4, cardWidth});
  EXPECT_THAT(layout.boxes, testing::Each(testing::Field(&Box::x, 0)));
  for (size_t link = 0; link < 7; ++link) EXPECT_EQ(layout.routes[link].start.x, layout.routes[link].end.x);
}

TEST(Layout, AParentStandsCentredAboveItsChildrenWhichKeepTheirOrder) {
  const Layout layout = layOut(diamondOf(3), {3, cardWidth});
  EXPECT_LT(layout.boxes[1].x, layout.boxes[2].x);
  EXPECT_LT(layout.boxes[2].x, layout.boxes[3].x);
  EXPECT_EQ(layout.boxes[0].x, layout.boxes[2].x);
  EXPECT_EQ(layout.boxes[4].x, layout.boxes[2].x);
}

TEST(Layout, ALoneCardWidensSoThatItsArrowsAreStraight) {
  Graph graph = diamondOf(2);
  for (Node& node : graph.nodes) node.wideHeight = 30;
  const Layout layout = layOut(graph, {2, cardWidth, 2 * cardWidth + cardGap});
  EXPECT_EQ(layout.boxes[0], (Box{0, 0, layout.width, 30}));
  EXPECT_EQ(layout.boxes[1].width, cardWidth);
  for (const Route& route : layout.routes) EXPECT_EQ(route.start.x, route.end.x);
}

TEST(Layout, CrossedLinksAreUntangled) {
  const Layout layout = layOut(graphOf({0, 1, 1, 2, 2}, {{0, 1}, {0, 2}, {1, 4}, {2, 3}}), {2, cardWidth});
  EXPECT_EQ(layout.boxes[1].x, layout.boxes[4].x);
  EXPECT_EQ(layout.boxes[2].x, layout.boxes[3].x);
}

TEST(Layout, ATangleHasFewCrossingsAndNoneBetweenArrowsOfOneCard) {
  const Graph graph = tangleOf(300);
  const Layout layout = layOut(graph, {widestLayer(graph) * 2, cardWidth});
  int crossings = 0;
  for (size_t one = 0; one < graph.links.size(); ++one)
    for (size_t other = 0; other < one; ++other) {
      if (!cross(layout.routes[one], layout.routes[other])) continue;
      ++crossings;
      EXPECT_NE(graph.links[one].from, graph.links[other].from);
      EXPECT_NE(graph.links[one].to, graph.links[other].to);
    }
  EXPECT_LE(crossings, 100);  // Moving only single items leaves about 120.
}

TEST(Layout, OnlyInAHugeFlowDoSideBranchesSinkToWhereTheyAreNeeded) {
  // A chain, in which each step from the third needs a branch of two of its own.
  const auto combOf = [](LayoutIndex length) {
    Graph graph = chainOf(length);
    for (LayoutIndex node = 2; node < length; ++node) {
      const auto root = static_cast<LayoutIndex>(graph.nodes.size());
      graph.nodes.insert(graph.nodes.end(), {{0, cardHeight}, {1, cardHeight}});
      graph.links.insert(graph.links.end(), {{root, root + 1}, {root + 1, node}});
    }
    return graph;
  };
  const Layout small = layOut(combOf(20), {100, cardWidth});
  EXPECT_EQ(small.boxes.back().y, small.boxes[1].y);
  const Layout huge = layOut(combOf(200), {4, cardWidth});
  EXPECT_EQ(huge.boxes.back().y, huge.boxes[198].y);
  EXPECT_THAT(huge.routes, testing::Each(testing::Field(&Route::trunk, std::nullopt)));
}

TEST(Layout, AWideLayerWrapsInsideABandThatOneArrowEntersAndOneLeaves) {
  const Layout layout = layOut(diamondOf(7), {3, cardWidth});
  ASSERT_EQ(layout.bands.size(), 1U);
  EXPECT_EQ(layout.bands[0].size, 7U);
  for (size_t node = 1; node <= 7; ++node) {
    EXPECT_TRUE(holds(layout.bands[0].box, layout.boxes[node]));
    EXPECT_EQ(layout.boxes[node].x, layout.boxes[1 + (node - 1) % 3].x);
  }
  for (size_t link = 0; link < layout.routes.size(); ++link) EXPECT_EQ(layout.routes[link], layout.routes[link % 2]);
}

TEST(Layout, SeparatePartsStandSideBySideWhileTheyFit) {
  const Layout layout = layOut(graphOf({0, 1, 0, 1, 0, 1}, {{0, 1}, {2, 3}, {4, 5}}), {2, cardWidth});
  EXPECT_EQ(layout.boxes[0].y, layout.boxes[2].y);
  EXPECT_GT(layout.boxes[4].y, layout.boxes[3].bottom());
  EXPECT_THAT(layout.bands, testing::IsEmpty());
  EXPECT_THAT(layout.breaks, testing::ElementsAre((layout.boxes[3].bottom() + layout.boxes[4].y) / 2));
}

TEST(Layout, LongArrowsWithACommonEndShareATrunk) {
  Graph graph = chainOf(50);
  for (LayoutIndex node = 0; node < 48; ++node) graph.links.push_back({node, 49, true});
  EXPECT_LE(layOut(graph, {2, cardWidth}).width, cardWidth + cardGap);
}

TEST(Layout, TooManyLongArrowsShareAFewRails) {
  Graph graph = chainOf(200);
  for (LayoutIndex node = 0; node < 100; ++node) graph.links.push_back({node, node + 100, true});
  const Layout layout = layOut(graph, {2, cardWidth});
  std::set<int> trunkXs;
  for (const Route& route : layout.routes)
    if (route.trunk) trunkXs.insert(route.trunk->x);
  EXPECT_LT(trunkXs.size(), 60U);
  EXPECT_GT(*trunkXs.begin(), cardWidth);
}

}  // namespace
}  // namespace afv::layout
