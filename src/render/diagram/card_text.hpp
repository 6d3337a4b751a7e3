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

inline constexpr int cardPadding = 8;  ///< At either side, with the border.
inline constexpr int nameLineHeight = 16;
inline constexpr int smallLineHeight = 14;
inline constexpr double nameLetterWidth = 6.95;
inline constexpr double smallLetterWidth = 5.9;

/// A card this wide has its tags on one line.
inline constexpr int wideCardWidth = 300;

/// Breaks after a space or underscore, or before a capital. A text of more lines ends in an ellipsis.
std::vector<std::string> wrapWords(std::string_view text, size_t letters, size_t mostLines);

std::vector<std::string> nameLines(const Card& card, int width);
std::vector<std::string> descriptionLines(const Card& card, int width);
std::vector<std::string> footnoteLines(const Card& card, int width);

/// As `Calls super.pay`, `Params: currency` and `2 overloads`, a line each or all on one.
std::vector<std::string> tagLines(const Card& card, int width);

/// The width at which nothing on the card wraps or is cut, within limits. Results have no say in it or in the height.
int wantedWidth(const Card& card);
int cardHeight(const Card& card, int width);

/// As `:41` in the flow's own class, `BaseFlow:41` or `kit-1.0.jar · BaseFlow`; for a group, how many tests it has.
std::string originOf(const Card& card);

/// A class, or a group with tests, has nothing to say. `run` may be null.
StepSummary summariseCard(const Card& card, const graph::Flow& flow, const TestRunData* run);

/// The summary on one line, as "passed · 1.2 s" or "disabled"; empty if there is nothing to say.
std::string statusLineOf(const StepSummary& summary);

}  // namespace afv::render
