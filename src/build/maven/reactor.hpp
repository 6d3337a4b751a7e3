#pragma once

#include <optional>
#include <string>
#include <vector>

#include "build/maven/project_poms.hpp"
#include "build/repository/libraries.hpp"
#include "build/repository/resolution.hpp"

namespace afv::build {

/// The modules that Maven builds together when it starts at one pom. Any thread may ask.
class Reactor {
 public:
  /// The poms and the libraries must outlive it.
  Reactor(const ProjectPoms& poms, const std::string& topPath, MavenSession session, const Libraries& libraries)
      : poms_(poms), top_(poms.load(topPath)), session_(std::move(session)), libraries_(libraries) {}

  const ProjectPoms& poms() const { return poms_; }
  const MavenSession& session() const { return session_; }
  const Libraries& libraries() const { return libraries_; }

  /// A usable pom under the user's arguments, and with more profiles turned on if some are named, as `a,b`.
  const EffectivePom& effectivePomOf(const PomFile& file, const std::string& profile = {}) const;
  /// The other modules of its own group that a module certainly depends on.
  const std::vector<const EffectivePom*>& modulesNeededBy(const EffectivePom& module) const;
  /// What resolves the libraries of a module's tests.
  ResolutionRequest requestFor(const EffectivePom& module) const;
  /// How to start Maven in a folder: by its wrapper if it has one.
  std::string programIn(const std::string& folder) const;

 private:
  PomLineage lineageOf(const PomFile& file) const;
  const PomFile* findParentInProject(const PomFile& child) const;
  const std::vector<const PomFile*>& modulesNamed(const std::string& name) const;
  const EffectivePom* findModule(const Coordinate& coordinate) const;

  const ProjectPoms& poms_;
  const PomFile& top_;
  MavenSession session_;
  const Libraries& libraries_;
  Memo<std::optional<EffectivePom>> effectivePoms_;
  Memo<PomLineage> lineages_;
  Memo<std::vector<const EffectivePom*>> neededModules_;
  Memo<std::string> programs_;
  Lazy<HashMap<std::string, std::vector<const PomFile*>>> modulesByName_;
};

/// Why a module may have dependencies, or versions of them, that are not known.
std::vector<std::string> dependencyGapsOf(const EffectivePom& module);

}  // namespace afv::build
