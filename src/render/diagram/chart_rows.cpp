// Mermaid puts a whole layer side by side, and then shrinks the picture until nobody can read it. This narrows the
// nodes of a wide layer, and spreads them over several rows.

#include "render/diagram/chart_rows.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "graph/digraph.hpp"
#include "render/diagram/card_text.hpp"
#include "render/plain_text.hpp"
#include "render/rails/rail_links.hpp"
#include "support/containers.hpp"

namespace afv::render {
namespace {

// In pixels, as Mermaid draws them. Its own placing adds about a third.
constexpr size_t chartRowWidth = 600;
constexpr size_t chartLetterWidth = 8;
constexpr size_t chartNodePadding = 45;
constexpr size_t widestPlainLayer = 700;

constexpr size_t narrowNodeLetters = 15;
constexpr size_t narrowListLetters = 28;

size_t widthInChart(const ChartNode& node) {
  size_t letters = 0;
  for (const std::string& line : node.lines) letters = std::max(letters, displayWidth(line));
  return std::min(letters * chartLetterWidth + chartNodePadding, chartRowWidth / 2);
}

bool hasWideLayer(const Flowchart& chart) {
  std::map<uint32_t, size_t> layerWidths;
  size_t widest = 0;
  for (const ChartNode& node : chart.nodes)
    if (node.section == Section::Connected) widest = std::max(widest, layerWidths[node.layer] += widthInChart(node));
  return widest > widestPlainLayer;
}

}  // namespace

void narrowNodes(Flowchart& chart) {
  if (!hasWideLayer(chart)) return;
  for (ChartNode& node : chart.nodes) {
    if (node.section != Section::Connected) continue;
    for (const std::string& line : std::exchange(node.lines, {}))
      append(node.lines, wrapWords(line, node.isList ? narrowListLetters : narrowNodeLetters, line.size()));
  }
}

std::vector<uint32_t> chartRowsOf(const Flowchart& chart) {
  const size_t count = chart.nodes.size();
  std::vector<graph::Arc> upwards;
  std::vector<graph::Arc> bothWays;
  for (const ChartEdge& edge : chart.edges) {
    const auto [from, to] = std::pair(edge.from, edge.to);
    if (edge.style != ChartEdge::Style::Implied && chart.nodes[from].layer < chart.nodes[to].layer)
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
  // Mermaid sets branches that share rows wholly side by side, so each is followed to its end before the next begins.
  std::vector<graph::Vertex> order(count);
  std::iota(order.begin(), order.end(), 0);
  order = branchByBranch({count, turnedAround(upwards)}, order);
  const auto blockOf = [&](graph::Vertex node) { return std::tuple(chart.nodes[node].section, partOf[node]); };
  std::ranges::stable_sort(order, {}, blockOf);

  const bool isWide = hasWideLayer(chart);
  std::vector<uint32_t> rowOf(count);
  std::vector<size_t> taken;
  uint32_t firstOpenRow = 0;
  for (size_t place = 0; place < count; ++place) {
    const graph::Vertex node = order[place];
    if (place > 0 && blockOf(node) != blockOf(order[place - 1])) firstOpenRow = static_cast<uint32_t>(taken.size());
    uint32_t row = firstOpenRow;
    for (const graph::Vertex parent : parents[node]) row = std::max(row, rowOf[parent] + 1);
    const size_t width = widthInChart(chart.nodes[node]);
    if (!taken.empty() && (isWide || chart.nodes[node].section != Section::Connected)) {
      const auto last = static_cast<uint32_t>(taken.size() - 1);
      row = std::max(row, taken[last] + width > chartRowWidth ? last + 1 : last);
    }
    if (row == taken.size()) taken.push_back(0);
    taken[row] += width;
    rowOf[node] = row;
  }
  return rowOf;
}

}  // namespace afv::render
