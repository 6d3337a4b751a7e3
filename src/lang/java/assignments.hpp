#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "lang/java/lexer.hpp"
#include "lang/java/syntax.hpp"

namespace afv::java {

/// Whether it is what a field holds before anything is assigned to it: null, false or zero.
bool isDefaultValue(const Token& token);

/// The assignment whose `=` is at this offset. Nothing for a declaration, another operator or a default value. Its
/// views lead into `text`. The name may be a local variable's.
std::optional<AssignmentSyntax> assignmentAt(std::string_view text, size_t equalsSign);

}  // namespace afv::java
