#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

struct ChangeMarks;

/// The panel with its data, as one page that works offline. `changes` are those of a comparison.
std::string page(const View& view, const ChangeMarks* changes = nullptr);

/// The panel without data, for an editor to load and to talk to through panel/src/bridge.ts.
std::string panelShell();

}  // namespace afv::render
