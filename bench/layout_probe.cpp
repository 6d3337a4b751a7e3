// Lays out a graph in unlimited room, which no command does, for bench/panel.py.
// Reads the counts of nodes and links, each node's layer, and each link's ends. Prints the milliseconds that the layout
// took, then a line with the corners of each arrow.

#include <chrono>
#include <iostream>
#include <utility>

#include "layout/layout.hpp"

int main() {
  namespace layout = afv::layout;
  size_t nodeCount = 0;
  size_t linkCount = 0;
  std::cin >> nodeCount >> linkCount;
  layout::Graph graph{std::vector(nodeCount, layout::Node{.width = 176, .height = 34}),
                      std::vector<layout::LayoutLink>(linkCount)};
  for (layout::Node& node : graph.nodes) std::cin >> node.layer;
  for (layout::LayoutLink& link : graph.links) std::cin >> link.from >> link.to;

  const auto start = std::chrono::steady_clock::now();
  const layout::Layout drawn = layout::layOut(graph, {.room = 1 << 28, .columns = static_cast<uint32_t>(nodeCount)});
  std::cout << std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() << '\n';
  for (const auto& [from, turns, to] : drawn.routes) {
    std::cout << from.x << ' ' << from.y << ' ';
    int x = from.x;
    for (const layout::PixelPoint& turn : turns)
      std::cout << std::exchange(x, turn.x) << ' ' << turn.y << ' ' << turn.x << ' ' << turn.y << ' ';
    std::cout << to.x << ' ' << to.y << '\n';
  }
}
