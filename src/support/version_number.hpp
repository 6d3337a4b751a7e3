#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string_view>

namespace afv {

/// The first three numbers of a tool's version. A suffix such as `-M1` or `-beta1` does not count, because a preview
/// already behaves as its release does.
struct VersionNumber {
  std::array<int, 3> parts{};

  /// Reads `7`, `7.5`, `6.9.13.6` or `3.6.0-M1`. Nothing for any other text.
  static std::optional<VersionNumber> parse(std::string_view text);

  auto operator<=>(const VersionNumber&) const = default;
};

/// Whether the text is a version, and `least` or a later one.
bool isAtLeast(std::string_view version, VersionNumber least);

}  // namespace afv
