#pragma once

#include <functional>

#include "lang/resolve/searched_files.hpp"
#include "lang/resolve/symbol_table.hpp"

namespace afv::resolve {

/// Visits those of `files` that may hold tests: the marked ones, those with a class that inherits from a marked file or
/// uses one of its annotations, and those that may get their tests from a library. It parses as few of the other files
/// as it can. The visits are on all threads, and come in no order.
void forEachCandidate(const SearchedFiles& files, const SymbolTable& table, const std::function<void(FileId)>& visit);

}  // namespace afv::resolve
