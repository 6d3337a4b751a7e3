#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "build/repository/artifact_store.hpp"
#include "build/repository/effective_pom.hpp"
#include "build/repository/maven_session.hpp"
#include "build/repository/memo.hpp"

namespace afv::build {

/// What following a library's dependencies needs of its pom.
struct LibraryFacts {
  const std::vector<Dependency>* dependencies = nullptr;  ///< Null without a usable pom, and if it has moved.
  std::optional<Coordinate> movedTo;                      ///< Only its group, name and version count.
  bool lacksPom = false;
  std::vector<std::string> gaps;  ///< Other reasons why its dependencies are not all known.
};

/// The libraries in a store. It reads each pom once and looks for each file once, for all modules. Any thread may ask.
/// The store and the session must outlive it.
class Libraries {
 public:
  Libraries(const ArtifactStore& store, const MavenSession& session) : store_(store), session_(session) {}

  const Machine& machine() const { return *session_.machine; }
  /// The absolute path of a jar or other file; empty if it is not downloaded.
  const std::string& findFile(const Coordinate& coordinate) const;
  /// Null if it is not downloaded. It may have a problem.
  const PomFile* findPomFile(const Coordinate& coordinate, PomFile::Use use) const;
  /// Null if it is not downloaded, or is damaged.
  const EffectivePom* findPom(const Coordinate& coordinate) const;
  const LibraryFacts& factsOf(const Coordinate& coordinate) const;
  /// The highest downloaded version that lies in all the ranges; empty if there is none.
  std::string highestVersion(const Coordinate& coordinate, const std::vector<std::string>& ranges) const;
  /// Adds the parent with that coordinate to a lineage, and all its parents.
  void addParents(PomLineage& lineage, Coordinate parent, PomFile::Use use) const;

 private:
  const ArtifactStore& store_;
  const MavenSession& session_;
  Memo<std::string> paths_;
  Memo<std::vector<std::string>> versions_;
  Memo<std::unique_ptr<PomFile>> filesOfLibraries_;
  Memo<std::unique_ptr<PomFile>> filesOfModules_;
  Memo<std::unique_ptr<EffectivePom>> poms_;
  Memo<LibraryFacts> facts_;
};

}  // namespace afv::build
