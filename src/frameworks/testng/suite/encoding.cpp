// Converts a suite file to UTF-8 before it is parsed. pugixml would do that by itself, but its offsets would then lead
// into a copy that only it has.

#include "frameworks/testng/suite/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <pugixml.hpp>

namespace afv::testng {

std::string suiteAsUtf8(std::string_view bytes) {
  constexpr size_t longestDeclaration = 128;
  const pugi::xml_encoding encoding =
      pugi::xml_document().load_buffer(bytes.data(), std::min(bytes.size(), longestDeclaration)).encoding;
  const bool isLittleEndian = encoding == pugi::encoding_utf16_le;
  if (encoding != pugi::encoding_latin1 && encoding != pugi::encoding_utf16_be && !isLittleEndian)
    return std::string(bytes);
  const size_t width = encoding == pugi::encoding_latin1 ? 1 : 2;
  // A Latin-1 byte is a UTF-16 unit by itself. In little-endian text, `i ^ 1` reads the high byte of a pair first.
  std::u16string units(bytes.size() / width, 0);
  for (size_t i = 0; i < units.size() * width; ++i) {
    const auto byte = static_cast<unsigned char>(bytes[isLittleEndian ? i ^ 1U : i]);
    units[i / width] = static_cast<char16_t>((units[i / width] << 8U) | byte);
  }
  units += u' ';  // So that half a surrogate pair is never the last.
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

}  // namespace afv::testng
