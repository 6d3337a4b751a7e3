#pragma once

#include <string_view>

#include "model/declarations.hpp"

namespace afv::classfile {

/// Sets the spans of a class that was compiled from `source`, whose methods hold the first lines of their code.
/// Annotations get the span of what they stand on. Returns whether the source still declares the class.
bool placeInSource(ClassDecl& type, std::string_view source);

}  // namespace afv::classfile
