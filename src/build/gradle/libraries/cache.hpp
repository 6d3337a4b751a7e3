#pragma once

#include <optional>
#include <string>
#include <vector>

#include "build/repository/artifact_store.hpp"
#include "build/repository/local_repository.hpp"
#include "build/repository/machine.hpp"
#include "build/repository/memo.hpp"

namespace afv::build {

/// What the metadata that Gradle publishes beside a pom says of a library at run time on a standard JVM.
struct ModuleMetadata {
  std::vector<Dependency> dependencies;
  std::vector<Coordinate> platforms;
  std::vector<Coordinate> constraints;
  bool hasJar = true;
};

/// The libraries that Gradle has downloaded. The machine must outlive it.
class GradleCache : public ArtifactStore {
 public:
  /// `mavenLocal` has the folders of Maven's local repository, if the build uses that.
  GradleCache(const Machine& machine, const std::string& userHome, std::vector<std::string> mavenLocal);

  std::string find(const Coordinate& coordinate) const override;
  std::vector<std::string> versionsOf(const Coordinate& coordinate) const override;
  /// Null if the library has only a pom.
  const ModuleMetadata* findMetadata(const Coordinate& coordinate) const;

 private:
  const Machine& machine_;
  std::vector<std::string> folders_;
  LocalRepository mavenLocal_;
  Memo<std::vector<std::string>> filesOfVersion_;
  Memo<std::optional<ModuleMetadata>> metadata_;
};

}  // namespace afv::build
