#include "build_files/test_task.hpp"

#include <charconv>
#include <utility>

namespace afv::build_files {

bool isAtLeast(std::string_view version, int major, int minor) {
  std::pair<int, int> numbers;
  const char* end = version.data() + version.size();
  const char* dot = std::from_chars(version.data(), end, numbers.first).ptr;
  if (dot != end) std::from_chars(dot + 1, end, numbers.second);
  return numbers >= std::pair(major, minor);
}

}  // namespace afv::build_files
