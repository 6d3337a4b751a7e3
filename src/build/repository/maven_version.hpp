#pragma once

#include <compare>
#include <string_view>

namespace afv::build {

/// Maven's order: `1.0-alpha-1` < `1.0-rc1` < `1.0-SNAPSHOT` < `1.0` = `1.0.0.Final` < `1.0-sp1` < `1.0.1`.
std::weak_ordering compareVersions(std::string_view left, std::string_view right);

/// True of `[1.0,2.0)` and the like, of `LATEST` and `RELEASE`, and of Gradle's `1.+` and `latest.release`.
bool isVersionRange(std::string_view version);

bool isInVersionRange(std::string_view version, std::string_view range);

}  // namespace afv::build
