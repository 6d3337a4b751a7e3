#pragma once

#include <string_view>

#include "lang/resolve/symbol_table.hpp"

namespace afv::resolve {

/// Whether a class is called as the builds' patterns expect of a test. Nearly all tests are.
bool isNamedLikeTest(std::string_view binaryName);

/// Whether the file has a class that could get all its tests from outside the Java sources. A top-level class could get
/// them from any superclass. Another supertype or an annotation counts if it, or the class, is named like a test.
bool mayInheritFromLibrary(FileId file, const SymbolTable& table);

}  // namespace afv::resolve
