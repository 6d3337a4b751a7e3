// Chooses and wraps the words on a card, and works out how tall that makes it.

#include "render/diagram/card_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "render/plain_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr size_t mostNameLines = 6;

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
  return static_cast<size_t>((width - 2 * (cardPadding + 1)) / letterWidth);
}

}  // namespace

std::vector<std::string> wrapWords(std::string_view text, size_t letters, size_t mostLines, size_t indent) {
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() < mostLines) {
    const size_t room = letters - (lines.empty() ? std::min(indent, letters / 2) : 0);
    size_t bytes = bytesOnLine(text, room);
    const bool isCut = bytes < text.size() && lines.size() + 1 == mostLines;
    if (isCut) bytes = bytesOnLine(text, room - 1);
    lines.push_back(std::string(text.substr(0, bytes)) + (isCut ? "…" : ""));
    text.remove_prefix(bytes);
  }
  return lines;
}

size_t positionIndent(const Card& card) { return card.position == 0 ? 0 : std::to_string(card.position).size() + 2; }

std::vector<std::string> nameLines(const Card& card, int width) {
  // The panel may narrow a card by a twentieth to make it fit, and a name is never cut.
  return wrapWords(card.name, lettersAcross(width * 0.95, nameLetterWidth), mostNameLines, positionIndent(card));
}

std::vector<std::string> descriptionLines(const Card& card, int width) {
  if (!card.node || card.kind == CardKind::Config) return {};
  return wrapWords(trim(card.node->description), lettersAcross(width, smallLetterWidth), 2);
}

std::vector<std::string> tagsOf(const Card& card) {
  std::vector<std::string> tags;
  if (!card.node) return tags;
  if (const MethodDecl* method = card.node->method; method && !method->superCalls.empty())
    tags.push_back("Calls super." + join(method->superCalls, ", super."));
  if (!card.node->params.empty()) tags.push_back("Params: " + join(card.node->params, ", "));
  return tags;
}

int cardHeight(const Card& card, int width) {
  const bool isWide = width >= wideCardWidth;
  const auto tags = static_cast<int>(std::min<size_t>(tagsOf(card).size(), isWide ? 1 : 2));
  if (card.kind == CardKind::Group) return nameLineHeight + descriptionLineHeight + cardPadding;
  if (card.kind == CardKind::Config) return detailLineHeight * (tags + (isWide ? 1 : 2)) + cardPadding - 1;
  const auto names = static_cast<int>(std::max<size_t>(nameLines(card, width).size(), 1));
  const auto descriptions = static_cast<int>(descriptionLines(card, width).size());
  return names * nameLineHeight + descriptions * descriptionLineHeight + detailLineHeight * (tags + (isWide ? 1 : 2)) +
         2 * (cardPadding - 1);
}

std::string originOf(const Card& card) {
  if (!card.node) return counted(card.size, "test");
  const std::string_view owner = withoutPackage(card.node->declaringClass());
  if (const std::string_view library = libraryOf(*card.node); !library.empty())
    return fmt::format("{} · {}", library, owner);
  const uint32_t line = card.node->location.span.line;
  return line == 0 || !card.node->method ? std::string(owner) : fmt::format("{}:{}", owner, line);
}

StepSummary summariseCard(const Card& card, const graph::Flow& flow, const TestRunData* run) {
  return card.node ? summariseStep(flow, *card.node, card.role, run, card.saidOfFlow) : StepSummary();
}

std::string statusLineOf(const StepSummary& summary) {
  if (!summary.isNotable()) return {};
  // A card has no room to say why a result is out of date. It says so early, as the end of the line may be cut.
  const std::string_view staleness = summary.staleness.empty() ? "" : "out of date";
  std::string line = summary.headline();
  for (const std::string_view part :
       std::array<std::string_view, 5>{staleness, summary.duration, summary.rows, summary.roleDoubt, summary.whyNotRun})
    if (!part.empty()) line.append(" · ").append(part);
  return line;
}

}  // namespace afv::render
