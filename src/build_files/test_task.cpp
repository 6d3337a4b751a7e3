#include "build_files/test_task.hpp"

#include <charconv>
#include <memory>
#include <utility>

#include "support/hash_map.hpp"

namespace afv::build_files {

void addSystemProperties(TestTask& task, std::string_view jvmOptions) {
  for (size_t at = jvmOptions.find("-D"); at != std::string_view::npos; at = jvmOptions.find("-D", at)) {
    const size_t start = at + 2;
    at = jvmOptions.find_first_of("= \t\r\n", start);
    task.systemProperties.emplace_back(jvmOptions.substr(start, at - start));
  }
}

void dropRepeats(std::vector<std::string>& texts) {
  HashSet<std::string> seen;
  std::erase_if(texts, [&](const std::string& text) { return !seen.insert(text).second; });
}

bool isAtLeast(std::string_view version, int major, int minor) {
  std::pair<int, int> numbers;
  const char* end = std::to_address(version.end());
  const char* dot = std::from_chars(std::to_address(version.begin()), end, numbers.first).ptr;
  if (dot != end) std::from_chars(dot + 1, end, numbers.second);
  return numbers >= std::pair(major, minor);
}

}  // namespace afv::build_files
