// Reads the options that a build gives the JVM of its tests.

#include "build/jvm_options.hpp"

#include <memory>
#include <utility>

namespace afv::build {

void addSystemProperties(TestTask& task, std::string_view jvmOptions) {
  for (size_t at = jvmOptions.find("-D"); at != std::string_view::npos; at = jvmOptions.find("-D", at)) {
    const size_t start = at + 2;
    at = jvmOptions.find_first_of("= \t\r\n", start);
    task.systemProperties.emplace_back(jvmOptions.substr(start, at - start));
  }
}

}  // namespace afv::build
