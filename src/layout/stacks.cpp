// Narrows a wide layer by stacking the nodes that have the same links. One arrow then serves them all, and as the stack
// is a single node to the later stages, no other arrow can run through it.

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "layout/grid.hpp"
#include "support/hash_map.hpp"

namespace afv::layout {
namespace {

constexpr int stackPadding = 4;
/// Arrows that fan out to more cards than this get long.
constexpr size_t longestPlainRow = 4;
/// A taller stack gets another column, if its layer has one to spare.
constexpr size_t rowsOfShortStack = 5;
/// Beside a taller one, the other arrows of its layer would get very long.
constexpr size_t rowsOfTallStack = 7;

using Family = std::vector<LayoutIndex>;

struct PlannedStack {
  Family members;
  uint32_t columns = 1;
  bool hasOwnRow = false;  ///< Just above the rest of its layer.
};

struct WideLayer {
  size_t size = 0;
  size_t layersBelow = 0;
  std::vector<Family> families;
};

/// Pairs are stacked only if the larger families do not narrow the layer enough.
void planStacks(WideLayer layer, size_t columns, std::vector<PlannedStack>& stacks) {
  std::vector<Family>& families = layer.families;
  std::ranges::stable_sort(families, std::greater(), &Family::size);
  size_t stacked = 0;
  size_t count = 0;
  for (; count < families.size() && (families[count].size() > 2 || layer.size - stacked + count > columns); ++count)
    stacked += families[count].size();
  const size_t others = layer.size - stacked + count - 1;
  const size_t spare = columns - std::min(columns, others + 1);
  for (size_t index = 0; index < count; ++index) {
    const size_t size = families[index].size();
    const size_t share = 1 + spare * size / stacked;
    const bool hasOwnRow =
        index == 0 && others > 0 && share < columns && size > share * std::max(rowsOfTallStack, layer.layersBelow);
    const size_t wanted = (size + rowsOfShortStack - 1) / rowsOfShortStack;
    stacks.push_back(
        {std::move(families[index]), static_cast<uint32_t>(std::min(wanted, hasOwnRow ? columns : share)), hasOwnRow});
  }
}

/// A layer is stacked if it is wider than the room, or if it alone would make the graph wide.
std::vector<PlannedStack> chooseStacks(const Graph& graph, uint32_t columns) {
  std::map<uint32_t, size_t> layerSizes;
  for (const Node& node : graph.nodes) ++layerSizes[node.layer];
  std::vector<size_t> sizes;
  sizes.reserve(layerSizes.size());
  for (const auto& [layer, size] : layerSizes) sizes.push_back(size);
  std::ranges::sort(sizes);
  size_t limit = std::min({sizes[sizes.size() - 1 - sizes.size() / 6], longestPlainRow, size_t{columns}});
  if (sizes.back() <= limit) return {};

  std::map<uint32_t, std::vector<Family>> byLayer;
  std::map<uint32_t, size_t> leastSizes = layerSizes;
  for (Family& family : familiesOf(graph)) {
    const uint32_t layer = graph.nodes[family.front()].layer;
    leastSizes[layer] -= family.size() - 1;
    byLayer[layer].push_back(std::move(family));
  }
  for (const auto& [layer, size] : leastSizes) limit = std::clamp(size, limit, size_t{columns});
  std::vector<PlannedStack> stacks;
  size_t layersBelow = layerSizes.size();
  for (const auto& [layer, size] : layerSizes) {
    --layersBelow;
    if (size > limit) planStacks({size, layersBelow, std::move(byLayer[layer])}, limit, stacks);
  }
  return stacks;
}

Node frameOf(const Graph& graph, const PlannedStack& stack, std::vector<Box>& inStack) {
  std::vector<Node> nodes;
  nodes.reserve(stack.members.size());
  for (const LayoutIndex member : stack.members) nodes.push_back(graph.nodes[member]);
  Layout table = layOutTable(nodes, stack.columns);
  table.moveBy({stackPadding, stackPadding});
  for (size_t member = 0; member < nodes.size(); ++member) inStack[stack.members[member]] = table.boxes[member];
  return {nodes.front().layer, table.width + 2 * stackPadding, table.height + 2 * stackPadding};
}

}  // namespace

std::vector<Family> familiesOf(const Graph& graph) {
  const auto count = static_cast<LayoutIndex>(graph.nodes.size());
  // Layers tell parents from children, so one list holds both. A node with a link that leads back lists itself.
  std::vector<Family> neighbours(count);
  for (const auto& [from, to, isHidden] : graph.links) {
    const bool leadsDown = graph.nodes[from].layer < graph.nodes[to].layer;
    if (isHidden && leadsDown) continue;
    neighbours[from].push_back(leadsDown ? to : from);
    neighbours[to].push_back(leadsDown ? from : to);
  }
  for (Family& some : neighbours) std::ranges::sort(some);
  Family order(count);
  std::iota(order.begin(), order.end(), 0);
  const auto keyOf = [&](LayoutIndex node) { return std::tie(graph.nodes[node].layer, neighbours[node]); };
  std::ranges::stable_sort(order, {}, keyOf);
  std::vector<Family> families;
  for (auto first = order.begin(); first != order.end();) {
    const auto end = std::find_if(first, order.end(), [&](LayoutIndex node) { return keyOf(node) != keyOf(*first); });
    if (end - first > 1 && !neighbours[*first].empty()) families.emplace_back(first, end);
    first = end;
  }
  std::ranges::sort(families);
  return families;
}

Layout layOutTable(std::span<const Node> nodes, uint32_t columns) {
  Layout table;
  int width = 0;
  for (const Node& node : nodes) width = std::max(width, node.width);
  for (size_t start = 0; start < nodes.size(); start += columns) {
    const std::span row = nodes.subspan(start, std::min<size_t>(columns, nodes.size() - start));
    Box box{0, start == 0 ? 0 : table.height + tableGap, width, std::ranges::max(row, {}, &Node::height).height};
    for (size_t column = 0; column < row.size(); ++column, box.x += width + tableGap) table.boxes.push_back(box);
    table.width = table.outerWidth = std::max(table.width, table.boxes.back().right());
    table.height = box.bottom();
  }
  return table;
}

StackedGraph stackFamilies(const Graph& graph, uint32_t columns) {
  const std::vector<PlannedStack> stacks = chooseStacks(graph, columns);
  std::vector<const PlannedStack*> stackOf(graph.nodes.size());
  for (const PlannedStack& stack : stacks)
    for (const LayoutIndex member : stack.members) stackOf[member] = &stack;

  StackedGraph stacked{.inStack = std::vector<Box>(graph.nodes.size())};
  for (LayoutIndex node = 0; node < graph.nodes.size(); ++node) {
    const PlannedStack* stack = stackOf[node];
    if (stack && stack->members.front() != node) {
      stacked.nodeOf.push_back(stacked.nodeOf[stack->members.front()]);
      continue;
    }
    stacked.nodeOf.push_back(static_cast<LayoutIndex>(stacked.graph.nodes.size()));
    Node& added = stacked.graph.nodes.emplace_back(stack ? frameOf(graph, *stack, stacked.inStack) : graph.nodes[node]);
    added.layer = 2 * added.layer + (stack && stack->hasOwnRow ? 0 : 1);
    stacked.isStack.push_back(stack != nullptr);
  }
  HashMap<uint64_t, LayoutIndex> linkBetween;
  for (const LayoutLink& link : graph.links) {
    const LayoutLink merged{stacked.nodeOf[link.from], stacked.nodeOf[link.to], link.isHidden};
    const auto [known, isNew] = linkBetween.try_emplace((uint64_t{merged.from} << 32U) ^ merged.to,
                                                        static_cast<LayoutIndex>(stacked.graph.links.size()));
    if (isNew) stacked.graph.links.push_back(merged);
    stacked.linkOf.push_back(known->second);
  }
  return stacked;
}

}  // namespace afv::layout
