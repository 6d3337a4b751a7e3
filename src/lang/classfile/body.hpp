#pragma once

#include <optional>
#include <string_view>

#include "lang/resolve/body_syntax.hpp"

namespace afv::classfile {

/// Reads the body of a method that `compiledClassOf` has found in these bytes. Nothing if it has none that can be read.
std::optional<resolve::BodySyntax> readBody(std::string_view classBytes, const MethodDecl& method);

}  // namespace afv::classfile
