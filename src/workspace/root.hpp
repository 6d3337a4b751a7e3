#pragma once

#include <filesystem>
#include <vector>

#include "workspace/file_kinds.hpp"

namespace afv::workspace {

/// Where base classes, constants and reports are looked for, given the absolute paths that the user named: the
/// enclosing repository, else the outermost enclosing build, else the folder (for a file, its source root).
std::filesystem::path findRoot(const std::vector<std::filesystem::path>& paths);

}  // namespace afv::workspace
