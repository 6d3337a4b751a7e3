#pragma once

#include <string_view>

namespace afv {

/// Matches a whole path against a pattern in git's syntax: `*`, `?` and `[a-z]` stay within one name, `**` spans
/// folders, and `\` escapes. It is our own because Windows has no `fnmatch`, and POSIX's has no `**`.
bool matchesGlob(std::string_view pattern, std::string_view path);

}  // namespace afv
