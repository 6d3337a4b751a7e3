#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace afv {

inline constexpr size_t largestSourceFile = size_t{32} << 20U;
inline constexpr size_t deepestNesting = 200;

/// A file's bytes, or why they could not be had.
struct FileText {
  std::string text;
  std::string problem;  ///< A phrase such as "no such file or directory"; empty on success.

  bool ok() const { return problem.empty(); }
};

/// Reads a file by its path from the root; an unsaved buffer wins over the disk. Any thread may call it.
using TextSource = std::function<FileText(std::string_view path)>;

}  // namespace afv
