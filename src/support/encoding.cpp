// Converts text from the encoding that a build or an XML file states, with iconv or, as Windows has none, with its code
// pages. Nothing is guessed.
#include "support/encoding.hpp"

#ifdef _WIN32
#include <uv.h>  // Brings windows.h, in the order that Asio needs.
#else
#include <iconv.h>
#endif

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "support/text.hpp"

namespace afv {
namespace {

/// Java's names that some iconv lacks. And iconv's Shift-JIS has a yen sign where Java's has the backslash.
constexpr auto iconvNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"UTF8", "UTF-8"},
    {"SHIFT-JIS", "CP932"},
    {"SJIS", "CP932"},
    {"MS932", "CP932"},
    {"WINDOWS-31J", "CP932"},
    {"MS936", "GBK"},
    {"CP936", "GBK"},
    {"MS949", "CP949"},
    {"MS950", "CP950"},
    {"8859-1", "ISO-8859-1"},
    {"LATIN1", "ISO-8859-1"},
});

std::string nameForIconv(std::string_view encoding) {
  std::string name(trim(encoding));
  std::ranges::transform(name, name.begin(), [](unsigned char letter) {
    return letter == '_' ? '-' : static_cast<char>(std::toupper(letter));
  });
  if (name.starts_with("ISO8859")) name.insert(3, "-");
  for (const auto& [javas, iconvs] : iconvNames)
    if (name == javas) return std::string(iconvs);
  return name;
}

#ifdef _WIN32
/// The number of a code page is mostly in its name. 0 if there is none.
unsigned codePageOf(std::string_view name) {
  constexpr auto named = std::to_array<std::pair<std::string_view, unsigned>>({{"ASCII", 20127},
                                                                               {"US-ASCII", 20127},
                                                                               {"BIG5", 950},
                                                                               {"EUC-JP", 20932},
                                                                               {"EUC-KR", 949},
                                                                               {"GB18030", 54936},
                                                                               {"GB2312", 936},
                                                                               {"GBK", 936},
                                                                               {"KOI8-R", 20866},
                                                                               {"KOI8-U", 21866}});
  for (const auto& [known, page] : named)
    if (name == known) return page;
  constexpr auto families = std::to_array<std::pair<std::string_view, unsigned>>(
      {{"CP", 0}, {"IBM", 0}, {"WINDOWS-", 0}, {"ISO-8859-", 28590}});
  unsigned number = 0;
  for (const auto& [prefix, first] : families)
    if (name.starts_with(prefix) &&
        std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number).ec == std::errc())
      return first + number;
  return 0;
}
#endif

}  // namespace

bool isUtf8Encoding(std::string_view encoding) { return encoding.empty() || nameForIconv(encoding) == "UTF-8"; }

#ifdef _WIN32
bool convertToUtf8(std::string& text, std::string_view encoding, std::string_view /*forBadByte*/) {
  const std::string name = nameForIconv(encoding);
  std::wstring wide(text.size(), L'\0');
  const auto sizeOf = [](const auto& letters) { return static_cast<int>(letters.size()); };
  if (name.starts_with("UTF-16")) {
    if (name != "UTF-16LE" && !text.starts_with("\xFF\xFE")) _swab(text.data(), text.data(), sizeOf(text));
    wide.resize(text.copy(reinterpret_cast<char*>(wide.data()), text.size()) / 2);
  } else if (const unsigned page = codePageOf(name); page != 0 && IsValidCodePage(page)) {
    wide.resize(MultiByteToWideChar(page, 0, text.data(), sizeOf(text), wide.data(), sizeOf(wide)));
  } else {
    return false;
  }
  text.resize(3 * wide.size());
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), sizeOf(wide), text.data(), sizeOf(text), nullptr, nullptr));
  return true;
}
#else
bool convertToUtf8(std::string& text, std::string_view encoding, std::string_view forBadByte) {
  auto* const converter = iconv_open("UTF-8", nameForIconv(encoding).c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1) return false;
  std::string converted;
  converted.reserve(text.size());
  std::array<char, 4096> block{};
  char* input = text.data();
  for (size_t inputLeft = text.size(); inputLeft > 0;) {
    char* output = block.data();
    size_t room = block.size();
    const bool hasStopped = iconv(converter, &input, &inputLeft, &output, &room) == static_cast<size_t>(-1);
    const bool isAtBadByte = hasStopped && errno != E2BIG;
    converted.append(block.data(), output);
    if (!isAtBadByte) continue;
    converted += forBadByte;
    ++input;
    --inputLeft;
  }
  iconv_close(converter);
  text = std::move(converted);
  return true;
}
#endif

std::string encodingOfXml(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("<\0?\0"sv)) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with("\0<\0?"sv)) return "UTF-16BE";
  bytes = withoutByteOrderMark(bytes);
  if (!bytes.starts_with("<?xml")) return {};
  const std::string_view declaration = bytes.substr(0, bytes.find('>'));
  const size_t opening = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (opening == std::string_view::npos) return {};
  const std::string_view value = declaration.substr(opening + 1);
  return validUtf8(value.substr(0, value.find(declaration[opening])));
}

}  // namespace afv
