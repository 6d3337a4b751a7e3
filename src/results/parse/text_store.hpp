#pragma once

#include <cstddef>
#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>

#include "model/run_data.hpp"

namespace afv::results {

inline constexpr size_t longestMessage = size_t{4} << 10U;
inline constexpr size_t longestTrace = size_t{16} << 10U;

/// Holds the little that is kept of a report, so that the report's buffer can go. Its views stay valid when it moves.
class TextStore {
 public:
  /// Copies the parts back to back.
  std::string_view keep(std::initializer_list<std::string_view> parts);
  std::string_view keep(std::string_view text) { return keep({text}); }

  /// The text as it may be shown: valid UTF-8, without colour codes or control characters other than LF and tab, and
  /// cut at `limit` bytes with a note that says so. Text that is already so is returned as it is, and not copied.
  std::string_view tidy(std::string_view text, size_t limit);

  /// The same, always copied.
  std::string_view keepTidy(std::string_view text, size_t limit);

  /// The same for the parts of a problem, each with its own limit.
  ProblemText keepProblem(std::string_view type, std::string_view message, std::string_view trace,
                          std::string_view label = {});

  /// Whether `tidy` has met bytes that are not UTF-8.
  bool hasRepaired() const { return hasRepaired_; }

 private:
  std::deque<std::string> blocks_;
  bool hasRepaired_ = false;
};

}  // namespace afv::results
