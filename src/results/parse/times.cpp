// Reads the durations and timestamps of reports, in every locale that their writers use.

#include "results/parse/times.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>

#include "support/text.hpp"

namespace afv::results {
namespace {

bool isGroupedByThousands(std::string_view text) {
  const size_t first = text.find(',');
  if (first == 0 || first > 3 || text.front() == '0' || (text.size() - first) % 4 != 0) return false;
  for (size_t index = first; index < text.size(); ++index)
    if ((text[index] == ',') != ((index - first) % 4 == 0)) return false;
  return true;
}

/// Java prints a small double as `1.0E-4`.
std::optional<int> takeExponent(std::string_view& text) {
  const size_t mark = text.rfind('E');
  if (mark == std::string_view::npos) return 0;
  int exponent = 0;
  const auto [end, error] = std::from_chars(text.data() + mark + 1, text.data() + text.size(), exponent);
  if (error != std::errc() || end != text.data() + text.size() || exponent > 0 || exponent < -30) return std::nullopt;
  text = text.substr(0, mark);
  return exponent;
}

}  // namespace

std::optional<int64_t> parseSeconds(std::string_view text) {
  constexpr int64_t longestSeconds = 1'000'000'000;
  text = trim(text);
  const std::optional<int> exponent = takeExponent(text);
  if (!exponent || text.empty()) return std::nullopt;
  const char point = text.find('.') != std::string_view::npos || isGroupedByThousands(text) ? '.' : ',';
  int64_t microseconds = 0;
  int64_t place = 1'000'000;
  bool isFraction = false;
  bool hasDigit = false;
  for (const char letter : text) {
    if (letter >= '0' && letter <= '9') {
      hasDigit = true;
      if (isFraction) place /= 10;
      microseconds = (isFraction ? microseconds : microseconds * 10) + (letter - '0') * place;
      if (microseconds > longestSeconds * 1'000'000) return std::nullopt;
    } else if (letter == point && !isFraction) {
      isFraction = true;
    } else if (letter != ',' || isFraction) {
      return std::nullopt;
    }
  }
  for (int step = 0; step > *exponent; --step) microseconds /= 10;
  return hasDigit ? std::optional(microseconds) : std::nullopt;
}

std::optional<Timestamp> parseTimestamp(std::string_view text) {
  constexpr std::string_view shape = "0000-00-00T00:00:00";
  const auto fits = [](char letter, char wanted) {
    return wanted == '0' ? letter >= '0' && letter <= '9' : letter == wanted;
  };
  if (!std::ranges::equal(text.substr(0, shape.size()), shape, fits)) return std::nullopt;
  const auto number = [&](size_t start, size_t length) {
    int value = 0;
    std::from_chars(text.data() + start, text.data() + start + length, value);
    return value;
  };
  namespace chrono = std::chrono;
  const chrono::year_month_day date = chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
  if (!date.ok()) return std::nullopt;
  const chrono::milliseconds time = chrono::sys_days(date).time_since_epoch() + chrono::hours(number(11, 2)) +
                                    chrono::minutes(number(14, 2)) + chrono::seconds(number(17, 2));
  const std::string_view rest = text.substr(shape.size());
  const std::string_view fraction = rest.substr(0, rest.find_first_not_of(".0123456789"));
  const std::string_view zone = trim(rest.substr(fraction.size()));
  return Timestamp{time.count() + parseSeconds(fraction).value_or(0) / 1000,
                   std::string(zone == "UTC" || zone == "GMT" ? "Z" : zone)};
}

Timestamp inUniversalTime(const Timestamp& time) {
  std::string offset = time.zone.starts_with("GMT") ? time.zone.substr(3) : time.zone;
  std::erase(offset, ':');
  if (offset.size() != 5 || (offset[0] != '+' && offset[0] != '-')) return time;
  int64_t hoursAndMinutes = 0;
  if (std::from_chars(&offset[1], &offset[5], hoursAndMinutes).ptr != &offset[5]) return time;
  const int64_t minutes = (hoursAndMinutes / 100 * 60) + (hoursAndMinutes % 100);
  return {time.milliseconds - (offset[0] == '+' ? minutes : -minutes) * 60'000, "Z"};
}

}  // namespace afv::results
