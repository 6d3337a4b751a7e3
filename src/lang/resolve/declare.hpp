#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "lang/java/constant.hpp"
#include "lang/resolve/sources.hpp"
#include "model/declarations.hpp"
#include "model/diagnostic.hpp"

namespace afv::java {

/// A class that is wanted even if it holds no tests.
struct WantedClass {
  std::string_view name;  ///< The binary name.
  std::string_view from;  ///< The path of the file that names it.
};

struct DeclareRequest {
  std::span<const FileId> files;  ///< Where to look for classes that may hold tests; each file once.
  /// Called once those files are read, so that the build files can be read meanwhile.
  std::function<std::vector<WantedClass>()> classes;
  std::span<const LibraryType> libraryTypes;
  std::span<const LibraryConstant> libraryConstants;
};

/// Resolves the classes of the marked files and their heirs, and all that those refer to. Adds the problems of the
/// files that it took a class from.
Declarations declare(Sources& sources, const DeclareRequest& request, std::vector<Diagnostic>& problems);

}  // namespace afv::java
