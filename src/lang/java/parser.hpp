#pragma once

#include "lang/java/source_text.hpp"
#include "lang/java/syntax.hpp"

namespace afv::java {

/// Reads the declarations of a file in Java 8 to 25, and passes over the bodies. Broken text gives what can be read.
FileSyntax parse(SourceText& text);

}  // namespace afv::java
