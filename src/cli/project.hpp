#pragma once

#include "analysis/analyse.hpp"
#include "cli/options.hpp"
#include "render/view.hpp"
#include "workspace/workspace.hpp"

namespace afv::cli {

/// The sources that a command line names.
class Project {
 public:
  /// Throws UserError if a path or the root cannot be opened.
  explicit Project(const Options& options);

  workspace::Workspace& workspace() { return workspace_; }

  /// A request for the paths and version of the command line.
  analysis::Request request(Detail detail) const;

  /// Shows progress on a terminal if it takes long. The result lives as long as the project.
  const Analysis& analyse(const analysis::Request& request);

  render::View view(const Analysis& analysis, const TestRunData* run = nullptr) const;

 private:
  workspace::Workspace workspace_;
};

}  // namespace afv::cli
