#pragma once

// The bundled panel, with the hashes that its content security policy names. panel/bundle.mjs defines them.

#include <string_view>

namespace afv::render {

extern const std::string_view panelScript;
extern const std::string_view panelScriptHash;
extern const std::string_view panelStyle;
extern const std::string_view panelStyleHash;

}  // namespace afv::render
