#pragma once

#include <vector>

#include "lang/resolve/sources.hpp"

namespace afv::resolve {

/// Where to look for classes that may hold tests. Each file stands here once, in any order.
struct SearchedFiles {
  std::vector<FileId> inTestFolders;  ///< Their classes may also get all their tests from a library.
  std::vector<FileId> elsewhere;
  /// No other file holds tests, so a class that inherits some can be found by the name of its base class.
  bool areAllWithTests = false;
};

}  // namespace afv::resolve
