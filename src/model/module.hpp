#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/diagnostic.hpp"
#include "model/test_task.hpp"

namespace afv {

enum class BuildTool : uint8_t { None, Maven, Gradle };

/// A build module, with what its build files plainly state. What they do not state is empty.
struct Module {
  std::string name;
  std::string path;  ///< Its folder; `.` for the root.
  BuildTool tool = BuildTool::None;
  std::string buildFile;
  std::string testngVersion;
  std::string sourceEncoding;           ///< Of its Java tests, as Java names it, such as `Cp1252`.
  std::vector<std::string> suiteFiles;  ///< Relative to the root.
  std::vector<std::string> listeners;   ///< Class names, from the build and from META-INF/services.
  /// Names of those that the build sets for its tests; `*` stands for any, where they come from a file or a map.
  std::vector<std::string> systemProperties;
  std::vector<TestTask> tasks;  ///< Those under the user's build arguments, and those that need a profile.
  /// Switches that its scripts look for, as `-Psmoke`, and that the user has not set. They may choose other tests.
  std::vector<std::string> unsetProperties;
  std::vector<Diagnostic> buildWarnings;  ///< About settings that will not reach TestNG.
};

}  // namespace afv
