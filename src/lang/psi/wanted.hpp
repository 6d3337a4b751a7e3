#pragma once

#include <string>
#include <string_view>

#include "model/wanted_sources.hpp"

namespace afv::psi {

/// What a host must declare for a request, as one JSON object: `version`, `root`, `files` and `classes`.
std::string wantedDeclarations(std::string_view root, const WantedSources& wanted);

}  // namespace afv::psi
