#pragma once

#include <functional>
#include <string>
#include <vector>

#include "build/gradle/libraries/cache.hpp"
#include "build/gradle/libraries/dependencies.hpp"
#include "build/repository/libraries.hpp"
#include "model/class_path.hpp"

namespace afv::build {

/// Turns declared dependencies into class paths. Any thread may ask. The machine must outlive it.
class GradleResolver {
 public:
  /// What a project passes on to those that depend on it, by its folder.
  using ProjectLookup = std::function<const DeclaredDependencies&(const std::string& folder)>;

  GradleResolver(const Machine& machine, const std::string& userHome, std::vector<std::string> mavenLocal)
      : session_(plainSession(machine)), cache_(machine, userHome, std::move(mavenLocal)) {}

  /// Without `findsJars`, only names and versions are given.
  ClassPath resolve(const DeclaredDependencies& declared, const ProjectLookup& findProject, bool findsJars) const;

 private:
  void addJars(ClassPath& path) const;

  MavenSession session_;
  GradleCache cache_;
  Libraries libraries_{cache_, session_};
};

}  // namespace afv::build
