#pragma once

#include <span>
#include <vector>

#include "java/type_resolver.hpp"

namespace afv::java {

/// Of `files`, those that are marked, and those with a class that inherits from a marked file or uses one of its
/// annotations. Reads in parallel, and parses as few of the others as it can.
std::vector<FileId> findCandidates(std::span<const FileId> files, TypeResolver& types);

}  // namespace afv::java
