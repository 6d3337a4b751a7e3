#pragma once

#include <array>
#include <filesystem>
#include <string_view>

namespace afv::workspace {

/// The files that make a folder a module. Where there are several, the first counts.
inline constexpr std::array<std::string_view, 3> buildFileNames = {"pom.xml", "build.gradle.kts", "build.gradle"};

/// The name of the folder's build file; empty if it has none.
std::string_view buildFileIn(const std::filesystem::path& folder);

}  // namespace afv::workspace
