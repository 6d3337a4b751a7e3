#pragma once

// Searches the text of many files, on all cores.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/workspace.hpp"

namespace afv::features {

/// Gives offsets into the text, which has no byte order mark.
using TextSearch = std::function<std::vector<size_t>(std::string_view file, std::string_view text)>;

/// The places that `search` finds in each file that `isWanted`. They point into `files`.
std::vector<Location> searchFiles(const workspace::Workspace& workspace, std::span<const std::string> files,
                                  bool (*isWanted)(std::string_view file), const TextSearch& search);

}  // namespace afv::features
