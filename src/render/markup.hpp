#pragma once

#include <string>
#include <string_view>

namespace afv::render {

/// Valid UTF-8 on one line: a space stands in for each control character, and for whatever else XML cannot hold.
std::string printableLine(std::string_view text);

/// `printableLine` as the text of an HTML or XML element, or of a quoted attribute.
std::string escapeMarkup(std::string_view text);

}  // namespace afv::render
