#pragma once

// The colours of the exported pictures: those of the panel's light theme.

#include <string_view>

#include "render/step_summary.hpp"

namespace afv::render {

struct Tint {
  std::string_view line;
  std::string_view fill;
};

inline constexpr std::string_view textColour = "#1f2328";
inline constexpr std::string_view mutedColour = "#59636e";
inline constexpr std::string_view arrowColour = "#737d87";
inline constexpr std::string_view hiddenColour = "#98470d";
inline constexpr std::string_view faintColour = "#d1d9e0";
inline constexpr std::string_view groundColour = "#f6f8fa";

constexpr Tint tintOf(Tone tone) {
  switch (tone) {
    case Tone::Failed:
      return {"#c4202c", "#fff1f0"};
    case Tone::Warning:
      return {"#855800", "#fffaeb"};
    case Tone::Passed:
      return {"#177232", "#f2fbf4"};
    case Tone::Muted:
      break;
  }
  return {mutedColour, "#ffffff"};
}

}  // namespace afv::render
