#pragma once

// Declarations that a host, such as IntelliJ, has resolved. docs/declarations.md gives the form.

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "model/declarations.hpp"

namespace afv::host {

inline constexpr int declarationsVersion = 1;

/// Throws UserError, naming the place and the cause, unless all of it is valid.
Declarations readDeclarations(const nlohmann::json& document);

/// The same from a file, given by its UTF-8 path.
Declarations loadDeclarations(const std::string& path);

}  // namespace afv::host
