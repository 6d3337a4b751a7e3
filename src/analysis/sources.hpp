#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analysis/analyse.hpp"
#include "analysis/focus.hpp"
#include "analysis/suites.hpp"
#include "workspace/walk.hpp"

namespace afv::analysis {

/// A request's paths, told apart and listed, with its suite files loaded.
struct Inputs {
  Inputs(workspace::Workspace& workspace, const Request& request);
  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;

  std::vector<std::string> suitePaths;
  std::vector<std::string> sourcePaths;
  const workspace::Listing& listing;
  Focus focus;
  std::shared_ptr<std::vector<SuiteInput>> suites;
};

/// Reads the modules that the focus touches. Suites and base classes can reach any module, so with them it reads all.
Declarations declareSources(workspace::Workspace& workspace, const Inputs& inputs, std::vector<Diagnostic>& problems);

}  // namespace afv::analysis
