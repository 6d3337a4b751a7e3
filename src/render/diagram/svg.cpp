// Draws the arranged flows as one SVG picture.

#include "render/diagram/svg.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "render/diagram/arrangement.hpp"
#include "render/diagram/card_text.hpp"
#include "render/diagram/palette.hpp"
#include "render/local_paths.hpp"
#include "render/markup.hpp"
#include "render/plain_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr uint32_t pictureColumns = 4;
constexpr int pictureMargin = 20;
constexpr int arrowheadLength = 6;
constexpr int annotationWidth = 96;

/// The same curves as in panel/src/graph/paths.ts.
std::string bendTo(layout::PixelPoint from, layout::PixelPoint to, int turn) {
  const int y = from.y == to.y ? from.y + turn : (from.y + to.y) / 2;
  return fmt::format("C{} {} {} {} {} {}", from.x, y, to.x, y, to.x, to.y);
}

std::string pathOf(const layout::Route& route) {
  const layout::PixelPoint tip{route.end.x, route.end.y - arrowheadLength};
  const std::string start = fmt::format("M{} {}", route.start.x, route.start.y);
  if (!route.trunk) return start + bendTo(route.start, tip, 0);
  const auto [x, enterY, leaveY] = *route.trunk;
  const int turnY = std::min(leaveY, tip.y);
  return fmt::format("{}{}V{}{}", start, bendTo(route.start, {x, enterY}, 16), turnY, bendTo({x, turnY}, tip, -16));
}

class Picture {
 public:
  explicit Picture(const View& view) : view_(view) {}

  std::string draw() {
    for (const graph::Flow& flow : graph::allFlows(view_.analysis.scopes)) drawFlow(flow);
    if (body_.empty()) {
      addText("title", {pictureMargin, height_ += pictureMargin}, "No tests to show", width_);
      height_ += pictureMargin;
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">
<title>{2}</title>
<style>
text{{font:11px system-ui,"Segoe UI",Helvetica,Arial,sans-serif;fill:{3}}}
.name,.title{{font:600 12px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:{4}}}
.title{{font:600 15px system-ui,"Segoe UI",Helvetica,Arial,sans-serif}}
.end{{text-anchor:end}}
.arrow{{fill:none;stroke-width:1.4}}
</style>
<rect width="100%" height="100%" fill="{5}"/>
{6}</svg>
)",
        width_ + 2 * pictureMargin, height_, escapeMarkup(view_.title), mutedColour, textColour, groundColour, body_);
  }

 private:
  template <class... Arguments>
  void add(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    fmt::format_to(std::back_inserter(body_), format, std::forward<Arguments>(arguments)...);
  }

  /// One line, cut to `room`.
  void addText(std::string_view classes, layout::PixelPoint at, std::string_view text, int room,
               std::string_view colour = {}) {
    const double letterWidth = contains(classes, "name") ? nameLetterWidth : smallLetterWidth;
    const auto letters = static_cast<size_t>(std::max(room / letterWidth, 2.0));
    for (const std::string& line : wrapWords(text, letters, 1))
      add(R"(<text class="{}" x="{}" y="{}"{}>{}</text>)", classes, at.x, at.y,
          colour.empty() ? "" : fmt::format(" style=\"fill:{}\"", colour), escapeMarkup(line));
  }

  void addBox(const layout::Box& box, int radius, const Tint& tint, bool isDashed) {
    add(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}" stroke="{}"{}/>)", box.x, box.y, box.width,
        box.height, radius, tint.fill, tint.line, isDashed ? " stroke-dasharray=\"4 3\"" : "");
  }

  void drawFlow(const graph::Flow& flow) {
    const Diagram diagram = diagramOf(flow);
    const Arrangement arrangement = arrange(diagram, pictureColumns);
    addText("title", {pictureMargin, height_ += 14}, withoutPackage(flow.testClass->name), arrangement.width * 2 / 3);
    if (const std::string note = leftOutNote(diagram.whyLeftOut); !note.empty())
      addText("summary", {pictureMargin, height_ += 18}, note, arrangement.width);
    if (view_.run) {
      const std::string summary = results::describe(results::summariseFlow(*view_.run, flow));
      addText("summary", {pictureMargin, height_ += 18}, summary, arrangement.width);
    }
    add("\n<g transform=\"translate({} {})\">\n", pictureMargin, height_ += 14);
    for (const Heading& heading : arrangement.headings)
      addText("heading", {0, heading.y + 16}, heading.text, arrangement.width);
    for (const layout::Band& band : arrangement.bands) {
      addBox(band.box, 10, {faintColour, "#eef1f4"}, false);
      if (band.hasCaption)
        addText("band", {band.box.x + 10, band.box.y + 16}, counted(band.size, "card") + " in one layer",
                band.box.width);
    }
    for (const int y : arrangement.breaks)
      add(R"(<path d="M0 {}h{}" stroke="{}" stroke-dasharray="3 3"/>)", y, arrangement.width, faintColour);
    drawArrows(diagram, arrangement);
    for (size_t card = 0; card < diagram.cards.size(); ++card)
      drawCard(diagram.cards[card], arrangement.boxes[card], flow);
    add("</g>\n");
    width_ = std::max(width_, arrangement.width);
    height_ += arrangement.height + pictureMargin;
  }

  void drawArrows(const Diagram& diagram, const Arrangement& arrangement) {
    // Implied arrows go first, so that they lie below the others.
    for (const bool isImplied : {true, false}) {
      const layout::Route* last = nullptr;
      for (size_t index = 0; index < diagram.arrows.size(); ++index) {
        const Arrow& arrow = diagram.arrows[index];
        const layout::Route& route = arrangement.routes[index];
        if (arrow.isImplied != isImplied || (last && *last == route)) continue;
        last = &route;
        const std::string_view plain = isImplied ? faintColour : arrowColour;
        const std::string_view colour = arrow.isInCycle ? tintOf(Tone::Failed).line : plain;
        add(R"(<path class="arrow" d="{}" stroke="{}"{}/>)", pathOf(route), colour,
            arrow.isSequence ? " stroke-dasharray=\"2 4\"" : "");
        add("<path d=\"M{} {}l-4 -7h8z\" stroke=\"{}\" fill=\"{}\"/>\n", route.end.x, route.end.y - 1, colour,
            arrow.isSequence ? groundColour : colour);
      }
    }
  }

  void drawCard(const Card& card, const layout::Box& box, const graph::Flow& flow) {
    const StepSummary summary = summariseCard(card, flow, view_.run);
    const bool isFailed = summary.state == DisplayState::Failed;
    const bool isOwnTest = card.kind == CardKind::Test && !card.node->isInherited();
    add("<g><title>{}</title>",
        escapeMarkup(isFailed ? shareableText(view_, summary.outcome->failureMessage()) : std::string(card.name)));
    const Tint tint =
        summary.tone() == Tone::Failed ? tintOf(Tone::Failed) : Tint{"#b6bfc8", isOwnTest ? "#ffffff" : "#eef1f4"};
    const bool isCalled = card.role ? card.role->runs() : !card.node || card.node->runs();
    addBox(box, card.kind == CardKind::Group ? box.height / 2 : 6, tint, card.isContext || !isCalled);
    const layout::Box inner{box.x + cardPadding + 1, box.y, box.width - 2 * (cardPadding + 1), box.height};
    if (card.kind == CardKind::Group) {
      addText("name", {inner.x + 8, box.y + 18}, fmt::format("group {}", card.name), inner.width - 16);
      addText("origin", {inner.x + 8, box.y + 33}, originOf(card), inner.width - 16);
    } else if (card.kind == CardKind::Config) {
      drawConfiguration(card, inner, summary);
    } else {
      drawStep(card, inner, box.width, summary);
    }
    add("</g>\n");
  }

  void drawConfiguration(const Card& card, const layout::Box& inner, const StepSummary& summary) {
    const std::string status = statusLineOf(summary);
    const int y = inner.y + 18;
    const int room = inner.width - annotationWidth;
    // A long name gets a little over half of the room, and a short one leaves the rest to the status.
    const auto nameWidth = static_cast<int>(nameLetterWidth * static_cast<double>(displayWidth(card.name) + 1));
    const int nameRoom = std::min(nameWidth, room * 11 / 20);
    addText("kind", {inner.x, y}, annotationOf(*card.role), annotationWidth);
    addText("name", {inner.x + annotationWidth, y}, card.name, nameRoom);
    addText("end", {inner.right(), y}, status.empty() ? originOf(card) : fmt::format("{} {}", summary.mark(), status),
            room - nameRoom, tintOf(summary.tone()).line);
    addText("tags", {inner.x + annotationWidth, y + detailLineHeight}, join(tagsOf(card), " · "), room);
  }

  void drawStep(const Card& card, const layout::Box& inner, int width, const StepSummary& summary) {
    const std::string status = statusLineOf(summary);
    const bool isWide = width >= wideCardWidth;
    int y = inner.y + 4;
    if (card.position > 0) addText("position", {inner.x, y + nameLineHeight}, std::to_string(card.position), width);
    auto indent =
        static_cast<int>(card.position > 0 ? nameLetterWidth * static_cast<double>(positionIndent(card) - 1) : 0);
    for (const std::string& line : nameLines(card, width))
      addText("name", {inner.x + std::exchange(indent, 0), y += nameLineHeight}, line, width);
    for (const std::string& line : descriptionLines(card, width))
      addText("description", {inner.x, y += descriptionLineHeight}, line, width);
    std::vector<std::string> tags = tagsOf(card);
    if (isWide && !tags.empty()) tags = {join(tags, " · ")};
    for (const std::string& tag : tags) addText("tags", {inner.x, y += detailLineHeight}, tag, inner.width, "#0860ca");

    const int lastY = inner.bottom() - 12;
    const int room = isWide ? inner.width / 2 : inner.width;
    addText("origin", {inner.x, lastY - (isWide ? 0 : detailLineHeight)}, originOf(card), room);
    if (status.empty()) return;
    addText(isWide ? "status end" : "status", {isWide ? inner.right() : inner.x, lastY},
            fmt::format("{} {}", summary.mark(), status), room + 12, tintOf(summary.tone()).line);
  }

  const View& view_;
  std::string body_;
  int width_ = 200;
  int height_ = pictureMargin;
};

}  // namespace

std::string svg(const View& view) { return Picture(view).draw(); }

}  // namespace afv::render
