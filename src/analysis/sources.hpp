#pragma once

#include <memory>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/analyse.hpp"
#include "analysis/focus.hpp"
#include "analysis/suites.hpp"
#include "build/builds.hpp"
#include "lang/resolve/sources.hpp"
#include "support/parallel.hpp"
#include "workspace/walk.hpp"

namespace afv::analysis {

/// The Java files of one folder.
struct SourceFolder {
  std::string_view path;
  const Module* module;  ///< As the workspace has it.
  std::ranges::iota_view<resolve::FileId, resolve::FileId> files;
};

/// What a request reaches: its paths told apart, its suite files loaded, and the files and modules to read.
struct Inputs {
  /// The listeners that jars register are costly to find, so they are left out unless they are asked for.
  Inputs(workspace::Workspace& workspace, const Request& request, bool wantsListenersOfJars);
  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;

  std::vector<std::string> suitePaths;
  std::vector<std::string> sourcePaths;
  bool needsJUnit;  ///< JUnit's rules find no faults, so a check opens no jar for their sake.
  const workspace::Listing& listing;
  Focus focus;
  std::shared_ptr<std::vector<SuiteInput>> suites;
  /// Those of the modules that the focus touches. Suites and base classes can reach any module, so then it is all.
  std::vector<SourceFolder> folders;
  const build::Builds builds;
  /// Those of the folders and the suites, sorted by path. Their build files are read while the sources are.
  Background<std::vector<Module>> modules;
  Background<std::shared_ptr<const TaskSuites>> taskSuites;  ///< The suite files that the modules' tasks name.
};

Declarations declareSources(workspace::Workspace& workspace, const Inputs& inputs, std::vector<Diagnostic>& problems);

}  // namespace afv::analysis
