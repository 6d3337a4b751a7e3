// Arranges a diagram's set-up, graph, independent tests and tear-down one below the other, for a number of columns.

#include "render/diagram/arrangement.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "render/diagram/card_text.hpp"

namespace afv::render {
namespace {

constexpr int columnWidth = 208;
constexpr int loneColumnWidth = 260;

constexpr int headingHeight = 26;
constexpr int sectionGap = 14;

constexpr int widthOfColumns(uint32_t columns) {
  return columns == 1 ? loneColumnWidth : static_cast<int>(columns) * (columnWidth + layout::cardGap) - layout::cardGap;
}

/// A single column of cards takes the room of two, if there is that much.
int widthOfCards(size_t widestRow, uint32_t columns) {
  return widestRow > 1 && columns > 1 ? columnWidth : widthOfColumns(std::min(columns, 2U));
}

class Arranger {
 public:
  explicit Arranger(const Diagram& diagram) : diagram_(diagram) {
    std::vector<layout::LayoutIndex> nodeOf(diagram.cards.size());
    for (uint32_t index = 0; index < diagram.cards.size(); ++index) {
      const Card& card = diagram.cards[index];
      sections_.at(static_cast<size_t>(card.section)).push_back(index);
      if (card.section != Section::Connected) continue;
      nodeOf[index] = static_cast<layout::LayoutIndex>(graph_.nodes.size());
      graph_.nodes.push_back({.layer = card.layer, .width = card.kind == CardKind::Group ? columnWidth : 0});
    }
    for (const Arrow& arrow : diagram.arrows)
      graph_.links.push_back({nodeOf[arrow.from], nodeOf[arrow.to], arrow.isImplied});
    widestLayer_ = layout::widestLayer(graph_);
  }

  /// More columns than this change nothing.
  uint32_t usefulColumns() const {
    return std::max({2U, widestLayer_, static_cast<uint32_t>(cardsOf(Section::Independent).size())});
  }

  Arrangement make(uint32_t columns) {
    const std::vector<uint32_t>& connected = cardsOf(Section::Connected);
    const std::vector<uint32_t>& independent = cardsOf(Section::Independent);
    const int cardWidth = widthOfCards(widestLayer_, columns);
    const int wideWidth = widthOfCards(1, columns);
    for (size_t node = 0; node < connected.size(); ++node) {
      const Card& card = diagram_.cards[connected[node]];
      graph_.nodes[node].height = cardHeight(card, cardWidth);
      if (card.kind != CardKind::Group && wideWidth > cardWidth)
        graph_.nodes[node].wideHeight = cardHeight(card, wideWidth);
    }
    layout::Layout drawn = layout::layOut(graph_, {columns, cardWidth, wideWidth});

    const uint32_t tableColumns = std::clamp(static_cast<uint32_t>(independent.size()), std::min(columns, 2U), columns);
    arrangement_ = {};
    cardsWidth_ = std::max(drawn.width - drawn.railsWidth, widthOfColumns(tableColumns));
    arrangement_.width = cardsWidth_ + drawn.railsWidth;
    arrangement_.boxes.resize(diagram_.cards.size());

    addTable(Section::SetUp, "Set-up", 1, wideWidth, 4);
    addGraph(std::move(drawn));
    addTable(Section::Independent, connected.empty() ? "Tests" : "Independent tests",
             std::min(tableColumns, static_cast<uint32_t>(independent.size())),
             widthOfCards(independent.size(), columns), 10);
    addTable(Section::TearDown, "Tear-down", 1, wideWidth, 4);
    return std::move(arrangement_);
  }

 private:
  const std::vector<uint32_t>& cardsOf(Section section) const { return sections_.at(static_cast<size_t>(section)); }

  /// A diagram that is all one section needs no heading.
  void startSection(Section section, std::string_view heading) {
    if (cardsOf(section).size() == diagram_.cards.size()) return;
    if (arrangement_.height > 0) arrangement_.height += sectionGap;
    arrangement_.headings.push_back({arrangement_.height, heading});
    arrangement_.height += headingHeight;
  }

  void addTable(Section section, std::string_view heading, uint32_t columns, int cardWidth, int rowGap) {
    const std::span<const uint32_t> cards = cardsOf(section);
    if (cards.empty()) return;
    startSection(section, heading);
    const int pitch = cardWidth + layout::cardGap;
    const int left = (cardsWidth_ - static_cast<int>(columns) * pitch + layout::cardGap) / 2;
    for (size_t start = 0; start < cards.size(); start += columns) {
      const std::span row = cards.subspan(start, std::min<size_t>(columns, cards.size() - start));
      layout::Box box{left, arrangement_.height + (start == 0 ? 0 : rowGap), cardWidth, 0};
      for (const uint32_t card : row) box.height = std::max(box.height, cardHeight(diagram_.cards[card], cardWidth));
      for (const uint32_t card : row) {
        arrangement_.boxes[card] = box;
        box.x += pitch;
      }
      arrangement_.height = box.bottom();
    }
  }

  void addGraph(layout::Layout drawn) {
    if (drawn.boxes.empty()) return;
    startSection(Section::Connected, "Flow");
    const int left = (arrangement_.width - drawn.width) / 2;
    const int top = arrangement_.height;
    const auto move = [&](auto& place) {
      place.x += left;
      place.y += top;
    };
    for (size_t node = 0; node < drawn.boxes.size(); ++node) {
      move(drawn.boxes[node]);
      arrangement_.boxes[cardsOf(Section::Connected)[node]] = drawn.boxes[node];
    }
    for (layout::Band& band : drawn.bands) move(band.box);
    for (layout::Route& route : drawn.routes) {
      move(route.start);
      move(route.end);
      if (route.trunk) route.trunk = {route.trunk->x + left, route.trunk->enterY + top, route.trunk->leaveY + top};
    }
    for (const int y : drawn.breaks) arrangement_.breaks.push_back(y + top);
    arrangement_.bands = std::move(drawn.bands);
    arrangement_.routes = std::move(drawn.routes);
    arrangement_.height += drawn.height;
  }

  const Diagram& diagram_;
  std::array<std::vector<uint32_t>, 4> sections_;
  layout::Graph graph_;
  uint32_t widestLayer_ = 0;
  int cardsWidth_ = 0;  ///< The arrangement without its rails. All sections are centred in it.
  Arrangement arrangement_;
};

}  // namespace

Arrangement arrange(const Diagram& diagram, uint32_t columns) {
  Arranger arranger(diagram);
  return arranger.make(std::min(columns, arranger.usefulColumns()));
}

std::vector<Arrangement> arrangementsOf(const Diagram& diagram) {
  Arranger arranger(diagram);
  std::vector<Arrangement> arrangements;
  for (const uint32_t columns : {1U, 2U, 3U, 4U, 6U}) {
    Arrangement arrangement = arranger.make(std::min(columns, arranger.usefulColumns()));
    if (arrangements.empty() || arrangement != arrangements.back()) arrangements.push_back(std::move(arrangement));
    if (columns >= arranger.usefulColumns()) break;
  }
  return arrangements;
}

}  // namespace afv::render
