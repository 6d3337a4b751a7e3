// The last stage: turns rows and x positions into a box for each card and a route for each arrow.

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "layout/grid.hpp"

namespace afv::layout {
namespace {

constexpr int rowGap = 24;
constexpr int quietRowGap = 10;  ///< Where no arrow bends.
constexpr int bandPadding = 8;
constexpr int bandHeader = 14;
constexpr int captionHeight = 10;
constexpr int captionWidth = 140;
constexpr int railPitch = 8;
constexpr int portInset = 24;
constexpr int turningRoom = 22;

/// The outermost of the arrows between one side of a card and the next row. A port is the x at which one meets the
/// card.
class Fan {
 public:
  void add(int port, int farX) {
    left_ = std::min(left_, {farX, port});
    right_ = std::max(right_, {farX, port});
  }

  /// The port nearest to the wanted one from which an arrow to `farX` crosses neither of them.
  int clearPort(int port, int farX) const {
    if (farX < right_.first) port = std::min(port, right_.second);
    return farX > left_.first ? std::max(port, left_.second) : port;
  }

 private:
  // The x of the far end, then that of the port.
  std::pair<int, int> left_{std::numeric_limits<int>::max(), 0};
  std::pair<int, int> right_{std::numeric_limits<int>::min(), 0};
};

class GridDrawer {
 public:
  GridDrawer(const Graph& graph, const Grid& grid, const std::vector<int>& centres, const LayoutOptions& options)
      : graph_(graph), grid_(grid), centres_(centres), options_(options) {}

  Layout draw() {
    placeColumns();
    for (LayoutIndex row = 0; row < grid_.rows.size(); ++row) widenLoneCard(row);
    routeAcross();
    placeRows();
    routeDown();
    return std::move(layout_);
  }

 private:
  void placeColumns() {
    int left = std::numeric_limits<int>::max();
    int right = 0;
    for (LayoutIndex item = 0; item < centres_.size(); ++item) {
      const int margin = grid_.isTrunk(item) ? 1 : options_.cardWidth / 2;
      left = std::min(left, centres_[item] - margin);
      right = std::max(right, centres_[item] + margin);
    }
    const int padding = grid_.bands.empty() ? 0 : bandPadding;
    shift_ = padding - left;
    railsLeft_ = right - left + 2 * padding;
    layout_.railsWidth = grid_.railCount > 0 ? railPitch * static_cast<int>(grid_.railCount + 1) + 2 : 0;
    layout_.width = railsLeft_ + layout_.railsWidth;
    for (LayoutIndex node = 0; node < grid_.nodeCount; ++node) {
      const int width =
          graph_.nodes[node].width > 0 ? std::min(graph_.nodes[node].width, options_.cardWidth) : options_.cardWidth;
      layout_.boxes.push_back(
          {.x = centres_[node] + shift_ - width / 2, .width = width, .height = graph_.nodes[node].height});
    }
    for (const BandRows& band : grid_.bands) layout_.bands.push_back({{.width = railsLeft_}, band.size});
  }

  void widenLoneCard(LayoutIndex row) {
    const std::vector<LayoutIndex>& items = grid_.rows[row];
    const auto isCard = [&](LayoutIndex item) { return !grid_.isTrunk(item); };
    if (grid_.bandOfRow[row] != none || std::ranges::count_if(items, isCard) > 1) return;
    const auto card = std::ranges::find_if(items, isCard);
    const int padding = grid_.bands.empty() ? 0 : bandPadding;
    const int left = card == items.begin() ? padding : centres_[card[-1]] + shift_ + cardGap / 2;
    const int right = card + 1 == items.end() ? railsLeft_ - padding : centres_[card[1]] + shift_ - cardGap / 2;
    const int width = options_.wideWidth;
    if (graph_.nodes[*card].wideHeight == 0 || width <= options_.cardWidth || width > right - left) return;
    Box& box = layout_.boxes[*card];
    box = {std::clamp(box.centre() - width / 2, left, right - width), 0, width, graph_.nodes[*card].wideHeight};
  }

  const Box& endOf(LayoutIndex node, LayoutIndex band) const {
    return band == none ? layout_.boxes[node] : layout_.bands[band].box;
  }

  static int portNear(const Box& box, int x) {
    const int inset = std::min(portInset, box.width / 2);
    return std::clamp(x, box.x + inset, box.right() - inset);
  }

  /// The x of every route, which decides how much height its bends need.
  void routeAcross() {
    widestBend_.assign(grid_.rows.size(), -1);
    linksFrom_.resize(grid_.nodeCount);
    for (const LayoutLink& link : graph_.links) linksFrom_[link.from] += link.isWeak ? 0 : 1;
    const auto noteBend = [&](LayoutIndex rowAbove, int fromX, int toX) {
      if (rowAbove < widestBend_.size()) widestBend_[rowAbove] = std::max(widestBend_[rowAbove], std::abs(toX - fromX));
    };
    for (LayoutIndex link = 0; link < graph_.links.size(); ++link)
      layout_.routes.push_back(routeAcross(graph_.links[link], grid_.paths[link]));
    untanglePorts();
    for (LayoutIndex link = 0; link < graph_.links.size(); ++link) {
      const LinkPath& path = grid_.paths[link];
      const Route& route = layout_.routes[link];
      noteBend(path.rows.first, route.start.x, route.trunk ? route.trunk->x : route.end.x);
      if (route.trunk) noteBend(path.rows.last - 1, route.trunk->x, route.end.x);
      const LayoutIndex band = grid_.bandOfRow[path.rows.last];
      if (band != none && path.toBand == none && grid_.bands[band].rows.first == path.rows.last)
        layout_.bands[band].hasCaption = false;
    }
    for (size_t band = 0; band < grid_.bands.size(); ++band) {
      const LayoutIndex first = grid_.rows[grid_.bands[band].rows.first].front();
      if (grid_.isTrunk(first) && centres_[first] + shift_ < captionWidth) layout_.bands[band].hasCaption = false;
    }
  }

  Route routeAcross(const LayoutLink& link, const LinkPath& path) const {
    const Box& from = endOf(link.from, path.fromBand);
    const Box& to = endOf(link.to, path.toBand);
    if (path.trunk != none || path.rail != none) {
      const int x =
          path.trunk != none ? centres_[path.trunk] + shift_ : railsLeft_ + railPitch * static_cast<int>(path.rail + 2);
      return {{portNear(from, x)}, {portNear(to, x)}, Trunk{x}};
    }
    // A lone arrow that starts slightly off centre reads better than a slight bend.
    const bool isNearlyStraight =
        linksFrom_[link.from] == 1 && from.width == to.width && std::abs(from.centre() - to.centre()) <= cardGap;
    if (to.width > from.width) return {{from.centre()}, {portNear(to, from.centre())}};
    if (from.width > to.width || isNearlyStraight) return {{portNear(from, to.centre())}, {to.centre()}};
    return {{from.centre()}, {to.centre()}};
  }

  /// An arrow on a trunk meets its card at the near corner, unless it would cross the card's other arrows there.
  void untanglePorts() {
    std::vector<Fan> leaving(grid_.nodeCount);
    std::vector<Fan> entering(grid_.nodeCount);
    for (LayoutIndex link = 0; link < graph_.links.size(); ++link) {
      const auto& [start, end, trunk] = layout_.routes[link];
      if (trunk) continue;
      if (grid_.paths[link].fromBand == none) leaving[graph_.links[link].from].add(start.x, end.x);
      if (grid_.paths[link].toBand == none) entering[graph_.links[link].to].add(end.x, start.x);
    }
    for (LayoutIndex link = 0; link < graph_.links.size(); ++link) {
      auto& [start, end, trunk] = layout_.routes[link];
      if (!trunk) continue;
      if (grid_.paths[link].fromBand == none) start.x = leaving[graph_.links[link].from].clearPort(start.x, trunk->x);
      if (grid_.paths[link].toBand == none) end.x = entering[graph_.links[link].to].clearPort(end.x, trunk->x);
    }
  }

  void placeRows() {
    const bool turnsBack = grid_.railCount > 0;
    int y = turnsBack ? turningRoom : 0;
    for (LayoutIndex row = 0; row < grid_.rows.size(); ++row) {
      if (grid_.startsPart[row]) {
        layout_.breaks.push_back(y - rowGap / 4);
        y += rowGap / 2;
      }
      const LayoutIndex band = grid_.bandOfRow[row];
      if (band != none && grid_.bands[band].rows.first == row) {
        layout_.bands[band].box.y = y;
        y += bandHeader + (layout_.bands[band].hasCaption ? captionHeight : 0);
      }
      rows_.push_back({.y = y, .height = heightOf(row)});
      y = rows_.back().bottom();
      const bool endsBand = band != none && grid_.bands[band].rows.last == row;
      if (endsBand) {
        y += bandPadding;
        layout_.bands[band].box.height = y - layout_.bands[band].box.y;
      }
      layout_.height = y + (turnsBack ? turningRoom : 0);
      const bool isQuiet = band != none && !endsBand && widestBend_[row] < 0;
      y += isQuiet ? quietRowGap : rowGap + std::min(widestBend_[row] / 9, 2 * rowGap);
    }
    for (LayoutIndex node = 0; node < grid_.nodeCount; ++node) {
      const Box& row = rows_[grid_.rowsOf[node].first];
      layout_.boxes[node].y = row.y;
      layout_.boxes[node].height = row.height;
    }
  }

  int heightOf(LayoutIndex row) const {
    int height = 0;
    for (const LayoutIndex item : grid_.rows[row])
      if (!grid_.isTrunk(item)) height = std::max(height, layout_.boxes[item].height);
    return height;
  }

  void routeDown() {
    for (LayoutIndex link = 0; link < graph_.links.size(); ++link) {
      const LinkPath& path = grid_.paths[link];
      Route& route = layout_.routes[link];
      route.start.y = endOf(graph_.links[link].from, path.fromBand).bottom();
      route.end.y = endOf(graph_.links[link].to, path.toBand).y;
      if (!route.trunk) continue;
      const bool leadsBack = path.rows.last <= path.rows.first;
      route.trunk->enterY = leadsBack ? route.start.y : rows_[path.rows.first + 1].y;
      route.trunk->leaveY = leadsBack ? route.end.y : rows_[path.rows.last - 1].bottom();
    }
  }

  const Graph& graph_;
  const Grid& grid_;
  const std::vector<int>& centres_;
  LayoutOptions options_;
  int shift_ = 0;
  int railsLeft_ = 0;
  std::vector<int> widestBend_;  ///< In the gap below each row; -1 if no arrow starts or ends there.
  std::vector<int> linksFrom_;
  std::vector<Box> rows_;
  Layout layout_;
};

}  // namespace

Layout drawGrid(const Graph& graph, const Grid& grid, const std::vector<int>& centres, const LayoutOptions& options) {
  return GridDrawer(graph, grid, centres, options).draw();
}

}  // namespace afv::layout
