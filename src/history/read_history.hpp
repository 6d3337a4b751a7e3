#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "history/history.hpp"
#include "model/analysis.hpp"

namespace afv::history {

/// Reads the runs, a few at a time. `folders` are as the user typed them, and the analysis is as for
/// results::readLastRun. Throws UserError for a folder that does not exist.
History readHistory(std::span<const std::string> folders, const std::filesystem::path& root, const Analysis& analysis);

}  // namespace afv::history
