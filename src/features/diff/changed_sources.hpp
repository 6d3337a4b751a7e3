#pragma once

#include <span>
#include <string_view>

#include "features/project.hpp"
#include "launch/changed_tests.hpp"

namespace afv::features {

/// What the scopes have that is not as it was in the git revision. Throws UserError if the revision cannot be read.
launch::ChangedSources changedSources(Project& project, std::string_view revision, std::span<const Scope> scopes);

}  // namespace afv::features
