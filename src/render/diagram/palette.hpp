#pragma once

// The colours of the exported pictures: those of the panel's light theme.

#include <string_view>

#include "results/explain/overlay.hpp"

namespace afv::render {

struct Tint {
  std::string_view line;
  std::string_view fill;
};

inline constexpr std::string_view textColour = "#1f2328";
inline constexpr std::string_view mutedColour = "#59636e";
inline constexpr std::string_view arrowColour = "#737d87";
inline constexpr std::string_view faintColour = "#d1d9e0";
inline constexpr std::string_view groundColour = "#f6f8fa";

constexpr Tint tintOf(results::StepState state) {
  switch (state) {
    case results::StepState::Failed:
      return {"#c4202c", "#fff1f0"};
    case results::StepState::Blocked:
    case results::StepState::Flaky:
      return {"#855800", "#fffaeb"};
    case results::StepState::Passed:
      return {"#177232", "#f2fbf4"};
    case results::StepState::Skipped:
    case results::StepState::NotRun:
      break;
  }
  return {mutedColour, "#ffffff"};
}

}  // namespace afv::render
