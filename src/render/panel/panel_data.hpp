#pragma once

#include <cstdint>
#include <string>

#include "render/view.hpp"

namespace afv::render {

struct ChangeMarks;

enum class Quotes : uint8_t {
  Omit,     ///< For an editor, which opens the file instead. No source is read.
  Include,  ///< For a page: each method's annotations and signature, and no path outside the root.
};

/// All that the panel shows, as one JSON object: `PanelData` of panel/src/data.ts. Hosts pass it on as it is.
std::string panelData(const View& view, Quotes quotes = Quotes::Omit, const ChangeMarks* changes = nullptr);

}  // namespace afv::render
