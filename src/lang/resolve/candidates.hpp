#pragma once

#include <functional>
#include <span>

#include "lang/resolve/symbol_table.hpp"

namespace afv::resolve {

/// Visits those of `files` that may hold tests: the marked ones, and those with a class that inherits from a marked
/// file or uses one of its annotations. It parses as few of the other files as it can. The visits are on all threads,
/// and come in no order.
void forEachCandidate(std::span<const FileId> files, const SymbolTable& table,
                      const std::function<void(FileId)>& visit);

}  // namespace afv::resolve
