#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The panel with its data, as one page that works offline.
std::string page(const View& view);

/// The panel without data, for an editor to load and to talk to through panel/src/bridge.ts.
std::string panelShell();

}  // namespace afv::render
