#pragma once

// The way into the resolver. It works in three stages, each of which reads only what it needs, on any thread:
//   1. Symbols: the classes of each file, which never change (file_symbols, symbol_table).
//   2. Linking: their supertypes (named_supertypes, linker).
//   3. Filling in: annotations, constants and signatures (class_filler).

#include <span>
#include <string_view>
#include <vector>

#include "lang/resolve/class_path.hpp"
#include "lang/resolve/constant.hpp"
#include "lang/resolve/searched_files.hpp"
#include "lang/resolve/sources.hpp"
#include "model/declarations.hpp"
#include "model/diagnostic.hpp"

namespace afv::resolve {

/// A class that is wanted even if it holds no tests.
struct WantedClass {
  std::string_view name;  ///< The binary name.
  std::string_view from;  ///< The path of the file that names it.
};

struct DeclareRequest {
  const SearchedFiles& files;
  std::span<const WantedClass> classes;
  std::span<const LibraryType> libraryTypes;
  std::span<const LibraryConstant> libraryConstants;
  ClassPathFinder classPathOf;   ///< May be left empty.
  ReachFinder reachOf;           ///< May be left empty.
  BodyTest wantsBody = nullptr;  ///< Without it no body is read.
};

/// Resolves the classes that may hold tests, and all that those refer to. Adds the problems of the files that it took
/// a class from. The result depends neither on the order of the files nor on how the threads take turns.
Declarations declare(Sources& sources, const DeclareRequest& request, std::vector<Diagnostic>& problems);

}  // namespace afv::resolve
