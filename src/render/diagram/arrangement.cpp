// Chooses how wide the cards are, and arranges a diagram's set-up, graph, independent tests and tear-down one below the
// other.

#include "render/diagram/arrangement.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <utility>

#include "render/diagram/card_text.hpp"

namespace afv::render {
namespace {

/// For a full window, one with the details beside it, half a window, and two side panels.
constexpr std::array panelRooms = {1220, 860, 640, 450, 270};

/// Cards are narrowed to this before any are stacked, and further only if that makes the graph fit.
constexpr int narrowCardWidth = 176;
constexpr int leastCardWidth = 140;
constexpr int wideForkedCard = 270;
/// In less room, the arrows to a second row would wind round the first.
constexpr uint32_t leastColumnsToWrap = 4;
/// The panel may shrink a graph by this many parts in a hundred, to make it fit.
constexpr int mostShrinking = 12;
/// A graph of more cards is laid out once for each room, with narrow cards.
constexpr size_t mostCardsToFit = 400;
/// A longer table gets another column, if there is room.
constexpr int rowsOfShortTable = 10;

constexpr int headingHeight = 16;
constexpr int sectionGap = 5;

/// Cards of a section, with the width that suits them.
struct SectionCards {
  std::vector<uint32_t> cards;
  int width = 0;
};

int64_t areaOf(const layout::Layout& drawn) { return int64_t{drawn.width} * drawn.height; }

/// How far the most winding arrow runs sideways only to come back.
int windingOf(const layout::Layout& drawn) {
  int most = 0;
  for (const auto& [start, turns, end] : drawn.routes)
    if (turns.size() == 2)
      most = std::max(most, std::abs(turns[0].x - start.x) + std::abs(end.x - turns[0].x) - std::abs(end.x - start.x));
  return most;
}

class Arranger {
 public:
  explicit Arranger(const Diagram& diagram) : diagram_(diagram), graph_(graphOf(diagram)) {
    for (uint32_t index = 0; index < diagram.cards.size(); ++index)
      sections_.at(static_cast<size_t>(diagram.cards[index].section)).cards.push_back(index);
    for (SectionCards& section : sections_) section.width = widthForMost(section.cards);
  }

  Arrangement make(int room) {
    arrangement_ = {};
    arrangement_.boxes.resize(diagram_.cards.size());
    int tablesWidth = 0;
    for (const Section section : {Section::SetUp, Section::Independent, Section::TearDown})
      tablesWidth = std::max(tablesWidth, widthOfTable(of(section), room));
    layout::Layout drawn = fitGraph(room, of(Section::Connected).width);
    // A single column is as wide as the set-up above it.
    if (const int wider = std::min(tablesWidth, widestTableCard(room));
        drawn.width > 0 && drawn.width <= of(Section::Connected).width + 1 && drawn.width < wider - 1)
      drawn = fitGraph(room, wider);
    arrangement_.width = arrangement_.outerWidth = std::max(drawn.width, tablesWidth);
    arrangement_.room = std::min(arrangement_.width, room);

    addTable(Section::SetUp, "Set-up");
    addGraph(std::move(drawn));
    addTable(Section::Independent, graph_.nodes.empty() ? "Tests" : "Independent tests");
    addTable(Section::TearDown, "Tear-down");
    return std::move(arrangement_);
  }

 private:
  const SectionCards& of(Section section) const { return sections_.at(static_cast<size_t>(section)); }

  /// One card in five may wrap, so that a single long name does not widen them all.
  int widthForMost(std::span<const uint32_t> cards) const {
    if (cards.empty()) return 0;
    std::vector<int> widths;
    widths.reserve(cards.size());
    for (const uint32_t card : cards) widths.push_back(wantedWidth(diagram_.cards[card]));
    std::ranges::sort(widths);
    const int enough = widths[widths.size() - 1 - widths.size() / 5];
    return widths.back() <= enough + enough / 6 ? widths.back() : enough;
  }

  int widestTableCard(int room) const {
    return std::min(room,
                    std::max({of(Section::SetUp).width, of(Section::Independent).width, of(Section::TearDown).width}));
  }

  static int widthOfTable(const SectionCards& section, int room) {
    const int pitch = section.width + layout::tableGap;
    const int wanted = (static_cast<int>(section.cards.size()) + rowsOfShortTable - 1) / rowsOfShortTable;
    const int columns = std::clamp((room + layout::tableGap) / pitch, 1, std::max(wanted, 1));
    return std::min(columns * pitch - layout::tableGap, room);
  }

  layout::Layout layOutGraph(const layout::LayoutOptions& options, int cardWidth) {
    for (size_t node = 0; node < graph_.nodes.size(); ++node) {
      const Card& card = diagram_.cards[of(Section::Connected).cards[node]];
      graph_.nodes[node].width = cardWidth;
      graph_.nodes[node].height = cardHeight(card, cardWidth);
    }
    return layout::layOut(graph_, options);
  }

  /// Narrows the cards until the graph fits. If it never would, they stay easy to read, and it scrolls.
  layout::Layout narrowCards(const layout::LayoutOptions& options, int wanted) {
    int width = std::min(wanted, options.room) / 2 * 2;
    layout::Layout drawn = layOutGraph(options, width);
    for (int attempt = 0; attempt < 3 && drawn.width > options.room; ++attempt) {
      const int pitch = (width + layout::cardGap) * options.room / drawn.width;
      const bool isHopeless = pitch * 100 < (leastCardWidth + layout::cardGap) * (100 - mostShrinking);
      const int next = isHopeless ? narrowCardWidth : std::max((pitch - layout::cardGap) / 2 * 2, leastCardWidth);
      if (next >= width) break;
      width = next;
      drawn = layOutGraph(options, width);
    }
    return drawn;
  }

  /// A layer wraps only if that makes the graph fit, and its arrows stay about as easy to follow.
  layout::Layout fitGraph(int room, int wanted) {
    if (graph_.nodes.empty()) return {};
    const int narrow = std::min(wanted, narrowCardWidth);
    layout::LayoutOptions options{
        room, static_cast<uint32_t>(std::max((room + layout::cardGap) / (narrow + layout::cardGap), 1))};
    if (graph_.nodes.size() > mostCardsToFit) return layOutGraph(options, narrow);
    layout::Layout drawn = narrowCards(options, wanted);
    // Beside a few forks, wide cards leave much blank.
    if (wanted > wideForkedCard && drawn.width > wanted + wanted / 2)
      if (layout::Layout slim = narrowCards(options, wideForkedCard); areaOf(slim) < areaOf(drawn))
        drawn = std::move(slim);
    if (drawn.width <= room || options.columns < leastColumnsToWrap) return drawn;
    options.wrapsLeaves = true;
    layout::Layout wrapped = narrowCards(options, wanted);
    const bool fits = wrapped.width < drawn.width && wrapped.width * (100 - mostShrinking) <= room * 100;
    const bool isClean = wrapped.crossings <= drawn.crossings + drawn.crossings / 2 + 1 &&
                         windingOf(wrapped) <= windingOf(drawn) + 3 * narrowCardWidth / 2;
    return fits && isClean ? std::move(wrapped) : std::move(drawn);
  }

  /// A diagram that is all one section needs no heading.
  void addSection(Section section, std::string_view heading, layout::Layout& drawn, int width) {
    if (of(section).cards.size() < diagram_.cards.size()) {
      if (arrangement_.height > 0) arrangement_.height += sectionGap;
      arrangement_.headings.push_back({arrangement_.height, heading});
      arrangement_.height += headingHeight;
    }
    const int left = (width - drawn.width) / 2;
    drawn.moveBy({left, arrangement_.height});
    for (size_t index = 0; index < drawn.boxes.size(); ++index)
      arrangement_.boxes[of(section).cards[index]] = drawn.boxes[index];
    arrangement_.outerWidth = std::max(arrangement_.outerWidth, left + drawn.outerWidth);
    arrangement_.height += drawn.height;
  }

  /// Its columns share the width of the arrangement, or that part of it which shows without scrolling.
  void addTable(Section section, std::string_view heading) {
    const auto& [cards, wanted] = of(section);
    if (cards.empty()) return;
    const int across = arrangement_.room + layout::tableGap;
    const int columns = std::max(across / (wanted + layout::tableGap), 1);
    // A few cards stand in the middle, as the graph does.
    const bool isShort = std::ssize(cards) < columns;
    const int width = isShort ? wanted : across / columns - layout::tableGap;
    std::vector<layout::Node> nodes;
    nodes.reserve(cards.size());
    for (const uint32_t card : cards) nodes.push_back({0, width, cardHeight(diagram_.cards[card], width)});
    layout::Layout table = layout::layOutTable(nodes, static_cast<uint32_t>(columns));
    addSection(section, heading, table, arrangement_.room);
  }

  void addGraph(layout::Layout drawn) {
    if (drawn.boxes.empty()) return;
    addSection(Section::Connected, "Flow", drawn, arrangement_.width);
    arrangement_.breaks = std::move(drawn.breaks);
    arrangement_.stacks = std::move(drawn.stacks);
    arrangement_.routes = std::move(drawn.routes);
  }

  const Diagram& diagram_;
  std::array<SectionCards, 4> sections_;
  layout::Graph graph_;
  Arrangement arrangement_;
};

}  // namespace

layout::Graph graphOf(const Diagram& diagram) {
  layout::Graph graph;
  std::vector<layout::LayoutIndex> nodeOf(diagram.cards.size());
  for (size_t index = 0; index < diagram.cards.size(); ++index) {
    if (diagram.cards[index].section != Section::Connected) continue;
    nodeOf[index] = static_cast<layout::LayoutIndex>(graph.nodes.size());
    graph.nodes.push_back({.layer = diagram.cards[index].layer});
  }
  for (const Arrow& arrow : diagram.arrows)
    graph.links.push_back({nodeOf[arrow.from], nodeOf[arrow.to], arrow.isImplied});
  return graph;
}

Arrangement arrange(const Diagram& diagram, int room) { return Arranger(diagram).make(room); }

std::vector<Arrangement> arrangementsOf(const Diagram& diagram) {
  Arranger arranger(diagram);
  std::vector<Arrangement> arrangements;
  for (const int room : panelRooms) {
    if (!arrangements.empty() && arrangements.back().width <= room) continue;
    arrangements.push_back(arranger.make(room));
    // So wide a graph scrolls in any narrower room too, and is read as a list there.
    if (arrangements.back().width > 2 * panelRooms.front()) break;
  }
  std::ranges::reverse(arrangements);
  return arrangements;
}

}  // namespace afv::render
