#include "render/diagram/sheet.hpp"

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

class SheetMaker {
 public:
  explicit SheetMaker(const Diagram& diagram) : diagram_(diagram) {
    std::vector<layout::Index> nodeOf(diagram.cards.size());
    for (uint32_t index = 0; index < diagram.cards.size(); ++index) {
      const Card& card = diagram.cards[index];
      sections_.at(static_cast<size_t>(card.section)).push_back(index);
      if (card.section != Section::Connected) continue;
      nodeOf[index] = static_cast<layout::Index>(graph_.nodes.size());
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

  Sheet make(uint32_t columns) {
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
    sheet_ = {};
    cardsWidth_ = std::max(drawn.width - drawn.railsWidth, widthOfColumns(tableColumns));
    sheet_.width = cardsWidth_ + drawn.railsWidth;
    sheet_.boxes.resize(diagram_.cards.size());

    addTable(Section::SetUp, "Set-up", 1, wideWidth, 4);
    addGraph(std::move(drawn));
    addTable(Section::Independent, connected.empty() ? "Tests" : "Independent tests",
             std::min(tableColumns, static_cast<uint32_t>(independent.size())),
             widthOfCards(independent.size(), columns), 10);
    addTable(Section::TearDown, "Tear-down", 1, wideWidth, 4);
    return std::move(sheet_);
  }

 private:
  const std::vector<uint32_t>& cardsOf(Section section) const { return sections_.at(static_cast<size_t>(section)); }

  /// A diagram that is all one section needs no heading.
  void startSection(Section section, std::string_view heading) {
    if (cardsOf(section).size() == diagram_.cards.size()) return;
    if (sheet_.height > 0) sheet_.height += sectionGap;
    sheet_.headings.push_back({sheet_.height, heading});
    sheet_.height += headingHeight;
  }

  void addTable(Section section, std::string_view heading, uint32_t columns, int cardWidth, int rowGap) {
    const std::span<const uint32_t> cards = cardsOf(section);
    if (cards.empty()) return;
    startSection(section, heading);
    const int pitch = cardWidth + layout::cardGap;
    const int left = (cardsWidth_ - static_cast<int>(columns) * pitch + layout::cardGap) / 2;
    for (size_t start = 0; start < cards.size(); start += columns) {
      const std::span row = cards.subspan(start, std::min<size_t>(columns, cards.size() - start));
      layout::Box box{left, sheet_.height + (start == 0 ? 0 : rowGap), cardWidth, 0};
      for (const uint32_t card : row) box.height = std::max(box.height, cardHeight(diagram_.cards[card], cardWidth));
      for (const uint32_t card : row) {
        sheet_.boxes[card] = box;
        box.x += pitch;
      }
      sheet_.height = box.bottom();
    }
  }

  void addGraph(layout::Layout drawn) {
    if (drawn.boxes.empty()) return;
    startSection(Section::Connected, "Flow");
    const int left = (sheet_.width - drawn.width) / 2;
    const int top = sheet_.height;
    const auto move = [&](auto& place) {
      place.x += left;
      place.y += top;
    };
    for (size_t node = 0; node < drawn.boxes.size(); ++node) {
      move(drawn.boxes[node]);
      sheet_.boxes[cardsOf(Section::Connected)[node]] = drawn.boxes[node];
    }
    for (layout::Band& band : drawn.bands) move(band.box);
    for (layout::Route& route : drawn.routes) {
      move(route.start);
      move(route.end);
      if (route.trunk) route.trunk = {route.trunk->x + left, route.trunk->enterY + top, route.trunk->leaveY + top};
    }
    for (const int y : drawn.breaks) sheet_.breaks.push_back(y + top);
    sheet_.bands = std::move(drawn.bands);
    sheet_.routes = std::move(drawn.routes);
    sheet_.height += drawn.height;
  }

  const Diagram& diagram_;
  std::array<std::vector<uint32_t>, 4> sections_;
  layout::Graph graph_;
  uint32_t widestLayer_ = 0;
  int cardsWidth_ = 0;  ///< The sheet without its rails. All sections are centred in it.
  Sheet sheet_;
};

}  // namespace

Sheet sheetOf(const Diagram& diagram, uint32_t columns) {
  SheetMaker maker(diagram);
  return maker.make(std::min(columns, maker.usefulColumns()));
}

std::vector<Sheet> sheetsOf(const Diagram& diagram) {
  SheetMaker maker(diagram);
  std::vector<Sheet> sheets;
  for (const uint32_t columns : {1U, 2U, 3U, 4U, 6U}) {
    Sheet sheet = maker.make(std::min(columns, maker.usefulColumns()));
    if (sheets.empty() || sheet != sheets.back()) sheets.push_back(std::move(sheet));
    if (columns >= maker.usefulColumns()) break;
  }
  return sheets;
}

}  // namespace afv::render
