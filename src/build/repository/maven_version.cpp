// Orders versions and reads ranges, after GenericVersion and GenericVersionRange of Maven's resolver.

#include "build/repository/maven_version.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "build/repository/machine.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// A number or a word of a version. As it is made, it is what pads the shorter of two versions.
struct VersionPart {
  static constexpr int otherWord = 2;
  static constexpr int number = 3;

  int rank = 0;  ///< Below 0 for the words of previews. The number 0 ranks as a release does.
  std::string text;
  bool isNumber = false;

  auto order() const { return std::tuple(rank, rank == number ? text.size() : 0, std::string_view(text)); }
};

bool isVersionDigit(char letter) { return letter >= '0' && letter <= '9'; }

VersionPart wordPart(std::string word, bool isBeforeNumber) {
  static constexpr auto ranks = std::to_array<std::pair<std::string_view, int>>({{"alpha", -5},
                                                                                 {"beta", -4},
                                                                                 {"milestone", -3},
                                                                                 {"cr", -2},
                                                                                 {"rc", -2},
                                                                                 {"snapshot", -1},
                                                                                 {"ga", 0},
                                                                                 {"final", 0},
                                                                                 {"release", 0},
                                                                                 {"sp", 1}});
  word = inSmallLetters(word);
  const bool isInitial = isBeforeNumber && (word == "a" || word == "b" || word == "m");
  for (const auto& [name, rank] : ranks)
    if (isInitial ? name.starts_with(word) : name == word) return {.rank = rank};
  return {.rank = VersionPart::otherWord, .text = std::move(word)};
}

std::vector<VersionPart> partsOfVersion(std::string_view version) {
  constexpr std::string_view separators = ".-_";
  std::vector<VersionPart> parts;
  for (size_t start = 0; (start = version.find_first_not_of(separators, start)) != std::string_view::npos;) {
    const bool isNumber = isVersionDigit(version[start]);
    size_t end = start;
    while (end < version.size() && isVersionDigit(version[end]) == isNumber &&
           !contains(separators, version.substr(end, 1)))
      ++end;
    std::string text(version.substr(start, end - start));
    if (isNumber) {
      text.erase(0, text.find_first_not_of('0'));
      parts.push_back({text.empty() ? 0 : VersionPart::number, text, true});
    } else {
      // Zeros before a word mean nothing: 1.0-rc is 1-rc.
      while (!parts.empty() && parts.back().isNumber && parts.back().rank == 0) parts.pop_back();
      parts.push_back(wordPart(std::move(text), end < version.size() && isVersionDigit(version[end])));
    }
    start = end;
  }
  return parts;
}

/// Nearly all versions differ in their leading numbers, which is quick to see. Equivalent if these do not.
std::weak_ordering compareLeadingNumbers(std::string_view left, std::string_view right) {
  const auto takeNumber = [](std::string_view& version) -> std::optional<uint64_t> {
    uint64_t number = 0;
    const auto [end, error] = std::from_chars(version.data(), version.data() + version.size(), number);
    if (error != std::errc()) return std::nullopt;
    version.remove_prefix(static_cast<size_t>(end - version.data()));
    version = version.starts_with('.') ? version.substr(1) : "";
    return number;
  };
  while (true) {
    const std::optional<uint64_t> ours = takeNumber(left);
    const std::optional<uint64_t> theirs = takeNumber(right);
    if (!ours || !theirs) return std::weak_ordering::equivalent;
    if (*ours != *theirs) return *ours <=> *theirs;
  }
}

/// `interval` has its brackets.
bool isInInterval(std::string_view version, std::string_view interval) {
  const std::string_view bounds = interval.substr(1, interval.size() - 2);
  const size_t comma = bounds.find(',');
  if (comma == std::string_view::npos) return std::is_eq(compareVersions(version, trim(bounds)));
  const auto isOrdered = [](std::string_view low, std::string_view high, bool mayEqual) {
    if (low.empty() || high.empty()) return true;
    const std::weak_ordering order = compareVersions(low, high);
    return mayEqual ? std::is_lteq(order) : std::is_lt(order);
  };
  return isOrdered(trim(bounds.substr(0, comma)), version, interval.front() == '[') &&
         isOrdered(version, trim(bounds.substr(comma + 1)), interval.back() == ']');
}

}  // namespace

std::weak_ordering compareVersions(std::string_view left, std::string_view right) {
  if (left == right) return std::weak_ordering::equivalent;
  if (const std::weak_ordering order = compareLeadingNumbers(left, right); std::is_neq(order)) return order;
  std::vector<VersionPart> leftParts = partsOfVersion(left);
  std::vector<VersionPart> rightParts = partsOfVersion(right);
  const size_t count = std::max(leftParts.size(), rightParts.size());
  leftParts.resize(count);
  rightParts.resize(count);
  for (size_t index = 0; index < count; ++index) {
    const VersionPart& ours = leftParts[index];
    const VersionPart& theirs = rightParts[index];
    // A zero with more numbers after it beats any word: 1.0.1 is later than 1-jre.
    if (ours.isNumber != theirs.isNumber && ours.rank != theirs.rank && (ours.isNumber ? theirs : ours).rank > 0) {
      const std::vector<VersionPart>& numbers = ours.isNumber ? leftParts : rightParts;
      const auto rest = numbers.begin() + static_cast<ptrdiff_t>(index);
      if (std::ranges::find(rest, numbers.end(), VersionPart::number, &VersionPart::rank) != numbers.end())
        return ours.isNumber ? std::weak_ordering::greater : std::weak_ordering::less;
    }
    if (ours.order() != theirs.order()) return ours.order() <=> theirs.order();
  }
  return std::weak_ordering::equivalent;
}

bool isVersionRange(std::string_view version) {
  return version.starts_with('[') || version.starts_with('(') || version.starts_with(']') || version.ends_with('+') ||
         version == "LATEST" || version == "RELEASE" || version.starts_with("latest.");
}

bool isInVersionRange(std::string_view version, std::string_view range) {
  if (range == "LATEST" || range == "latest.integration") return true;
  if (range == "RELEASE" || range == "latest.release") return !version.ends_with("SNAPSHOT");
  if (range.ends_with('+')) return version.starts_with(range.substr(0, range.size() - 1));
  for (size_t start = 0; (start = range.find_first_of("[(]", start)) != std::string_view::npos;) {
    const size_t end = range.find_first_of("])[", start + 1);
    if (end == std::string_view::npos) break;
    if (isInInterval(version, range.substr(start, end - start + 1))) return true;
    start = end + 1;
  }
  return false;
}

}  // namespace afv::build
