// Mermaid puts a whole layer side by side, and then shrinks the picture until nobody can read it. This spreads a wide
// layer over several rows.

#include "render/diagram/chart_rows.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "graph/digraph.hpp"
#include "render/plain_text.hpp"

namespace afv::render {
namespace {

// In pixels, as Mermaid draws them. Its own placing adds about a third.
constexpr size_t chartRowWidth = 720;
constexpr size_t chartLetterWidth = 8;
constexpr size_t chartNodePadding = 55;

size_t widthInChart(const ChartNode& node) {
  size_t letters = 0;
  for (const std::string& line : node.lines) letters = std::max(letters, displayWidth(line));
  return std::min(letters * chartLetterWidth + chartNodePadding, chartRowWidth / 2);
}

}  // namespace

std::vector<uint32_t> chartRowsOf(const Flowchart& chart) {
  const size_t count = chart.nodes.size();
  std::vector<graph::Arc> upwards;
  std::vector<graph::Arc> bothWays;
  for (const auto& [from, to, style] : chart.edges) {
    if (style != ChartEdge::Style::Implied && chart.nodes[from].layer < chart.nodes[to].layer)
      upwards.push_back({to, from});
    bothWays.insert(bothWays.end(), {{from, to}, {to, from}});
  }
  const graph::Adjacency parents(count, upwards);
  std::vector<uint32_t> partOf = graph::strongParts(graph::Adjacency(count, bothWays));
  std::vector<uint32_t> firstOfPart(count, graph::absent);
  for (uint32_t node = 0; node < count; ++node) {
    firstOfPart[partOf[node]] = std::min(firstOfPart[partOf[node]], node);
    partOf[node] = chart.nodes[node].section == Section::Connected ? firstOfPart[partOf[node]] : 0;
  }
  // A node follows its prerequisites closely, which keeps the edges short, and so the rows free of them.
  std::vector<graph::Vertex> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](graph::Vertex node) { return parents[node].empty(); });
  order = graph::postorder(parents, order);
  const auto blockOf = [&](graph::Vertex node) { return std::tuple(chart.nodes[node].section, partOf[node]); };
  std::ranges::stable_sort(order, {}, blockOf);

  std::vector<uint32_t> rowOf(count);
  std::vector<size_t> taken;
  uint32_t firstOpenRow = 0;
  for (size_t place = 0; place < count; ++place) {
    const graph::Vertex node = order[place];
    if (place > 0 && blockOf(node) != blockOf(order[place - 1])) firstOpenRow = static_cast<uint32_t>(taken.size());
    uint32_t row = firstOpenRow;
    for (const graph::Vertex parent : parents[node]) row = std::max(row, rowOf[parent] + 1);
    // Rows far above are full or given up, which keeps the search short.
    constexpr size_t mostRowsBack = 8;
    if (taken.size() > row + mostRowsBack) row = static_cast<uint32_t>(taken.size() - mostRowsBack);
    const size_t width = widthInChart(chart.nodes[node]);
    while (row < taken.size() && taken[row] + width > chartRowWidth) ++row;
    if (row == taken.size()) taken.push_back(0);
    taken[row] += width;
    rowOf[node] = row;
  }
  return rowOf;
}

}  // namespace afv::render
