#pragma once

#include <memory>
#include <string>
#include <vector>

#include "build/repository/machine.hpp"
#include "model/class_path.hpp"
#include "model/diagnostic.hpp"
#include "model/test_task.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// What Maven makes of one pom.
struct MavenModule {
  std::string name;            ///< Empty if the pom cannot be read.
  std::string sourceEncoding;  ///< Of its tests; empty if the poms state none.
  std::vector<Diagnostic> problems;
  /// First those under the user's arguments, then those that need a profile. Empty if it runs no tests, or if the pom
  /// cannot be read.
  std::vector<TestTask> tasks;
  std::string topFolder;     ///< Where to start Maven so that it builds this module along with the others.
  bool isRead = false;       ///< The pom is usable.
  bool lacksParent = false;  ///< A parent is not to be had, and may say more.
};

/// The Maven builds within a root. It starts nothing and reads each file once, when it is first needed.
/// Any thread may ask, and a class path lives as long as it does.
class MavenBuilds {
 public:
  /// The arguments are those that the user would give to `mvn`.
  MavenBuilds(TextSource read, std::vector<std::string> arguments, Machine machine);
  ~MavenBuilds();

  /// As `Builds::readShared`.
  void readShared(const std::string& pomPath) const;
  MavenModule moduleOf(const std::string& pomPath) const;
  /// The libraries of the module's tests, with the profile of one of its tasks turned on if one is named.
  const ClassPath& classPathOf(const std::string& pomPath, const std::string& profile = {}) const;
  /// The part of `Builds::keepsFrameworksToTests` that is about libraries.
  bool keepsFrameworksToTests(const std::string& pomPath, bool hasTests) const;

 private:
  class State;

  std::unique_ptr<State> state_;
};

}  // namespace afv::build
