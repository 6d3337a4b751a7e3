#pragma once

// The words on a card, and the room that they take. Names are set in a fixed-width font, so no font is measured.
// panel/src/styles/card.css has the same sizes.

#include <string>
#include <string_view>
#include <vector>

#include "model/run_data.hpp"
#include "render/diagram/diagram.hpp"
#include "render/step_summary.hpp"

namespace afv::render {

inline constexpr int cardPadding = 9;
inline constexpr int nameLineHeight = 17;
inline constexpr int descriptionLineHeight = 16;
inline constexpr int detailLineHeight = 20;
inline constexpr double nameLetterWidth = 7.3;
inline constexpr double smallLetterWidth = 5.8;

/// A card this wide has its tags on one line, and its status beside its origin.
inline constexpr int wideCardWidth = 400;

/// Breaks after a space or underscore, or before a capital. A text of more lines ends in an ellipsis.
std::vector<std::string> wrapWords(std::string_view text, size_t letters, size_t mostLines, size_t indent = 0);

/// The letters that a card's position takes before its name.
size_t positionIndent(const Card& card);

std::vector<std::string> nameLines(const Card& card, int width);
std::vector<std::string> descriptionLines(const Card& card, int width);

/// As `Calls super.pay` and `Params: currency`.
std::vector<std::string> tagsOf(const Card& card);

int cardHeight(const Card& card, int width);

/// As `BaseFlow:41` or `kit-1.0.jar · BaseFlow`; for a group, how many tests it has.
std::string originOf(const Card& card);

/// A group or class has nothing to say. `run` may be null.
StepSummary summariseCard(const Card& card, const graph::Flow& flow, const TestRunData* run);

/// The summary on one line, as "passed · 1.2 s" or "disabled"; empty if there is nothing to say.
std::string statusLineOf(const StepSummary& summary);

}  // namespace afv::render
