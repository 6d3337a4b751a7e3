#pragma once

#include <span>
#include <string_view>

#include "lang/java/source_text.hpp"
#include "lang/resolve/sources.hpp"

namespace afv::java {

/// The file is marked if its code holds one of the `markers`.
resolve::Outline outlineOf(SourceText& source, std::span<const std::string_view> markers);

}  // namespace afv::java
