// Matches paths against the patterns of a .gitignore.

#include "support/glob.hpp"

#include <algorithm>

#include "support/paths.hpp"

namespace afv {
namespace {

constexpr size_t noRetry = std::string_view::npos;

bool isSpecialInGlob(char letter) { return letter == '*' || letter == '?' || letter == '[' || letter == '\\'; }

/// The length of the pattern's first element if it accepts `letter`, or else 0.
size_t acceptLetter(std::string_view pattern, char letter) {
  if (pattern[0] == '?') return 1;
  if (pattern[0] == '\\' && pattern.size() > 1) return pattern[1] == letter ? 2 : 0;
  const bool isNegated = pattern.starts_with("[!") || pattern.starts_with("[^");
  const size_t first = isNegated ? 2 : 1;
  const size_t close = pattern[0] == '[' ? pattern.find(']', first + 1) : std::string_view::npos;
  if (close == std::string_view::npos) return pattern[0] == letter ? 1 : 0;
  bool isListed = false;
  for (size_t index = first; index < close; ++index) {
    const char low = pattern[index];
    if (index + 2 < close && pattern[index + 1] == '-') index += 2;
    isListed = isListed || (low <= letter && letter <= pattern[index]);
  }
  return isListed == isNegated ? 0 : close + 1;
}

// Both matchers retry only from the latest wildcard, which is enough and cannot take exponential time.
bool matchesName(std::string_view pattern, std::string_view name) {
  // Most patterns are like `*Test.class` or `*$*`, and need no search letter by letter.
  if (pattern.size() > 1 && pattern[0] == '*') {
    const bool isOpen = pattern.ends_with('*');
    const std::string_view middle = pattern.substr(1, pattern.size() - (isOpen ? 2 : 1));
    if (std::ranges::none_of(middle, isSpecialInGlob))
      return isOpen ? name.find(middle) != std::string_view::npos : name.ends_with(middle);
  }
  size_t at = 0;
  size_t retryPattern = noRetry;
  size_t retryName = 0;
  for (size_t index = 0; index < name.size();) {
    if (at < pattern.size() && pattern[at] == '*') {
      retryPattern = ++at;
      retryName = index;
    } else if (const size_t length = at < pattern.size() ? acceptLetter(pattern.substr(at), name[index]) : 0) {
      at += length;
      ++index;
    } else if (retryPattern != noRetry) {
      at = retryPattern;
      index = ++retryName;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

std::string_view nameAt(std::string_view path, size_t start) {
  return path.substr(start, path.find('/', start) - start);
}

}  // namespace

bool matchesGlob(std::string_view pattern, std::string_view path) {
  if (pattern.starts_with("**/") && pattern.find('/', 3) == std::string_view::npos)
    return matchesName(pattern.substr(3), fileNameOf(path));
  size_t at = 0;
  size_t retryPattern = noRetry;
  size_t retryPath = 0;
  for (size_t index = 0; index <= path.size();) {
    const bool hasPart = at <= pattern.size();
    const std::string_view part = hasPart ? nameAt(pattern, at) : "";
    const std::string_view name = nameAt(path, index);
    if (part == "**") {
      at += part.size() + 1;
      if (at > pattern.size()) return true;
      retryPattern = at;
      retryPath = index;
    } else if (hasPart && matchesName(part, name)) {
      at += part.size() + 1;
      index += name.size() + 1;
    } else if (retryPattern != noRetry) {
      at = retryPattern;
      index = retryPath += nameAt(path, retryPath).size() + 1;
    } else {
      return false;
    }
  }
  return at > pattern.size();
}

}  // namespace afv
