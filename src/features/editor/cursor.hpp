#pragma once

#include <string>

#include "features/editor/text_edit.hpp"

namespace afv::features {

/// Where the user stands in a Java file or a suite file.
struct Cursor {
  std::string path;  ///< Absolute.
  Position position;
};

}  // namespace afv::features
