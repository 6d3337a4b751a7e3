// Decodes Java's literals: numbers, characters, strings and text blocks.

#include "lang/java/literals.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <iterator>
#include <optional>

#include "support/text.hpp"

namespace afv::java {
namespace {

std::optional<std::string> unescape(std::string_view text) {
  constexpr std::string_view names = "btnfrs\"'\\";
  constexpr std::string_view meanings = "\b\t\n\f\r \"'\\";
  std::string value;
  for (size_t slash = text.find('\\'); slash != std::string_view::npos; slash = text.find('\\')) {
    value += text.substr(0, slash);
    text.remove_prefix(slash + 1);
    if (text.empty()) return {};
    size_t length = 1;
    if (const size_t known = names.find(text[0]); known != std::string_view::npos) {
      value += meanings[known];
    } else if (text[0] != '\n') {
      const size_t longest = std::min<size_t>(text.size(), text[0] <= '3' ? 3 : 2);
      uint8_t code = 0;
      const char* digits = &text.front();
      length = static_cast<size_t>(std::from_chars(digits, digits + longest, code, 8).ptr - digits);
      if (length == 0) return {};
      appendCharacter(value, code);
    }
    text.remove_prefix(length);
  }
  return value.append(text);
}

std::string withoutIncidentalSpace(std::string_view block) {
  constexpr std::string_view blanks = " \t\f";
  std::vector<std::string_view> lines = splitLines(block);
  lines.erase(lines.begin());
  if (lines.empty()) return {};
  size_t indent = lines.back().size();
  for (const std::string_view line : lines) indent = std::min(indent, line.find_first_not_of(blanks));
  for (std::string_view& line : lines) {
    line = line.substr(0, line.find_last_not_of(blanks) + 1);
    line.remove_prefix(std::min(indent, line.size()));
  }
  return join(lines, "\n");
}

std::optional<std::string> quotedValue(const Token& token) {
  const size_t quotes = token.kind == Token::Kind::TextBlock ? 3 : 1;
  if (token.text.size() < 2 * quotes || !token.text.ends_with(token.text.substr(0, quotes))) return {};
  const std::string_view inner = token.text.substr(quotes, token.text.size() - 2 * quotes);
  return quotes == 3 ? unescape(withoutIncidentalSpace(inner)) : unescape(inner);
}

Constant numberValue(std::string_view written) {
  std::string digits;
  for (const char letter : written)
    if (letter != '_') digits += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
  const bool isHex = digits.starts_with("0x");
  if (digits.find_first_of(isHex ? ".p" : ".efd") != std::string::npos) {
    const Constant::Kind kind = digits.ends_with('f') ? Constant::Kind::Float : Constant::Kind::Double;
    return realConstant(kind, std::strtod(digits.c_str(), nullptr));
  }
  const bool isLong = digits.ends_with('l');
  int base = digits.starts_with('0') ? 8 : 10;
  if (isHex || digits.starts_with("0b")) base = isHex ? 16 : 2;
  const char* end = digits.data() + digits.size() - (isLong ? 1 : 0);
  uint64_t bits = 0;
  const auto parsed = std::from_chars(digits.data() + (base == 16 || base == 2 ? 2 : 0), end, bits, base);
  if (parsed.ec != std::errc{} || parsed.ptr != end) return {};
  return integerConstant(isLong ? Constant::Kind::Long : Constant::Kind::Int, bits);
}

}  // namespace

Constant literalValue(const Token& token) {
  if (token.kind == Token::Kind::Number) return numberValue(token.text);
  if (token.isEnd() || token.isWord() || token.kind == Token::Kind::Symbol) return {};
  std::optional<std::string> value = quotedValue(token);
  if (!value) return {};
  if (token.kind != Token::Kind::Character) return Constant::ofString(std::move(*value));
  const std::u16string units = utf8::utf8to16(validUtf8(*value));
  return units.size() == 1 ? integerConstant(Constant::Kind::Char, units[0]) : Constant{};
}

void appendCharacter(std::string& text, char32_t character) {
  const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
  utf8::append(isSurrogate ? 0xFFFDU : static_cast<uint32_t>(character), std::back_inserter(text));
}

}  // namespace afv::java
