#pragma once

#include <span>
#include <string_view>

#include "features/project.hpp"
#include "support/hash_map.hpp"

namespace afv::features {

/// The classes of the scopes whose file is not as it was in the git revision, or that inherit from such a class or are
/// inner classes of one. Throws UserError if the revision cannot be read.
HashSet<const ClassDecl*> changedClasses(Project& project, std::string_view revision, std::span<const Scope> scopes);

}  // namespace afv::features
