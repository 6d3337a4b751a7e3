// Reads a TestNG version, and knows the one to assume without it.

#include "frameworks/testng/release.hpp"

#include <fmt/format.h>

#include <optional>

#include "frameworks/testng/testng.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

constexpr std::string_view defaultVersion = "7.12.0";

/// A bare major version stands for its last release.
std::optional<VersionNumber> parseVersion(std::string_view text) {
  std::optional<VersionNumber> number = VersionNumber::parse(text);
  if (!number || *number < VersionNumber{5}) return std::nullopt;
  if (!contains(text, ".")) number->parts[1] = number->parts[0] == 7 ? 12 : 14;
  return number;
}

}  // namespace

Release::Release(std::string_view version)
    : version_(parseVersion(version) ? version : defaultVersion), number_(*parseVersion(version_)) {}

Scheduling Release::scheduling() const {
  if (since(7, 0)) return Scheduling::Ranked;
  if (since(6, 12)) return Scheduling::PassedWaits;
  if (since(6, 9, 13)) return Scheduling::WeightedWaits;
  return since(6, 2) ? Scheduling::PlainWaits : Scheduling::TwoLists;
}

void requireVersion(std::string_view version) {
  if (!parseVersion(version))
    throw UserError(fmt::format("\"{}\" is not a TestNG version; give one such as 6.14.3 or 7.12.0", version));
}

}  // namespace afv::testng
