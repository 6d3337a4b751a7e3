#pragma once

#include <span>
#include <string>

#include "features/flows.hpp"
#include "history/history.hpp"

namespace afv::features {

/// Takes each folder, as the user typed it, as one run. Only the tests that the flows show are kept.
/// Throws UserError for a folder that does not exist.
history::History getHistory(Project& project, const Flows& flows, std::span<const std::string> folders);

}  // namespace afv::features
