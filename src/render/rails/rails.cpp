// Draws the connector lines left of a flow's steps. rails.hpp has a picture.

#include "render/rails/rails.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <string_view>
#include <utility>

#include "render/rails/rail_links.hpp"

namespace afv::render {
namespace {

using graph::absent;
using graph::Adjacency;
using graph::Vertex;

/// Draws the lines from top to bottom.
class RailDrawer {
 public:
  RailDrawer(const RailLinks& links, size_t mostRails, std::string_view upright)
      : dependents_(links.size, links.downwards),
        prerequisites_(links.size, turnedAround(links.downwards)),
        latePrerequisites_(links.size, turnedAround(links.upwards)),
        mostRails_(mostRails),
        upright_(upright),
        hasOnlyHiddenDependents_(links.hasOnlyHiddenDependents),
        bundleSizes_(links.size) {
    std::map<std::vector<Vertex>, uint32_t> known;
    for (Vertex vertex = 0; vertex < links.size; ++vertex) {
      const std::span targets = dependents_[vertex];
      bundleOf_.push_back(known.try_emplace({targets.begin(), targets.end()}, vertex).first->second);
      ++bundleSizes_[bundleOf_.back()];
    }
  }

  /// Follows `preferredOrder`, but puts each vertex's prerequisites before it, and keeps each part together.
  Rails draw(std::span<const Vertex> preferredOrder, std::span<const uint32_t> parts) {
    std::vector<Vertex> order = graph::postorder(prerequisites_, preferredOrder);
    std::ranges::stable_sort(order, {}, [&](Vertex vertex) { return parts[vertex]; });
    railOf_.assign(parts.size(), absent);
    rails_.assign(mostRails_ + 2, {});
    Rails drawn;
    size_t lastColumn = absent;
    for (const Vertex vertex : order) {
      RailLine line{.vertex = vertex,
                    .startsPart = drawn.lines.empty() || parts[vertex] != parts[drawn.lines.back().vertex]};
      const LineColumns columns = planLine(line);
      if (columns.column == lastColumn && rails_[columns.column].feedsStep) drawn.lines.back().needsGap = true;
      lastColumn = columns.column;
      for (size_t column = columns.left + 1; column < columns.right; ++column)
        if (!rails_[column].isFree() && !rails_[column].feedsStep) ++drawn.crossings;
      drawLine(columns, line);
      drawn.width = std::max(drawn.width, 2 * columns.right + 1);
      drawn.lines.push_back(std::move(line));
    }
    return drawn;
  }

 private:
  /// This many steps with the same dependents share one rail, and are called a bundle.
  static constexpr uint32_t leastBundle = 3;

  struct Rail {
    size_t dependentsLeft = 0;  ///< The dependents that it has yet to reach.
    uint32_t bundle = absent;   ///< Set if steps may join it from the left.
    bool isHidden = false;      ///< It carries only hidden dependencies.
    bool hasBranched = false;
    bool feedsStep = false;  ///< It leads to the step of the current line.

    bool isFree() const { return dependentsLeft == 0; }
    bool endsHere() const { return feedsStep && dependentsLeft == 1; }
  };

  /// The columns of one line: the step's, the ends of its cross line, and the rail that leads on from it.
  struct LineColumns {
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

  LineColumns planLine(RailLine& line) {
    LineColumns columns;
    for (const Vertex prerequisite : prerequisites_[line.vertex]) {
      const size_t column = railOf_[prerequisite];
      if (column == absent) {
        line.needsAbove.push_back(prerequisite);
        continue;
      }
      rails_[column].feedsStep = true;
      columns.left = std::min(columns.left, column);
      columns.right = std::max(columns.right, column);
    }
    line.needsBelow.assign(latePrerequisites_[line.vertex].begin(), latePrerequisites_[line.vertex].end());

    const bool isLeaf = dependents_[line.vertex].empty();
    const bool hasRoom = std::ranges::count_if(rails_, [](const Rail& rail) {
                           return !rail.isFree() && !rail.endsHere();
                         }) < static_cast<std::ptrdiff_t>(mostRails_);
    if (isLeaf || !joinBundle(columns, bundleOf_[line.vertex], hasRoom)) {
      columns.column = chooseColumn(columns, isLeaf);
      if (!isLeaf && hasRoom) columns.outlet = columns.column;
    }
    columns.left = std::min(columns.left, columns.column);
    columns.right = std::max({columns.right, columns.column, columns.outlet == absent ? 0 : columns.outlet});
    return columns;
  }

  /// A chain goes straight on, and the last dependent of a fan stands beside it like the others.
  size_t chooseColumn(const LineColumns& columns, bool isLeaf) const {
    const size_t ending = findRail(0, [](const Rail& rail) { return rail.endsHere(); });
    const size_t beside = freeRail(columns.left == absent ? 0 : columns.left);
    if (ending == absent) return beside == absent ? freeRail(0) : beside;
    if (isLeaf && columns.left == columns.right && rails_[ending].hasBranched && beside != absent) return beside;
    return rails_[ending].bundle == absent ? ending : std::min(ending, freeRail(0));
  }

  /// The step must stand between all its prerequisites' rails and the bundle's.
  bool joinBundle(LineColumns& columns, uint32_t bundle, bool hasRoom) const {
    if (bundleSizes_[bundle] < leastBundle) return false;
    const bool isFed = columns.left != absent;
    const bool goesStraight = isFed && rails_[columns.right].endsHere() && !rails_[columns.right].hasBranched;
    const size_t column = goesStraight ? columns.right : freeRail(isFed ? columns.right : 0);
    if (column == absent) return false;
    size_t outlet = findRail(column + 1, [&](const Rail& rail) { return rail.bundle == bundle; });
    if (outlet == absent && hasRoom) outlet = freeRail(column + 1);
    if (outlet == absent) return false;
    columns.column = column;
    columns.outlet = outlet;
    return true;
  }

  std::string_view uprightOf(const Rail& rail) const { return rail.isHidden ? "╎" : upright_; }

  std::string_view junction(const LineColumns& columns, size_t column) const {
    const Rail& rail = rails_[column];
    if (column == columns.outlet) return rail.isFree() ? "╮" : "┤";
    if (!rail.feedsStep && !rail.isFree()) return uprightOf(rail);
    if (!rail.feedsStep) return column > columns.left && column < columns.right ? "─" : " ";
    if (column == columns.left) return rail.endsHere() ? "╰" : "├";
    if (column == columns.right) return rail.endsHere() ? "╯" : "┤";
    return rail.endsHere() ? "┴" : "┼";
  }

  void drawLine(const LineColumns& columns, RailLine& line) {
    for (size_t column = 0; column < rails_.size(); ++column) {
      std::string& side = column < columns.column ? line.before : line.after;
      if (column != columns.column) side += junction(columns, column);
      const bool isCrossed = column >= columns.left && column < columns.right;
      const std::string_view cross = column + 1 == columns.outlet && columns.outlet != columns.column ? "→" : "─";
      side += isCrossed ? cross : " ";
    }
    for (Rail& rail : rails_) {
      if (rail.endsHere()) rail = {};
      if (rail.feedsStep)
        rail = {.dependentsLeft = rail.dependentsLeft - 1,
                .bundle = rail.bundle,
                .isHidden = rail.isHidden,
                .hasBranched = true};
    }
    if (columns.outlet != absent) {
      railOf_[line.vertex] = static_cast<uint32_t>(columns.outlet);
      rails_[columns.outlet] = {.dependentsLeft = dependents_[line.vertex].size(),
                                .bundle = columns.outlet == columns.column ? absent : bundleOf_[line.vertex],
                                .isHidden = hasOnlyHiddenDependents_[line.vertex] && columns.outlet == columns.column};
    }
    for (const Rail& rail : rails_) line.below.append(rail.isFree() ? " " : uprightOf(rail)).append(" ");
    for (std::string* text : {&line.after, &line.below}) text->erase(text->find_last_not_of(' ') + 1);
  }

  Adjacency dependents_;
  Adjacency prerequisites_;
  Adjacency latePrerequisites_;
  size_t mostRails_;
  std::string_view upright_;
  std::vector<bool> hasOnlyHiddenDependents_;
  std::vector<uint32_t> bundleOf_;     ///< The first vertex that has the same dependents.
  std::vector<uint32_t> bundleSizes_;  ///< How many vertices each such first one stands for.
  std::vector<uint32_t> railOf_;
  std::vector<Rail> rails_;
};

/// A link that is only named weighs as much as several crossings.
size_t clutterOf(const Rails& rails) {
  size_t clutter = rails.crossings + rails.width / 2;
  for (const RailLine& line : rails.lines) clutter += 4 * line.needsAbove.size();
  return clutter;
}

}  // namespace

Rails layRails(const graph::Flow& flow, size_t mostRails) {
  const RailLinks links = railLinksOf(flow);
  // Context and groups are put last, so each comes just before the first step that needs it.
  std::vector<Vertex> preferredOrder;
  for (const bool isContext : {false, true})
    for (Vertex step = 0; step < flow.steps.size(); ++step)
      if (flow.steps[step].isConnected && flow.steps[step].isContext == isContext) preferredOrder.push_back(step);
  for (auto group = static_cast<Vertex>(flow.steps.size()); group < links.size; ++group)
    preferredOrder.push_back(group);
  const std::vector<uint32_t> parts = numberParts(links, preferredOrder);

  RailDrawer drawer(links, mostRails, flow.scope->framework == Framework::JUnit ? "┊" : "│");
  Rails rails = drawer.draw(preferredOrder, parts);
  // Numbers that read in order are worth a little clutter.
  constexpr size_t bearableClutter = 4;
  if (clutterOf(rails) <= bearableClutter) return rails;
  Rails other = drawer.draw(branchByBranch(links, preferredOrder), parts);
  return clutterOf(other) + bearableClutter <= clutterOf(rails) ? std::move(other) : std::move(rails);
}

}  // namespace afv::render
