#pragma once

#include <span>
#include <string_view>

#include "model/declarations.hpp"

namespace afv {

/// The step that a finding is about. Either part may be null.
struct Culprit {
  const ClassDecl* runningClass = nullptr;
  const MethodDecl* method = nullptr;
};

/// Whether `@SuppressWarnings` on the method, or on a class around it or running it, turns the code off.
bool isSuppressed(Culprit culprit, std::string_view code);

/// The declaration at a place, given the classes of its file, for a finding that was made before the file's classes
/// were known. A place outside all method and class headers belongs to the top-level class above it, or to the first.
Culprit culpritAt(Span place, std::span<const ClassDecl* const> classesOfFile);

}  // namespace afv
