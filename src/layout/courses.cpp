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
  std::vector<Index> links;
  bool leadsBack = false;

  size_t length() const { return rows.last - rows.first + 1; }
};

uint64_t pairKey(Index a, Index b) { return (uint64_t{a} << 32U) | b; }

void chooseEnds(const Graph& graph, Grid& grid) {
  const auto rowOf = [&](Index node) { return grid.rowsOf[node].first; };
  HashMap<uint64_t, uint32_t> intoBand;
  HashMap<uint64_t, uint32_t> outOfBand;
  const auto bandOf = [&](Index node) { return grid.bandOfRow[rowOf(node)]; };
  const auto leadsDown = [&](const Link& link) { return graph.nodes[link.from].layer < graph.nodes[link.to].layer; };
  for (const Link& link : graph.links) {
    if (!leadsDown(link)) continue;
    if (bandOf(link.to) != none) ++intoBand[pairKey(link.from, bandOf(link.to))];
    if (bandOf(link.from) != none) ++outOfBand[pairKey(link.to, bandOf(link.from))];
  }
  const auto wholeBand = [&](HashMap<uint64_t, uint32_t>& counts, Index other, Index member) {
    const Index band = bandOf(member);
    return band != none && counts[pairKey(other, band)] == grid.bands[band].size ? band : none;
  };
  for (const Link& link : graph.links) {
    Course course{.rows = {rowOf(link.from), rowOf(link.to)}};
    if (leadsDown(link)) {
      course.toBand = wholeBand(intoBand, link.from, link.to);
      course.fromBand = wholeBand(outOfBand, link.to, link.from);
    }
    if (course.toBand != none) course.rows.last = grid.bands[course.toBand].rows.first;
    if (course.fromBand != none) course.rows.first = grid.bands[course.fromBand].rows.last;
    grid.courses.push_back(course);
  }
}

/// A link that passes rows joins the others at whichever of its ends has more of them.
std::vector<Bundle> bundleLinks(const Graph& graph, const Grid& grid) {
  const size_t endCount = grid.nodeCount + grid.bands.size();
  const auto endsOf = [&](Index link) {
    const Course& course = grid.courses[link];
    return std::pair{course.fromBand == none ? graph.links[link].from : grid.nodeCount + course.fromBand,
                     endCount + (course.toBand == none ? graph.links[link].to : grid.nodeCount + course.toBand)};
  };
  std::vector<Bundle> bundles;
  std::vector<Index> longLinks;
  std::vector<uint32_t> linksAt(2 * endCount);
  for (Index link = 0; link < grid.courses.size(); ++link) {
    const auto [first, last] = grid.courses[link].rows;
    if (last <= first) {
      bundles.push_back({{last, first}, {link}, true});
    } else if (last > first + 1) {
      longLinks.push_back(link);
      ++linksAt[endsOf(link).first];
      ++linksAt[endsOf(link).second];
    }
  }
  std::vector<Index> bundleAt(2 * endCount, none);
  for (const Index link : longLinks) {
    const auto [from, to] = endsOf(link);
    const RowRange passed{grid.courses[link].rows.first + 1, grid.courses[link].rows.last - 1};
    Index& found = bundleAt[linksAt[from] >= linksAt[to] ? from : to];
    if (found == none) {
      found = static_cast<Index>(bundles.size());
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
  std::vector<Index> busyUntil;
  for (const Bundle* bundle : bundles) {
    auto rail = std::ranges::min_element(busyUntil);
    if (rail == busyUntil.end() || (*rail >= bundle->rows.first && busyUntil.size() < mostRails))
      rail = busyUntil.insert(busyUntil.end(), 0);
    *rail = std::max(*rail, bundle->rows.last + 1);
    for (const Index link : bundle->links) grid.courses[link].rail = static_cast<Index>(rail - busyUntil.begin());
  }
  grid.railCount = static_cast<Index>(busyUntil.size());
}

void addTrunk(Grid& grid, const Bundle& bundle) {
  const auto trunk = static_cast<Index>(grid.rowsOf.size());
  grid.rowsOf.push_back(bundle.rows);
  for (Index row = bundle.rows.first; row <= bundle.rows.last; ++row) {
    grid.rows[row].push_back(trunk);
    if (row < bundle.rows.last) grid.hops[row].push_back({trunk, trunk});
  }
  for (const Index link : bundle.links) grid.courses[link].trunk = trunk;
}

void addHops(const Graph& graph, Grid& grid) {
  // Of a band's cards, only those in the row that the arrow meets take part.
  const auto isAtEnd = [&](Index node, Index row) { return grid.rowsOf[node].first == row; };
  for (Index index = 0; index < graph.links.size(); ++index) {
    const Link& link = graph.links[index];
    const Course& course = grid.courses[index];
    const auto [first, last] = course.rows;
    if (course.rail != none || !isAtEnd(link.from, first) || !isAtEnd(link.to, last)) continue;
    grid.hops[first].push_back({link.from, course.trunk == none ? link.to : course.trunk, link.isWeak});
    if (course.trunk != none) grid.hops[last - 1].push_back({course.trunk, link.to, link.isWeak});
  }
  for (std::vector<Hop>& hops : grid.hops) {
    std::ranges::sort(hops, {}, [](const Hop& hop) { return std::tuple(hop.upper, hop.lower, hop.isWeak); });
    const auto repeats = std::ranges::unique(hops, {}, [](const Hop& hop) { return pairKey(hop.upper, hop.lower); });
    hops.erase(repeats.begin(), repeats.end());
  }
}

}  // namespace

void planCourses(const Graph& graph, Grid& grid) {
  grid.hops.resize(grid.rows.size());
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
  addHops(graph, grid);
}

}  // namespace afv::layout
