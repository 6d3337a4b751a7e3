// Draws the arranged flows as one SVG picture.

#include "render/diagram/svg.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <utility>

#include "render/diagram/arrangement.hpp"
#include "render/diagram/card_text.hpp"
#include "render/diagram/palette.hpp"
#include "render/local_paths.hpp"
#include "render/markup.hpp"
#include "render/plain_text.hpp"
#include "render/step_notes.hpp"
#include "results/explain/outcome_text.hpp"
#include "results/explain/overlay.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr int pictureRoom = 860;
constexpr int pictureMargin = 20;
constexpr int arrowheadLength = 6;
constexpr int cornerRadius = 6;
/// The same as in panel/src/graph/arrows.tsx.
constexpr int fieldLabelRoom = 84;
/// A longer status gets lines of its own.
constexpr size_t longestBadge = 17;

/// The same corners as in panel/src/graph/paths.ts.
std::string pathOf(const layout::Route& route) {
  const int tipY = route.end.y - arrowheadLength;
  std::string path = fmt::format("M{} {}", route.start.x, route.start.y);
  layout::PixelPoint at = route.start;
  for (size_t index = 0; index < route.turns.size(); ++index) {
    const auto [x, y] = route.turns[index];
    const int nextY = index + 1 < route.turns.size() ? route.turns[index + 1].y : tipY;
    const int radius = std::min({cornerRadius, std::abs(x - at.x) / 2, std::abs(y - at.y)});
    const int across = x > at.x ? radius : -radius;
    path += fmt::format("V{}Q{} {} {} {}H{}Q{} {} {} {}", y > at.y ? y - radius : y + radius, at.x, y, at.x + across, y,
                        x - across, x, y, x, nextY > y ? y + radius : y - radius);
    at = {x, y};
  }
  return fmt::format("{}V{}", path, tipY);
}

std::string markedStatusOf(const StepSummary& summary) {
  const std::string status = statusLineOf(summary);
  return status.empty() ? "" : fmt::format("{} {}", summary.mark(), status);
}

class Picture {
 public:
  explicit Picture(const View& view) : view_(view) {}

  std::string draw() {
    const std::vector<graph::Flow> flows = graph::allFlows(view_.analysis.scopes);
    if (view_.run) addFailuresWithoutCard(results::failuresOutside(*view_.run, flows));
    if (!body_.empty()) height_ += pictureMargin;
    for (const graph::Flow& flow : flows) drawFlow(flow);
    if (body_.empty()) {
      addText("title", {pictureMargin, height_ += pictureMargin}, "No tests to show", width_);
      height_ += pictureMargin;
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">
<title>{2}</title>
<style>
text{{font:10.5px system-ui,"Segoe UI",Helvetica,Arial,sans-serif;fill:{3}}}
.name,.title{{font:600 11.5px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:{4}}}
.title{{font:600 15px system-ui,"Segoe UI",Helvetica,Arial,sans-serif}}
.end{{text-anchor:end}}
.arrow{{fill:none;stroke-width:1.3}}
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

  /// A line above a flow, for which the picture grows wider.
  void addHeading(std::string_view classes, std::string_view text, int height, double letterWidth) {
    if (text.empty()) return;
    const int width =
        std::min(static_cast<int>(letterWidth * static_cast<double>(displayWidth(text))), 2 * pictureRoom);
    addText(classes, {pictureMargin, height_ += height}, text, width);
    width_ = std::max(width_, width);
  }

  void addFailuresWithoutCard(std::span<const TestOutcome* const> failures) {
    for (const TestOutcome* failure : failures)
      addHeading("summary",
                 shareableText(view_, fmt::format("✗ {}: {}", results::shortNameOf(*failure),
                                                  printable(failure->failureMessage()))),
                 18, nameLetterWidth);
  }

  void addBox(const layout::Box& box, int radius, const Tint& tint, bool isDashed) {
    add(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}" stroke="{}"{}/>)", box.x, box.y, box.width,
        box.height, radius, tint.fill, tint.line, isDashed ? " stroke-dasharray=\"4 3\"" : "");
  }

  void drawFlow(const graph::Flow& flow) {
    Diagram diagram = diagramOf(flow);
    for (Card& card : diagram.cards) {
      std::string status = markedStatusOf(summariseCard(card, flow, view_.run));
      const bool hasRoom = card.kind == CardKind::Test && !card.isOfOtherClass && !card.node->isInherited();
      if (!hasRoom || displayWidth(status) > longestBadge) card.footnote = std::move(status);
    }
    const Arrangement arrangement = arrange(diagram, pictureRoom);
    addHeading("title", withoutPackage(flow.testClass->name), 14, 10.5);
    addHeading("summary", leftOutNote(diagram.whyLeftOut), 18, nameLetterWidth);
    if (view_.run) {
      addHeading("summary", results::describe(results::summariseFlow(*view_.run, flow)), 18, nameLetterWidth);
      addFailuresWithoutCard(results::failuresWithoutStep(*view_.run, flow));
    }
    if (const auto implied = static_cast<size_t>(std::ranges::count(diagram.arrows, true, &Arrow::isImplied)))
      addHeading("implied", fmt::format("Not drawn: {} that others imply", counted(implied, "arrow")), 18,
                 nameLetterWidth);
    add("\n<g transform=\"translate({} {})\">\n", pictureMargin, height_ += 14);
    for (const Heading& heading : arrangement.headings)
      addText("heading", {0, heading.y + 11}, heading.text, arrangement.width);
    for (const layout::Box& stack : arrangement.stacks) addBox(stack, 9, {faintColour, "#e9edf1"}, false);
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
    const layout::Route* last = nullptr;
    std::map<std::pair<int, int>, std::vector<std::string_view>> fieldsAtHeads;
    for (size_t index = 0; index < diagram.arrows.size(); ++index) {
      const Arrow& arrow = diagram.arrows[index];
      const layout::Route& route = arrangement.routes[index];
      const bool isHidden = arrow.kind == ArrowKind::Hidden;
      if (isHidden && !arrow.isImplied)
        for (const SharedField& field : arrow.edge->fields)
          fieldsAtHeads[{route.end.x, route.end.y}].push_back(field.name);
      if (arrow.isImplied || (last && *last == route)) continue;
      last = &route;
      const bool isSequence = arrow.kind == ArrowKind::Sequence;
      std::string_view colour = isHidden ? hiddenColour : arrowColour;
      if (arrow.isInCycle) colour = tintOf(Tone::Failed).line;
      add(R"(<path class="arrow" d="{}" stroke="{}"{}/>)", pathOf(route), colour,
          isSequence || isHidden ? fmt::format(" stroke-dasharray=\"{}\"", isHidden ? "5 2" : "2 3") : "");
      add("<path d=\"M{} {}l-3 -5h6z\" stroke=\"{}\" fill=\"{}\"/>\n", route.end.x, route.end.y - 1, colour,
          isSequence ? groundColour : colour);
    }
    for (auto& [head, fields] : fieldsAtHeads) {
      dropRepeats(fields);
      addText("field", {head.first + 6, head.second - 3}, join(fields, ", "), fieldLabelRoom, hiddenColour);
    }
  }

  void drawCard(const Card& card, const layout::Box& box, const graph::Flow& flow) {
    const StepSummary summary = summariseCard(card, flow, view_.run);
    const bool isFailed = summary.state == DisplayState::Failed;
    const bool isOwnTest = card.kind == CardKind::Test && !card.node->isInherited();
    add("<g><title>{}</title>", escapeMarkup(isFailed ? shareableText(view_, join(messagesOf(*summary.outcome), " · "))
                                                      : std::string(card.name)));
    const Tint tint =
        summary.tone() == Tone::Failed ? tintOf(Tone::Failed) : Tint{"#b6bfc8", isOwnTest ? "#ffffff" : "#eef1f4"};
    bool isCalled = card.node ? card.node->runs() : card.size > 0;
    if (card.role) isCalled = card.role->runs();
    addBox(box, card.kind == CardKind::Group ? 12 : 6, tint, card.isContext || !isCalled);
    drawWords(card, box, summary);
    add("</g>\n");
  }

  void drawWords(const Card& card, const layout::Box& box, const StepSummary& summary) {
    const int x = box.x + cardPadding;
    const int room = box.width - 2 * cardPadding;
    const std::string_view linkColour = "#0860ca";
    const std::string_view statusColour = tintOf(summary.tone()).line;
    int y = box.y - 2;
    if (card.node && card.beyond.count > 0)
      addText("beyond", {x, y += smallLineHeight}, "↑ " + unshownNeedsNote(card.beyond), room, linkColour);
    for (const std::string& line : nameLines(card, box.width))
      addText("name", {x, y += nameLineHeight}, line, box.width);
    for (const std::string& line : descriptionLines(card, box.width))
      addText("description", {x, y += smallLineHeight}, line, box.width);
    for (const std::string& line : tagLines(card, box.width))
      addText("tags", {x, y += smallLineHeight}, line, room, linkColour);

    const std::vector<std::string> footnote = footnoteLines(card, box.width);
    y = box.bottom() - 5 - smallLineHeight * static_cast<int>(footnote.size());
    std::string lead = card.position > 0 ? std::to_string(card.position) : "";
    if (card.role) lead = annotationOf(*card.role);
    if (card.kind == CardKind::Group) lead = "group";
    const int indent = static_cast<int>(smallLetterWidth * static_cast<double>(lead.size())) + (lead.empty() ? 0 : 6);
    addText("position", {x, y}, lead, room, card.position > 0 ? textColour : "");
    if (footnote.empty()) addText("status", {x + indent, y}, markedStatusOf(summary), box.width, statusColour);
    addText("origin end", {x + room, y}, originOf(card), room - indent);
    for (const std::string& line : footnote)
      addText("status", {x, y += smallLineHeight}, line, box.width, statusColour);
  }

  const View& view_;
  std::string body_;
  int width_ = 200;
  int height_ = pictureMargin;
};

}  // namespace

std::string svg(const View& view) { return Picture(view).draw(); }

}  // namespace afv::render
