#pragma once

#include <string>
#include <string_view>

namespace afv {

/// Whether text in the encoding of this name needs no conversion. No name stands for UTF-8.
bool isUtf8Encoding(std::string_view encoding);

/// Converts text to UTF-8 from an encoding, which is named as Java or XML name it. Each byte that the encoding has no
/// letter for becomes `forBadByte`, or on Windows a letter of its choice. Returns false, and leaves the text alone, if
/// this system lacks the encoding.
bool convertToUtf8(std::string& text, std::string_view encoding, std::string_view forBadByte);

/// The encoding that an XML file states, in its declaration or with the first letter of UTF-16. Empty if it states
/// none.
std::string encodingOfXml(std::string_view bytes);

}  // namespace afv
