// Reads and compares the versions of TestNG, Surefire and Maven.

#include "support/version_number.hpp"

#include <charconv>
#include <memory>

#include "support/text.hpp"

namespace afv {

std::optional<VersionNumber> VersionNumber::parse(std::string_view text) {
  const std::vector<std::string_view> numbers = split(text.substr(0, text.find('-')), '.');
  if (numbers.empty()) return std::nullopt;
  VersionNumber version;
  for (size_t index = 0; index < numbers.size() && index < version.parts.size(); ++index) {
    const char* const end = std::to_address(numbers[index].end());
    const auto [stop, error] = std::from_chars(std::to_address(numbers[index].begin()), end, version.parts[index]);
    if (error != std::errc() || stop != end) return std::nullopt;
  }
  return version;
}

bool isAtLeast(std::string_view version, VersionNumber least) {
  const std::optional<VersionNumber> number = VersionNumber::parse(version);
  return number && *number >= least;
}

}  // namespace afv
