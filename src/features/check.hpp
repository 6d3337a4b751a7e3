#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "features/project.hpp"
#include "model/analysis.hpp"

namespace afv::features {

/// The faults of the Java files, folders and suite files, and of the suite files that the folders hold. They are the
/// result's diagnostics; its scopes may be incomplete.
Analysis check(Project& project, std::vector<std::string> files, std::span<const std::string> disabledCodes = {});

/// Only those that the git revision did not have. Throws UserError if it cannot be read.
Analysis checkSince(Project& project, std::vector<std::string> files, std::string_view revision,
                    std::span<const std::string> disabledCodes = {});

/// Whether it says that a file was not read in full, so that tests may be missing.
bool tellsOfUnreadInput(const Diagnostic& diagnostic);
/// All such diagnostics, for an answer that leaves the sources' other faults to `check`.
std::vector<Diagnostic> unreadInputOf(const Analysis& analysis);

}  // namespace afv::features
