#pragma once

#include <string_view>

#include "java/syntax.hpp"

namespace afv::java {

/// Reads the declarations of a file in Java 8 to 25, and passes over the bodies. Broken text gives what can be read.
FileSyntax parse(std::string_view text);

}  // namespace afv::java
