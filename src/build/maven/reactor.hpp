#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "build/maven/plugins.hpp"
#include "build/maven/project_poms.hpp"
#include "build/repository/dependency_graph.hpp"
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

  void readAllPoms() const { moduleIndex(); }
  /// A usable pom under the user's arguments, and with more profiles turned on if some are named, as `a,b`.
  const EffectivePom& effectivePomOf(const PomFile& file, const std::string& profile = {}) const;
  const Plugin& pluginOf(const EffectivePom& module, std::string_view name) const { return plugins_.of(module, name); }
  /// The other modules of its own group that a module certainly depends on.
  const std::vector<const EffectivePom*>& modulesNeededBy(const EffectivePom& module) const;
  /// All that some of a module's dependencies lead to. They must outlive the result.
  DependencyGraph follow(const EffectivePom& module, std::span<const Dependency> dependencies) const;
  /// These two are about the libraries of a module's tests.
  const DependencyGraph& graphOf(const EffectivePom& module) const;
  ClassPath classPathOf(const EffectivePom& module) const;
  /// How to start Maven in a folder: by its wrapper if it has one.
  std::string programIn(const std::string& folder) const;

 private:
  using ModuleFiles = std::vector<const PomFile*>;
  struct ModuleIndex {
    HashMap<std::string_view, ModuleFiles> byName;
    ModuleFiles withComputedName;
  };

  PomLineage lineageOf(const PomFile& file) const;
  const PomFile* findParentInProject(const PomFile& child) const;
  const ModuleIndex& moduleIndex() const;
  std::span<const PomFile* const> modulesNamed(std::string_view name) const;
  const EffectivePom* findModule(const Coordinate& coordinate) const;

  const ProjectPoms& poms_;
  const PomFile& top_;
  MavenSession session_;
  const Libraries& libraries_;
  Memo<std::optional<EffectivePom>> effectivePoms_;
  Memo<PomLineage> lineages_;
  MergedPlugins plugins_;
  Memo<std::vector<const EffectivePom*>> neededModules_;
  Memo<DependencyGraph> graphs_;
  Memo<std::string> programs_;
  Once<ModuleIndex> moduleIndex_;
};

}  // namespace afv::build
