#pragma once

#include <string>
#include <vector>

#include "features/flows.hpp"
#include "features/project.hpp"

namespace afv::features {

/// Where the steps of a run are to be taken from.
struct RunPlace {
  Target target;
  std::string module;     ///< Its folder, from the root; empty for that of the target's first path.
  std::string suiteFile;  ///< From the root; if it is empty, the target's first path may still be one.
  bool isAlone = false;   ///< No suite or filter of the build is to count.
  std::vector<std::string>
      selectors;  ///< If the run will take just these, modules that they do not touch may go unread.
};

/// A suite file if one was named, and otherwise a whole module, since what a step needs may lie anywhere in it.
struct RunSources {
  RunPlace place;   ///< With its module and suite file filled in.
  Flows flows;      ///< As `show` draws them.
  Analysis ofRuns;  ///< As launch::Choice describes it.
};

/// Throws ExplainedError if there are no tests.
RunSources getRunSources(Project& project, RunPlace place);

/// For a target of whole modules.
RunSources sourcesOfModules(Project& project, Target modules, RunPlace place = {});

}  // namespace afv::features
