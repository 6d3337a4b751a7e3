// Puts the nodes into rows. Unconnected parts stand side by side while they fit, and a wide layer wraps into a band.

#include <algorithm>
#include <iterator>
#include <map>
#include <span>
#include <utility>

#include "layout/disjoint_sets.hpp"
#include "layout/grid.hpp"

namespace afv::layout {
namespace {

using Layers = std::map<uint32_t, std::vector<LayoutIndex>>;

/// The parts of the graph that no link joins, in the order of their first nodes.
std::vector<Layers> separateParts(const Graph& graph) {
  DisjointSets joined(graph.nodes.size());
  for (const LayoutLink& link : graph.links) joined.join(link.from, link.to);
  std::vector<Layers> parts;
  std::vector<size_t> partOf(graph.nodes.size());
  for (LayoutIndex node = 0; node < graph.nodes.size(); ++node) {
    if (joined.find(node) == node) {
      partOf[node] = parts.size();
      parts.emplace_back();
    }
    parts[partOf[joined.find(node)]][graph.nodes[node].layer].push_back(node);
  }
  return parts;
}

bool fitsBeside(const Layers& sideBySide, const Layers& part, uint32_t columns) {
  return std::ranges::all_of(part, [&](const auto& layer) {
    const auto taken = sideBySide.find(layer.first);
    return layer.second.size() + (taken == sideBySide.end() ? 0 : taken->second.size()) <= columns;
  });
}

class RowFiller {
 public:
  RowFiller(const Graph& graph, uint32_t columns)
      : columns_(columns),
        parents_(graph.nodes.size()),
        hasChildren_(graph.nodes.size()),
        sequenceOf_(graph.nodes.size()) {
    grid_.nodeCount = static_cast<LayoutIndex>(graph.nodes.size());
    grid_.rowsOf.resize(graph.nodes.size());
    for (const LayoutLink& link : graph.links) {
      if (graph.nodes[link.from].layer >= graph.nodes[link.to].layer) continue;
      parents_[link.to].push_back(link.from);
      hasChildren_[link.from] = true;
    }
  }

  void addSideBySide(const Layers& sideBySide) {
    startsPart_ = !grid_.rows.empty();
    for (const auto& [layer, nodes] : sideBySide) {
      if (nodes.size() <= columns_)
        addRow(nodes, none);
      else
        addWideLayer(nodes);
    }
  }

  Grid finish() { return std::move(grid_); }

 private:
  /// Many nodes with the same parents get a band of their own, so that one arrow from each parent serves them all.
  void addWideLayer(const std::vector<LayoutIndex>& nodes) {
    std::map<std::vector<LayoutIndex>, std::vector<LayoutIndex>> families;
    for (const LayoutIndex node : nodes) {
      std::vector<LayoutIndex> parents;
      for (const LayoutIndex parent : parents_[node]) parents.push_back(sequenceOf_[parent]);
      std::ranges::sort(parents);
      families[parents].push_back(node);
    }
    std::vector<LayoutIndex> others;
    for (const auto& [parents, family] : families) {
      if (family.size() > std::max(columns_, 2U))
        addBand(family);
      else
        others.insert(others.end(), family.begin(), family.end());
    }
    if (others.size() > columns_)
      addBand(others);
    else if (!others.empty())
      addRow(others, none);
  }

  void addBand(std::vector<LayoutIndex> nodes) {
    // The last rows are nearest to the children.
    std::vector<LayoutIndex> withChildren;
    std::ranges::copy_if(nodes, std::back_inserter(withChildren), [&](LayoutIndex node) { return hasChildren_[node]; });
    std::erase_if(nodes, [&](LayoutIndex node) { return hasChildren_[node]; });
    nodes.insert(nodes.end(), withChildren.begin(), withChildren.end());
    const auto firstRow = static_cast<LayoutIndex>(grid_.rows.size());
    for (size_t start = 0; start < nodes.size(); start += columns_)
      addRow(std::span(nodes).subspan(start, std::min<size_t>(columns_, nodes.size() - start)),
             static_cast<LayoutIndex>(grid_.bands.size()));
    grid_.bands.push_back(
        {{firstRow, static_cast<LayoutIndex>(grid_.rows.size() - 1)}, static_cast<uint32_t>(nodes.size())});
  }

  void addRow(std::span<const LayoutIndex> nodes, LayoutIndex band) {
    const auto row = static_cast<LayoutIndex>(grid_.rows.size());
    for (const LayoutIndex node : nodes) {
      grid_.rowsOf[node] = {row, row};
      sequenceOf_[node] = nextInSequence_++;
    }
    grid_.rows.emplace_back(nodes.begin(), nodes.end());
    grid_.bandOfRow.push_back(band);
    grid_.startsPart.push_back(std::exchange(startsPart_, false));
  }

  uint32_t columns_;
  std::vector<std::vector<LayoutIndex>> parents_;
  std::vector<bool> hasChildren_;
  std::vector<LayoutIndex> sequenceOf_;  ///< When each node was put into a row.
  LayoutIndex nextInSequence_ = 0;
  bool startsPart_ = false;
  Grid grid_;
};

}  // namespace

Grid fillRows(const Graph& graph, uint32_t columns) {
  RowFiller filler(graph, columns);
  Layers sideBySide;
  for (const Layers& part : separateParts(graph)) {
    if (!fitsBeside(sideBySide, part, columns)) filler.addSideBySide(std::exchange(sideBySide, {}));
    for (const auto& [layer, nodes] : part)
      sideBySide[layer].insert(sideBySide[layer].end(), nodes.begin(), nodes.end());
  }
  filler.addSideBySide(sideBySide);
  return filler.finish();
}

}  // namespace afv::layout
