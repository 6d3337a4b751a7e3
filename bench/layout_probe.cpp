// Lays out a graph without wrapping, which no command does, for bench/panel.py.
// Reads the counts of nodes and links, each node's layer, and each link's ends. Prints the milliseconds that the layout
// took, then a line with the corners of each arrow.

#include <chrono>
#include <iostream>

#include "layout/layout.hpp"

int main() {
  namespace layout = afv::layout;
  size_t nodeCount = 0;
  size_t linkCount = 0;
  std::cin >> nodeCount >> linkCount;
  layout::Graph graph{std::vector(nodeCount, layout::Node{.height = 60}), std::vector<layout::LayoutLink>(linkCount)};
  for (layout::Node& node : graph.nodes) std::cin >> node.layer;
  for (layout::LayoutLink& link : graph.links) std::cin >> link.from >> link.to;

  const auto start = std::chrono::steady_clock::now();
  const layout::Layout drawn = layout::layOut(graph, {static_cast<uint32_t>(nodeCount), 208});
  std::cout << std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() << '\n';
  for (const auto& [from, to, trunk] : drawn.routes) {
    std::cout << from.x << ' ' << from.y << ' ';
    if (trunk) std::cout << trunk->x << ' ' << trunk->enterY << ' ' << trunk->x << ' ' << trunk->leaveY << ' ';
    std::cout << to.x << ' ' << to.y << '\n';
  }
}
