#pragma once

// Between the editor and a project, a path is absolute UTF-8 text with `/`: `/home/a`, `C:/a` or `//host/share/a`.

#include <optional>
#include <string>
#include <string_view>

namespace afv::server {

#ifdef _WIN32
inline constexpr bool runsOnWindows = true;
#else
inline constexpr bool runsOnWindows = false;
#endif

/// Nothing unless it names a file that this system can open. Every spelling of a URI gives the same path.
std::optional<std::string> pathOfUri(std::string_view uri, bool isWindows = runsOnWindows);

std::string uriOfPath(std::string_view path);

/// The path with each name in the case that it has on disk. Names that are not there stay as they are.
std::string spellAsOnDisk(std::string_view path);

}  // namespace afv::server
