#include "testng/rules.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>

#include "support/error.hpp"
#include "support/text.hpp"
#include "testng/testng.hpp"

namespace afv::testng {
namespace {

constexpr std::string_view defaultVersion = "7.12.0";

/// Reads `7`, `7.5`, `6.9.13.6` or `7.0.0-beta1`. A bare major version stands for its last release.
std::optional<std::array<int, 3>> parseVersion(std::string_view text) {
  std::array<int, 3> number{};
  const auto parts = split(text.substr(0, text.find('-')), '.');
  if (parts.empty()) return std::nullopt;
  for (size_t i = 0; i < parts.size() && i < number.size(); ++i) {
    const std::string digits(parts[i]);
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number[i]);
    if (error != std::errc() || stop != end) return std::nullopt;
  }
  if (number[0] < 5) return std::nullopt;
  if (parts.size() == 1) number[1] = number[0] == 7 ? 12 : 14;
  return number;
}

}  // namespace

Rules::Rules(std::string_view version)
    : version_(parseVersion(version) ? version : defaultVersion), number_(*parseVersion(version_)) {}

void requireVersion(std::string_view version) {
  if (!parseVersion(version))
    throw UserError(fmt::format("\"{}\" is not a TestNG version; give one such as 6.14.3 or 7.12.0", version));
}

}  // namespace afv::testng
