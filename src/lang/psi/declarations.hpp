#pragma once

// Declarations that a host, such as IntelliJ, has resolved. docs/declarations.md gives the form.

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "model/declarations.hpp"
#include "model/diagnostic.hpp"

namespace afv::psi {

inline constexpr int declarationsVersion = 1;

/// Throws UserError, naming the place and the cause, unless all of it is valid.
Declarations readDeclarations(const nlohmann::json& document);

/// The same from a file, given by its UTF-8 path.
Declarations loadDeclarations(const std::string& path);

/// What the host found wrong with the files, for `analysis::analyse`. It throws likewise.
std::vector<Diagnostic> readProblems(const nlohmann::json& document);

}  // namespace afv::psi
