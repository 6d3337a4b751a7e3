#pragma once

#include <functional>
#include <span>

#include "lang/resolve/type_resolver.hpp"

namespace afv::java {

/// Visits those of `files` that are marked, and those with a class that inherits from a marked file or uses one of its
/// annotations. The visits are on the calling thread, in a fixed order, while other threads read ahead. It parses as
/// few of the other files as it can.
void forEachCandidate(std::span<const FileId> files, TypeResolver& types, const std::function<void(FileId)>& visit);

}  // namespace afv::java
