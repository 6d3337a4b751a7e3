#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "build/repository/machine.hpp"
#include "model/analysis.hpp"
#include "model/wanted_sources.hpp"
#include "workspace/workspace.hpp"

namespace afv::analysis {

/// Which scopes a request is answered with.
enum class Subject : uint8_t {
  /// One for all tests of each module and framework. Those that no declared run has are marked.
  Sources,
  /// Those of the tasks that run under the user's build arguments. Tests of a named file that they leave out follow in
  /// a scope of their own. A module without a build is taken whole.
  Build,
  /// As `Sources`, and also the scopes that the tasks have under `Build`. Scope::task tells them apart.
  SourcesAndTasks,
  /// As `Sources`, with Analysis::runs, and with the diagnostics of every task, profile and suite file.
  DeclaredRuns,
  /// As `DeclaredRuns`, with Analysis::scopesOfRuns.
  ScopesOfRuns,
};

constexpr bool hasDeclaredRuns(Subject subject) {
  return subject == Subject::DeclaredRuns || subject == Subject::ScopesOfRuns;
}

struct Request {
  /// Java files, folders and suite files, relative to the root. The scopes hold the classes in them, and as context
  /// what those need. A file of base classes stands for the classes that inherit from it.
  std::vector<std::string> paths = {"."};
  std::string testngVersion;  ///< Overrides the version that the build states.
  Detail detail = Detail::Flows;
  Subject subject = Subject::Sources;
  std::vector<std::string> buildArguments;  ///< As the user would give them to Maven or Gradle.
  /// As the lines of a `.gitignore`. Names still lead into those files, but their tests and findings are not asked for,
  /// unless one of `paths` lies there.
  std::vector<std::string> leftOutPaths;
  /// Those of `paths` whose concrete classes count as base classes too, as abstract ones always do.
  std::vector<std::string> baseFiles;
  std::optional<build::Machine> machine;  ///< Stands in for this machine, with its settings and downloaded libraries.
};

/// Reads the sources, applies each framework's rules, and assigns the layers. A file that is missing, damaged or past
/// a limit becomes a diagnostic, and so does finding no tests (`no-tests`). Throws UserError for a bad version.
Analysis analyse(workspace::Workspace& workspace, const Request& request);

WantedSources wantedSources(workspace::Workspace& workspace, const Request& request);

/// Analyses declarations that a host has resolved, with the problems it found in their files. Only build and suite
/// files are read.
Analysis analyse(workspace::Workspace& workspace, const Request& request,
                 std::shared_ptr<const Declarations> declarations, std::vector<Diagnostic> problems = {});

}  // namespace afv::analysis
