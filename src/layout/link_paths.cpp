// Decides how each link gets past the rows between its ends: on a trunk, on a rail, or by way of a band.

#include <algorithm>
#include <tuple>
#include <utility>

#include "layout/grid.hpp"
#include "support/hash_map.hpp"

namespace afv::layout {
namespace {

constexpr size_t mostRails = 8;

/// Trunks may pass this many rows in all for each node and link. The longest take the rails, so the cost stays linear.
constexpr size_t trunkRowsPerElement = 8;

/// Links that share a trunk or a rail.
struct Bundle {
  RowRange rows;  ///< Those that it passes.
  std::vector<LayoutIndex> links;
  bool leadsBack = false;

  size_t length() const { return rows.last - rows.first + 1; }
};

uint64_t pairKey(LayoutIndex a, LayoutIndex b) { return (uint64_t{a} << 32U) | b; }

void chooseEnds(const Graph& graph, Grid& grid) {
  const auto rowOf = [&](LayoutIndex node) { return grid.rowsOf[node].first; };
  HashMap<uint64_t, uint32_t> intoBand;
  HashMap<uint64_t, uint32_t> outOfBand;
  const auto bandOf = [&](LayoutIndex node) { return grid.bandOfRow[rowOf(node)]; };
  const auto leadsDown = [&](const LayoutLink& link) {
    return graph.nodes[link.from].layer < graph.nodes[link.to].layer;
  };
  for (const LayoutLink& link : graph.links) {
    if (!leadsDown(link)) continue;
    if (bandOf(link.to) != none) ++intoBand[pairKey(link.from, bandOf(link.to))];
    if (bandOf(link.from) != none) ++outOfBand[pairKey(link.to, bandOf(link.from))];
  }
  const auto wholeBand = [&](HashMap<uint64_t, uint32_t>& counts, LayoutIndex other, LayoutIndex member) {
    const LayoutIndex band = bandOf(member);
    return band != none && counts[pairKey(other, band)] == grid.bands[band].size ? band : none;
  };
  for (const LayoutLink& link : graph.links) {
    LinkPath path{.rows = {rowOf(link.from), rowOf(link.to)}};
    if (leadsDown(link)) {
      path.toBand = wholeBand(intoBand, link.from, link.to);
      path.fromBand = wholeBand(outOfBand, link.to, link.from);
    }
    if (path.toBand != none) path.rows.last = grid.bands[path.toBand].rows.first;
    if (path.fromBand != none) path.rows.first = grid.bands[path.fromBand].rows.last;
    grid.paths.push_back(path);
  }
}

/// A link that passes rows joins the others at whichever of its ends has more of them.
std::vector<Bundle> bundleLinks(const Graph& graph, const Grid& grid) {
  const size_t endCount = grid.nodeCount + grid.bands.size();
  const auto endsOf = [&](LayoutIndex link) {
    const LinkPath& path = grid.paths[link];
    return std::pair{path.fromBand == none ? graph.links[link].from : grid.nodeCount + path.fromBand,
                     endCount + (path.toBand == none ? graph.links[link].to : grid.nodeCount + path.toBand)};
  };
  std::vector<Bundle> bundles;
  std::vector<LayoutIndex> longLinks;
  std::vector<uint32_t> linksAt(2 * endCount);
  for (LayoutIndex link = 0; link < grid.paths.size(); ++link) {
    const auto [first, last] = grid.paths[link].rows;
    if (last <= first) {
      bundles.push_back({{last, first}, {link}, true});
    } else if (last > first + 1) {
      longLinks.push_back(link);
      ++linksAt[endsOf(link).first];
      ++linksAt[endsOf(link).second];
    }
  }
  std::vector<LayoutIndex> bundleAt(2 * endCount, none);
  for (const LayoutIndex link : longLinks) {
    const auto [from, to] = endsOf(link);
    const RowRange passed{grid.paths[link].rows.first + 1, grid.paths[link].rows.last - 1};
    LayoutIndex& found = bundleAt[linksAt[from] >= linksAt[to] ? from : to];
    if (found == none) {
      found = static_cast<LayoutIndex>(bundles.size());
      bundles.push_back({passed});
    }
    Bundle& bundle = bundles[found];
    bundle.rows = {std::min(bundle.rows.first, passed.first), std::max(bundle.rows.last, passed.last)};
    bundle.links.push_back(link);
  }
  return bundles;
}

void assignRails(Grid& grid, std::vector<const Bundle*> bundles) {
  std::ranges::sort(bundles, {}, [](const Bundle* bundle) { return std::pair(bundle->rows.first, bundle->links[0]); });
  std::vector<LayoutIndex> busyUntil;
  for (const Bundle* bundle : bundles) {
    auto rail = std::ranges::min_element(busyUntil);
    if (rail == busyUntil.end() || (*rail >= bundle->rows.first && busyUntil.size() < mostRails))
      rail = busyUntil.insert(busyUntil.end(), 0);
    *rail = std::max(*rail, bundle->rows.last + 1);
    for (const LayoutIndex link : bundle->links)
      grid.paths[link].rail = static_cast<LayoutIndex>(rail - busyUntil.begin());
  }
  grid.railCount = static_cast<LayoutIndex>(busyUntil.size());
}

void addTrunk(Grid& grid, const Bundle& bundle) {
  const auto trunk = static_cast<LayoutIndex>(grid.rowsOf.size());
  grid.rowsOf.push_back(bundle.rows);
  for (LayoutIndex row = bundle.rows.first; row <= bundle.rows.last; ++row) {
    grid.rows[row].push_back(trunk);
    if (row < bundle.rows.last) grid.segments[row].push_back({trunk, trunk});
  }
  for (const LayoutIndex link : bundle.links) grid.paths[link].trunk = trunk;
}

void addSegments(const Graph& graph, Grid& grid) {
  // Of a band's cards, only those in the row that the arrow meets take part.
  const auto isAtEnd = [&](LayoutIndex node, LayoutIndex row) { return grid.rowsOf[node].first == row; };
  for (LayoutIndex index = 0; index < graph.links.size(); ++index) {
    const LayoutLink& link = graph.links[index];
    const LinkPath& path = grid.paths[index];
    const auto [first, last] = path.rows;
    if (path.rail != none || !isAtEnd(link.from, first) || !isAtEnd(link.to, last)) continue;
    grid.segments[first].push_back({link.from, path.trunk == none ? link.to : path.trunk, link.isWeak});
    if (path.trunk != none) grid.segments[last - 1].push_back({path.trunk, link.to, link.isWeak});
  }
  for (std::vector<Segment>& segments : grid.segments) {
    std::ranges::sort(segments, {},
                      [](const Segment& segment) { return std::tuple(segment.upper, segment.lower, segment.isWeak); });
    const auto repeats =
        std::ranges::unique(segments, {}, [](const Segment& segment) { return pairKey(segment.upper, segment.lower); });
    segments.erase(repeats.begin(), repeats.end());
  }
}

}  // namespace

void planLinkPaths(const Graph& graph, Grid& grid) {
  grid.segments.resize(grid.rows.size());
  chooseEnds(graph, grid);
  std::vector<Bundle> bundles = bundleLinks(graph, grid);
  std::ranges::sort(bundles, {}, [](const Bundle& bundle) { return std::pair(bundle.length(), bundle.links[0]); });
  size_t allowance = trunkRowsPerElement * (graph.nodes.size() + graph.links.size());
  std::vector<const Bundle*> onRails;
  for (const Bundle& bundle : bundles) {
    if (bundle.leadsBack || bundle.length() > allowance) {
      onRails.push_back(&bundle);
    } else {
      allowance -= bundle.length();
      addTrunk(grid, bundle);
    }
  }
  assignRails(grid, std::move(onRails));
  addSegments(graph, grid);
}

}  // namespace afv::layout
