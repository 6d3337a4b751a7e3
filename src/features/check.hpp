#pragma once

#include <span>
#include <string>
#include <vector>

#include "features/project.hpp"
#include "model/analysis.hpp"

namespace afv::features {

/// The faults of the Java files, folders and suite files, and of the suite files that the folders hold. They are the
/// result's diagnostics; its scopes may be incomplete.
Analysis check(Project& project, std::vector<std::string> files, std::span<const std::string> disabledCodes = {});

bool hasErrors(std::span<const Diagnostic> diagnostics);

/// Whether it says that a file was not read in full, so that tests may be missing.
bool tellsOfUnreadInput(const Diagnostic& diagnostic);
/// All such diagnostics, for an answer that leaves the sources' other faults to `check`.
std::vector<Diagnostic> unreadInputOf(const Analysis& analysis);

}  // namespace afv::features
