#pragma once

#include <span>
#include <string>
#include <vector>

#include "build/gradle/builds.hpp"
#include "build/maven/maven_builds.hpp"
#include "build/repository/machine.hpp"
#include "model/class_path.hpp"
#include "model/module.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// The Maven and Gradle builds within a root, under the arguments that the user would give them. Each file is read
/// once for all modules. Any thread may ask.
class Builds {
 public:
  Builds(const TextSource& read, const std::vector<std::string>& arguments, const Machine& machine,
         std::span<const std::string> buildFiles = {})
      : maven_(read, arguments, machine), gradle_(read, arguments, machine, buildFiles) {}

  /// Reads what the module shares with the others of its build. Threads that describe those at once would all wait for
  /// the one that reads this, while they could do other work.
  void readShared(const Module& module) const;

  /// Fills in what the module's build states, given its `path`, `tool` and `buildFile`. `foldersWithTests` are
  /// those at or below it that have sources in `src/test`.
  void describe(Module& module, std::span<const std::string> foldersWithTests = {}) const;

  /// The libraries of the module's tests. They are resolved when first asked for, which is costly.
  const ClassPath& classPathOf(const Module& module) const;

  /// Whether the `src/main` of a described module is no place for tests: no task scans it, and the build gives it no
  /// library for tests. False where the build files leave that open, as when the module `hasTests` elsewhere and they
  /// do not show where the framework for those comes from.
  bool keepsFrameworksToTests(const Module& module, bool hasTests) const;

 private:
  void describeMaven(Module& module) const;
  void describeGradle(Module& module, std::span<const std::string> foldersWithTests) const;

  MavenBuilds maven_;
  GradleBuilds gradle_;
};

}  // namespace afv::build
