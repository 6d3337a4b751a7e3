#include "render/terminal/rails.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>
#include <tuple>
#include <utility>

namespace afv::render {
namespace {

using graph::absent;
using graph::Adjacency;
using graph::Arc;
using graph::Vertex;

/// The links of a flow: those that rails can carry downwards, and those that close a cycle.
struct RailLinks {
  size_t size = 0;
  std::vector<Arc> downwards;
  std::vector<Arc> upwards;
};

void addHubLinks(const graph::FlowHub& hub, Vertex vertex, std::vector<Arc>& arcs) {
  // A member that depends on its own group comes after the hub, and the other dependents after it.
  const auto isDependent = [&](Vertex step) { return std::ranges::binary_search(hub.dependents, step); };
  const auto found = std::ranges::find_if(hub.members, isDependent);
  const Vertex last = found == hub.members.end() ? absent : *found;
  for (const Vertex member : hub.members)
    if (member != last) arcs.push_back({member, vertex});
  for (const Vertex dependent : hub.dependents)
    arcs.push_back({last == absent || dependent == last ? vertex : last, dependent});
}

RailLinks railLinksOf(const graph::Flow& flow) {
  RailLinks links{.size = flow.steps.size() + flow.hubs.size()};
  std::vector<Arc> arcs;
  for (const graph::FlowEdge& edge : flow.edges)
    if (!edge.isImplied) (edge.closesCycle ? links.upwards : arcs).push_back({edge.from, edge.to});
  for (size_t hub = 0; hub < flow.hubs.size(); ++hub)
    addHubLinks(flow.hubs[hub], static_cast<Vertex>(flow.steps.size() + hub), arcs);
  const auto ends = [](const Arc& arc) { return std::tuple(arc.from, arc.to); };
  std::ranges::sort(arcs, {}, ends);
  arcs.erase(std::ranges::unique(arcs, {}, ends).begin(), arcs.end());
  const graph::Layering layering = graph::layerGraph({.next = Adjacency(links.size, arcs)});
  for (const Arc& arc : arcs) (layering.givesWay(arc.from, arc.to) ? links.upwards : links.downwards).push_back(arc);
  return links;
}

std::vector<Arc> turnedAround(std::vector<Arc> arcs) {
  for (Arc& arc : arcs) std::swap(arc.from, arc.to);
  return arcs;
}

/// Draws the lines from top to bottom.
class RailLayer {
 public:
  RailLayer(const RailLinks& links, size_t mostRails, std::string_view upright)
      : dependents_(links.size, links.downwards),
        prerequisites_(links.size, turnedAround(links.downwards)),
        latePrerequisites_(links.size, turnedAround(links.upwards)),
        mostRails_(mostRails),
        upright_(upright),
        bundles_(links.size) {
    std::map<std::vector<Vertex>, uint32_t> known;
    for (Vertex vertex = 0; vertex < links.size; ++vertex) {
      const std::span targets = dependents_[vertex];
      bundleOf_.push_back(known.try_emplace({targets.begin(), targets.end()}, vertex).first->second);
      ++bundles_[bundleOf_.back()];
    }
  }

  /// Follows `wishes`, but puts each vertex's prerequisites before it, and keeps each part together.
  Rails lay(std::span<const Vertex> wishes, std::span<const uint32_t> parts) {
    std::vector<Vertex> order = graph::postorder(prerequisites_, wishes);
    std::ranges::stable_sort(order, {}, [&](Vertex vertex) { return parts[vertex]; });
    railOf_.assign(parts.size(), absent);
    rails_.assign(mostRails_ + 2, {});
    Rails laid;
    size_t lastColumn = absent;
    for (const Vertex vertex : order) {
      RailLine line{.vertex = vertex,
                    .startsPart = laid.lines.empty() || parts[vertex] != parts[laid.lines.back().vertex]};
      const Stop stop = planStop(line);
      if (stop.column == lastColumn && rails_[stop.column].isTapped) laid.lines.back().needsGap = true;
      lastColumn = stop.column;
      for (size_t column = stop.left + 1; column < stop.right; ++column)
        if (!rails_[column].isFree() && !rails_[column].isTapped) ++laid.crossings;
      drawStop(stop, line);
      laid.width = std::max(laid.width, 2 * stop.right + 1);
      laid.lines.push_back(std::move(line));
    }
    return laid;
  }

 private:
  /// So many steps with the same dependents share one rail.
  static constexpr uint32_t leastBundle = 3;

  struct Rail {
    size_t stopsLeft = 0;
    uint32_t bundle = absent;  ///< Set if steps may join it from the left.
    bool hasBranched = false;
    bool isTapped = false;  ///< By the current line.

    bool isFree() const { return stopsLeft == 0; }
    bool endsHere() const { return isTapped && stopsLeft == 1; }
  };

  /// The columns of one line: the step's, the ends of its cross line, and the rail that leads on from it.
  struct Stop {
    size_t column = 0;
    size_t left = absent;
    size_t right = 0;
    size_t outlet = absent;
  };

  size_t findRail(size_t from, const auto& isWanted) const {
    for (size_t column = from; column < rails_.size(); ++column)
      if (isWanted(rails_[column])) return column;
    return absent;
  }
  size_t freeRail(size_t from) const {
    return findRail(from, [](const Rail& rail) { return rail.isFree(); });
  }

  Stop planStop(RailLine& line) {
    Stop stop;
    for (const Vertex prerequisite : prerequisites_[line.vertex]) {
      const size_t column = railOf_[prerequisite];
      if (column == absent) {
        line.needsAbove.push_back(prerequisite);
        continue;
      }
      rails_[column].isTapped = true;
      stop.left = std::min(stop.left, column);
      stop.right = std::max(stop.right, column);
    }
    line.needsBelow.assign(latePrerequisites_[line.vertex].begin(), latePrerequisites_[line.vertex].end());

    const bool isLeaf = dependents_[line.vertex].empty();
    const bool hasRoom = std::ranges::count_if(rails_, [](const Rail& rail) {
                           return !rail.isFree() && !rail.endsHere();
                         }) < static_cast<std::ptrdiff_t>(mostRails_);
    if (isLeaf || !joinBundle(stop, bundleOf_[line.vertex], hasRoom)) {
      stop.column = chooseColumn(stop, isLeaf);
      if (!isLeaf && hasRoom) stop.outlet = stop.column;
    }
    stop.left = std::min(stop.left, stop.column);
    stop.right = std::max({stop.right, stop.column, stop.outlet == absent ? 0 : stop.outlet});
    return stop;
  }

  /// A chain goes straight on, and the last twig of a fan stands beside it like the others.
  size_t chooseColumn(const Stop& stop, bool isLeaf) const {
    const size_t ending = findRail(0, [](const Rail& rail) { return rail.endsHere(); });
    const size_t beside = freeRail(stop.left == absent ? 0 : stop.left);
    if (ending == absent) return beside == absent ? freeRail(0) : beside;
    if (isLeaf && stop.left == stop.right && rails_[ending].hasBranched && beside != absent) return beside;
    return rails_[ending].bundle == absent ? ending : std::min(ending, freeRail(0));
  }

  /// The step must stand between all its prerequisites' rails and the bundle's.
  bool joinBundle(Stop& stop, uint32_t bundle, bool hasRoom) const {
    if (bundles_[bundle] < leastBundle) return false;
    const bool isFed = stop.left != absent;
    const bool goesStraight = isFed && rails_[stop.right].endsHere() && !rails_[stop.right].hasBranched;
    const size_t column = goesStraight ? stop.right : freeRail(isFed ? stop.right : 0);
    if (column == absent) return false;
    size_t outlet = findRail(column + 1, [&](const Rail& rail) { return rail.bundle == bundle; });
    if (outlet == absent && hasRoom) outlet = freeRail(column + 1);
    if (outlet == absent) return false;
    stop.column = column;
    stop.outlet = outlet;
    return true;
  }

  std::string_view junction(const Stop& stop, size_t column) const {
    const Rail& rail = rails_[column];
    if (column == stop.outlet) return rail.isFree() ? "╮" : "┤";
    if (!rail.isTapped && !rail.isFree()) return upright_;
    if (!rail.isTapped) return column > stop.left && column < stop.right ? "─" : " ";
    if (column == stop.left) return rail.endsHere() ? "╰" : "├";
    if (column == stop.right) return rail.endsHere() ? "╯" : "┤";
    return rail.endsHere() ? "┴" : "┼";
  }

  void drawStop(const Stop& stop, RailLine& line) {
    for (size_t column = 0; column < rails_.size(); ++column) {
      std::string& side = column < stop.column ? line.before : line.after;
      if (column != stop.column) side += junction(stop, column);
      const bool isCrossed = column >= stop.left && column < stop.right;
      const std::string_view cross = column + 1 == stop.outlet && stop.outlet != stop.column ? "→" : "─";
      side += isCrossed ? cross : " ";
    }
    for (Rail& rail : rails_) {
      if (rail.endsHere()) rail = {};
      if (rail.isTapped) rail = {.stopsLeft = rail.stopsLeft - 1, .bundle = rail.bundle, .hasBranched = true};
    }
    if (stop.outlet != absent) {
      railOf_[line.vertex] = static_cast<uint32_t>(stop.outlet);
      rails_[stop.outlet] = {.stopsLeft = dependents_[line.vertex].size(),
                             .bundle = stop.outlet == stop.column ? absent : bundleOf_[line.vertex]};
    }
    for (const Rail& rail : rails_) line.below.append(rail.isFree() ? " " : upright_).append(" ");
    for (std::string* text : {&line.after, &line.below}) text->erase(text->find_last_not_of(' ') + 1);
  }

  Adjacency dependents_;
  Adjacency prerequisites_;
  Adjacency latePrerequisites_;
  size_t mostRails_;
  std::string_view upright_;
  std::vector<uint32_t> bundleOf_;  ///< The first vertex that has the same dependents.
  std::vector<uint32_t> bundles_;   ///< How many vertices each such first one stands for.
  std::vector<uint32_t> railOf_;
  std::vector<Rail> rails_;
};

/// Numbers the unconnected parts in the order in which `wishes` first names one of their vertices.
std::vector<uint32_t> numberParts(const RailLinks& links, std::span<const Vertex> wishes) {
  std::vector<Arc> bothWays;
  for (const std::vector<Arc>* arcs : {&links.downwards, &links.upwards})
    for (const Arc& arc : *arcs) bothWays.insert(bothWays.end(), {arc, {arc.to, arc.from}});
  std::vector<uint32_t> parts = graph::strongParts(Adjacency(links.size, bothWays));
  std::vector<uint32_t> numbers(links.size, absent);
  for (uint32_t place = 0; place < wishes.size(); ++place)
    numbers[parts[wishes[place]]] = std::min(numbers[parts[wishes[place]]], place);
  for (uint32_t& part : parts) part = numbers[part];
  return parts;
}

/// Each branch is followed to its end before the next is begun, and the longest goes last, as the trunk.
std::vector<Vertex> branchByBranch(const RailLinks& links, std::vector<Vertex> wishes) {
  const std::vector<uint32_t> heights =
      graph::layerGraph({static_cast<uint32_t>(links.size), Adjacency(links.size, turnedAround(links.downwards))})
          .layers;
  // A search leaves last what it enters first, so all is given to it backwards.
  std::vector<Arc> arcs = links.downwards;
  std::ranges::sort(arcs, std::greater(), [&](const Arc& arc) { return std::tuple(heights[arc.to], arc.to); });
  std::vector<bool> isRoot(links.size, true);
  for (const Arc& arc : arcs) isRoot[arc.to] = false;
  std::erase_if(wishes, [&](Vertex vertex) { return !isRoot[vertex]; });
  std::ranges::reverse(wishes);
  std::vector<Vertex> order = graph::postorder(Adjacency(links.size, arcs), wishes);
  std::ranges::reverse(order);
  return order;
}

/// A link that is only named weighs as much as several crossings.
size_t clutterOf(const Rails& rails) {
  size_t clutter = rails.crossings + rails.width / 2;
  for (const RailLine& line : rails.lines) clutter += 4 * line.needsAbove.size();
  return clutter;
}

}  // namespace

Rails layRails(const graph::Flow& flow, size_t mostRails) {
  const RailLinks links = railLinksOf(flow);
  // Context and hubs are wished for last, so each comes just before the first step that needs it.
  std::vector<Vertex> wishes;
  for (const bool isContext : {false, true})
    for (Vertex step = 0; step < flow.steps.size(); ++step)
      if (flow.steps[step].isConnected && flow.steps[step].isContext == isContext) wishes.push_back(step);
  for (auto hub = static_cast<Vertex>(flow.steps.size()); hub < links.size; ++hub) wishes.push_back(hub);
  const std::vector<uint32_t> parts = numberParts(links, wishes);

  RailLayer layer(links, mostRails, flow.scope->framework == Framework::JUnit ? "┊" : "│");
  Rails rails = layer.lay(wishes, parts);
  // Numbers that read in order are worth a little clutter.
  constexpr size_t bearableClutter = 4;
  if (clutterOf(rails) <= bearableClutter) return rails;
  Rails other = layer.lay(branchByBranch(links, wishes), parts);
  return clutterOf(other) + bearableClutter <= clutterOf(rails) ? std::move(other) : std::move(rails);
}

}  // namespace afv::render
