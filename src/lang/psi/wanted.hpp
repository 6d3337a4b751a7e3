#pragma once

#include <string>

#include "analysis/analyse.hpp"

namespace afv::psi {

/// What a host must declare for this request, as one JSON object: `version`, `root`, `files` and `classes`.
std::string wantedDeclarations(workspace::Workspace& workspace, const analysis::Request& request);

}  // namespace afv::psi
