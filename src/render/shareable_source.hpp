#pragma once

#include <string>
#include <string_view>

namespace afv::render {

/// A piece of Java for a page or a summary: without comments, and with `…` for the values of annotations that hold test
/// data, such as `@Optional` and `@CsvSource`. It keeps its lines.
std::string shareableSource(std::string_view source);

}  // namespace afv::render
