#pragma once

#include <string_view>

namespace afv::build {

/// The Surefire that a Maven takes if the pom names none; empty if that Maven is not known.
std::string_view defaultSurefireVersion(std::string_view mavenVersion);

/// Taken where neither the pom nor Maven's version is known. Maven 3.9.7 to 3.9.12 take it.
inline constexpr std::string_view assumedSurefireVersion = "3.2.5";
/// What Maven 3.1 to 3.8 take.
inline constexpr std::string_view oldestDefaultSurefireVersion = "2.12.4";
/// Maven takes the latest release of Failsafe if the pom names none.
inline constexpr std::string_view latestFailsafeVersion = "3.6.1";

/// Unlike `isAtLeast`, it tells the milestones of 3.0.0 apart, which were in use for years.
bool isSurefireFrom(std::string_view version, std::string_view first);

}  // namespace afv::build
