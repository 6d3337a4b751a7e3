#pragma once

#include <optional>

#include "lang/java/source_text.hpp"
#include "lang/java/syntax.hpp"
#include "lang/resolve/body_syntax.hpp"

namespace afv::java {

/// Reads the body of a method that `parse` has found in this text. Nothing if it has none that can be read.
std::optional<resolve::BodySyntax> readBody(const SourceText& text, const MethodSyntax& method);

}  // namespace afv::java
