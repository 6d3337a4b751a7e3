#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lang/java/source_text.hpp"
#include "lang/resolve/sources.hpp"

namespace afv::java {

/// The file is marked if its code holds one of the `markers`.
resolve::Outline outlineOf(SourceText& source, std::span<const std::string_view> markers);

/// The words that follow `class`, `interface`, `enum` and `record`, even in a comment or a string.
std::vector<resolve::NameHash> possibleTypesIn(std::string_view text);

}  // namespace afv::java
