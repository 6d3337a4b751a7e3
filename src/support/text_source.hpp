#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace afv {

inline constexpr size_t largestSourceFile = size_t{32} << 20U;
inline constexpr size_t deepestNesting = 200;

/// A file's bytes, or why they could not be had.
struct FileText {
  enum class Reason : uint8_t { Unreadable, TooLarge, UnknownEncoding };

  std::string text;
  std::string problem;                 ///< A phrase such as "no such file or directory"; empty on success.
  Reason reason = Reason::Unreadable;  ///< The kind of `problem`, if there is one.

  bool ok() const { return problem.empty(); }
  void refuse(std::string phrase, Reason why = Reason::Unreadable) {
    text.clear();
    problem = std::move(phrase);
    reason = why;
  }
};

/// Reads a file by its path from the root; an unsaved buffer wins over the saved file. Any thread may call it.
using TextSource = std::function<FileText(std::string_view path)>;

}  // namespace afv
