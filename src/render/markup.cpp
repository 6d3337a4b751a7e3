// Makes users' text safe in HTML and XML.

#include "render/markup.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace afv::render {

std::string printableLine(std::string_view text) {
  std::string line = validUtf8(text);
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  for (const std::string_view nonCharacter : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"})
    for (size_t at = line.find(nonCharacter); at != std::string::npos; at = line.find(nonCharacter, at))
      line.replace(at, nonCharacter.size(), nonCharacter.size(), ' ');
  return line;
}

std::string escapeMarkup(std::string_view text) {
  std::string escaped;
  for (const char letter : printableLine(text)) {
    switch (letter) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

}  // namespace afv::render
