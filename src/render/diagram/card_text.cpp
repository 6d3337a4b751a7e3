// Chooses and wraps the words on a card, and works out how tall that makes it.

#include "render/diagram/card_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "render/plain_text.hpp"
#include "render/step_notes.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr size_t mostNameLines = 8;
constexpr size_t mostFootnoteLines = 40;
constexpr int cardEdgesHeight = 4;

constexpr int usualCardWidth = 164;
constexpr int widestForOrigin = 290;
constexpr int widestForDescription = 300;
constexpr int widestForName = 380;
/// What a step's last line keeps beside its origin, for its position, a result's mark and its duration.
constexpr int roomBesideOrigin = 88;

bool startsWord(std::string_view text, size_t at) {
  const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  return text[at - 1] == ' ' || text[at - 1] == '_' || (isCapital(text[at]) && !isCapital(text[at - 1]));
}

/// The bytes that fit on a line. A wide letter takes the room of two.
size_t bytesOnLine(std::string_view text, size_t letters) {
  size_t used = 0;
  size_t lastWord = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const size_t at = text.size() - rest.size();
    if (at > 0 && startsWord(text, at)) lastWord = at;
    used += takeCharacter(rest);
    if (used > letters && at > 0) return lastWord > 0 ? lastWord : at;
  }
  return text.size();
}

size_t lettersAcross(double width, double letterWidth) {
  return static_cast<size_t>((width - 2 * cardPadding) / letterWidth);
}

int widthForText(std::string_view text, double letterWidth) {
  constexpr size_t mostMeasuredBytes = 400;
  const auto letters = static_cast<double>(displayWidth(text.substr(0, mostMeasuredBytes)));
  return static_cast<int>(letters * letterWidth) + 2 * cardPadding + 2;
}

std::string_view descriptionOf(const Card& card) {
  return card.node && card.kind != CardKind::Config ? trim(card.node->description) : std::string_view();
}

}  // namespace

std::vector<std::string> wrapWords(std::string_view text, size_t letters, size_t mostLines) {
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() < mostLines) {
    size_t bytes = bytesOnLine(text, letters);
    const bool isCut = bytes < text.size() && lines.size() + 1 == mostLines;
    if (isCut) bytes = bytesOnLine(text, letters - 1);
    lines.push_back(std::string(text.substr(0, bytes)) + (isCut ? "…" : ""));
    text.remove_prefix(bytes);
  }
  return lines;
}

std::vector<std::string> nameLines(const Card& card, int width) {
  return wrapWords(card.name, lettersAcross(width, nameLetterWidth), mostNameLines);
}

std::vector<std::string> descriptionLines(const Card& card, int width) {
  return wrapWords(descriptionOf(card), lettersAcross(width, smallLetterWidth), 2);
}

std::vector<std::string> footnoteLines(const Card& card, int width) {
  return wrapWords(card.footnote, lettersAcross(width, nameLetterWidth), mostFootnoteLines);
}

std::vector<std::string> tagLines(const Card& card, int width) {
  std::vector<std::string> tags;
  if (!card.node) return tags;
  if (!card.reads.empty()) tags.push_back("Reads " + join(card.reads, "; "));
  if (const MethodDecl* method = card.node->method; method && !method->superCalls.empty())
    tags.push_back("Calls super." + join(method->superCalls, ", super."));
  if (!card.node->params.empty()) tags.push_back("Params: " + join(card.node->params, ", "));
  if (!card.role && !card.node->overloads.empty()) tags.push_back(overloadsNote(*card.node));
  if (width >= wideCardWidth && tags.size() > 1) tags = {join(tags, " · ")};
  return tags;
}

int wantedWidth(const Card& card) {
  const int besideOrigin = card.role ? widthForText(card.role->annotation, nameLetterWidth) + 12 : roomBesideOrigin;
  const int origin = widthForText(originOf(card), smallLetterWidth) + (card.node ? besideOrigin : 0);
  const int beyond = card.node ? widthForText(unshownNeedsNote(card.beyond), smallLetterWidth) + 16 : 0;
  const int reads = card.reads.empty() ? 0 : widthForText("Reads " + card.reads.front(), smallLetterWidth);
  return std::max(
      {usualCardWidth, std::min(widthForText(card.name, nameLetterWidth), widestForName),
       std::min(std::max({origin, beyond, reads, widthForText(card.footnote, nameLetterWidth)}), widestForOrigin),
       std::min(widthForText(descriptionOf(card), smallLetterWidth), widestForDescription)});
}

int cardHeight(const Card& card, int width) {
  const bool fitsOneLine = card.name.size() <= lettersAcross(width, nameLetterWidth);
  const size_t names = fitsOneLine ? 1 : nameLines(card, width).size();
  const size_t others = (card.node && card.beyond.count > 0 ? 1 : 0) + descriptionLines(card, width).size() +
                        tagLines(card, width).size() + footnoteLines(card, width).size() + 1;
  return static_cast<int>(names) * nameLineHeight + static_cast<int>(others) * smallLineHeight + cardEdgesHeight;
}

std::string originOf(const Card& card) {
  if (!card.node)
    return counted(card.size, "test") + (card.folded > 0 ? fmt::format(", {} in other classes", card.folded) : "");
  const TestNode& node = *card.node;
  const std::string_view owner = withoutPackage(card.isOfOtherClass ? node.className() : node.declaringClass());
  if (const std::string_view library = libraryOf(node); !library.empty()) return fmt::format("{} · {}", library, owner);
  const bool hasLine = node.location.span.line != 0 && node.method && !(card.isOfOtherClass && node.isInherited());
  const bool isOwn = !card.isOfOtherClass && !node.isInherited();
  return fmt::format("{}{}", isOwn ? "" : owner, hasLine ? fmt::format(":{}", node.location.span.line) : "");
}

StepSummary summariseCard(const Card& card, const graph::Flow& flow, const TestRunData* run) {
  if (card.kind == CardKind::Group && card.size == 0) return {.state = DisplayState::Unknown, .word = emptyGroupNote};
  return card.node ? summariseStep(flow, *card.node, card.role, run, card.saidOfFlow) : StepSummary();
}

std::string statusLineOf(const StepSummary& summary) {
  if (!summary.isNotable()) return {};
  // A card has no room to say why a result is out of date. It says so early, as the end of the line may be cut.
  const std::string_view staleness = summary.staleness.empty() ? "" : "out of date";
  std::string line = summary.headline();
  for (const std::string_view part : std::array<std::string_view, 5>{staleness, summary.duration, summary.rows,
                                                                     summary.placeDoubt, summary.whyNotRun})
    if (!part.empty()) line.append(" · ").append(part);
  return line;
}

}  // namespace afv::render
