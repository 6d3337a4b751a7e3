// Copies names and messages out of a report, cleaned of control characters and cut to a limit.

#include "results/parse/text_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "support/text.hpp"

namespace afv::results {
namespace {

constexpr char escapeCharacter = '\x1b';

bool isPlainText(std::string_view text) {
  // Without branches, so that the compiler checks many bytes at once.
  unsigned char isOdd = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    isOdd |= static_cast<unsigned char>(static_cast<unsigned char>(byte - ' ') > '~' - ' ') &
             static_cast<unsigned char>(byte != '\n') & static_cast<unsigned char>(byte != '\t');
  }
  return isOdd == 0 && !contains(text, "#");
}

struct DecodedLetter {
  char value = 0;
  size_t length = 1;
};

/// Surefire spells out a control character that XML cannot hold, as `&#27;` or `&amp#27;`.
DecodedLetter firstLetterOf(std::string_view text) {
  for (const std::string_view opening : {"&#", "&amp#"}) {
    if (text.front() != '&' || !text.starts_with(opening)) continue;
    unsigned code = 0;
    const auto [end, error] = std::from_chars(text.data() + opening.size(), text.data() + text.size(), code);
    const auto length = static_cast<size_t>(end - text.data());
    if (error == std::errc() && code < ' ' && text.substr(length).starts_with(';'))
      return {static_cast<char>(code), length + 1};
  }
  return {text.front()};
}

size_t lengthOfColourCode(std::string_view afterEscape) {
  const size_t end =
      afterEscape.starts_with('[') ? afterEscape.find_first_not_of("0123456789;", 1) : afterEscape.size();
  return end < afterEscape.size() && afterEscape[end] >= '@' && afterEscape[end] <= '~' ? end + 1 : 0;
}

/// U+0080 to U+009F, which terminals obey, and U+FFFE and U+FFFF, which no XML may hold.
size_t lengthOfWideControl(std::string_view text) {
  if (text.front() == '\xC2') return static_cast<unsigned char>(text[1]) < 0xA0 ? 2 : 0;
  return text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF") ? 3 : 0;
}

/// A writer may spell an emoji as `&#55357;&#56832;`, which is no fault of the file's encoding.
bool holdsSurrogate(std::string_view text) {
  const auto startsOne = [](unsigned char first, unsigned char second) { return first == 0xED && second >= 0xA0; };
  return std::ranges::adjacent_find(text, startsOne) != text.end();
}

std::string withoutControls(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    if (const size_t length = lengthOfWideControl(text)) {
      text.remove_prefix(length);
      continue;
    }
    const auto [letter, length] = firstLetterOf(text);
    text.remove_prefix(length);
    if (letter == escapeCharacter) text.remove_prefix(lengthOfColourCode(text));
    const bool isControl = static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
    if (!isControl || letter == '\n' || letter == '\t') shown += letter;
  }
  return shown;
}

}  // namespace

std::string_view TextStore::keep(std::initializer_list<std::string_view> parts) {
  size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < size) {
    const size_t blockSize = size_t{512} << std::min<size_t>(blocks_.size(), 11);
    blocks_.emplace_back().reserve(std::max(size, blockSize));
  }
  std::string& block = blocks_.back();
  for (const std::string_view part : parts) block += part;
  return std::string_view(block).substr(block.size() - size);
}

std::string_view TextStore::tidy(std::string_view text, size_t limit) {
  if (text.size() <= limit && isPlainText(text)) return text;
  size_t length = std::min(text.size(), limit);
  while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) --length;
  const std::string note = length < text.size() ? fmt::format("… (cut at {} KiB)", limit >> 10U) : "";
  text = text.substr(0, length);
  if (isPlainText(text)) return keep({text, note});
  const std::string valid = validUtf8(text);
  hasRepaired_ = hasRepaired_ || (valid != text && !holdsSurrogate(text));
  return keep({trim(withoutControls(valid)), note});
}

std::string_view TextStore::keepTidy(std::string_view text, size_t limit) {
  if (text.empty()) return {};
  const std::string_view shown = tidy(text, limit);
  return shown.data() == text.data() ? keep(text) : shown;
}

ProblemText TextStore::keepProblem(std::string_view type, std::string_view message, std::string_view trace,
                                   std::string_view label) {
  TextStore scratch;
  type = scratch.tidy(type, longestMessage);
  message = scratch.tidy(message, longestMessage);
  trace = scratch.tidy(trace, longestTrace);
  label = scratch.tidy(label, longestMessage);
  hasRepaired_ = hasRepaired_ || scratch.hasRepaired_;
  // Repair makes three bytes of one at worst.
  static_assert(longestTrace * 3 + longestMessage <= UINT16_MAX);
  const auto sizeOf = [](std::string_view part) { return static_cast<uint16_t>(part.size()); };
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the sizes follow.
  return {.start = keep({type, message, trace, label}).data(),
          .typeSize = sizeOf(type),
          .messageSize = sizeOf(message),
          .traceSize = sizeOf(trace),
          .labelSize = sizeOf(label)};
}

}  // namespace afv::results
