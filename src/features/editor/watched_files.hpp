#pragma once

#include <array>
#include <string>
#include <string_view>

namespace afv::features {

/// The endings of the files whose text an analysis reads.
inline constexpr std::array<std::string_view, 8> inputEndings = {
    ".java", ".xml", ".gradle", ".kts", ".properties", ".toml", ".gitignore", "org.testng.ITestNGListener"};

/// Whether a change on disk can alter an analysis. A build writes many files that cannot.
bool mayMatter(const std::string& path, bool isDeleted);

}  // namespace afv::features
