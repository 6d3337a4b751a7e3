#pragma once

#include <string>
#include <vector>

#include "analysis/analyse.hpp"
#include "cli/options.hpp"
#include "graph/selector.hpp"
#include "render/view.hpp"
#include "workspace/workspace.hpp"

namespace afv::cli {

/// Whether it says that a file was not read in full, so that tests may be missing.
bool tellsOfUnreadInput(const Diagnostic& diagnostic);

/// The sources that a command line names. What it reads stays in memory until the program ends: freeing it would take
/// a good part of a short run.
class Project {
 public:
  /// Throws UserError if a path or the root cannot be opened.
  explicit Project(const Options& options);

  workspace::Workspace& workspace() { return workspace_; }

  /// A request for the paths and version of the command line.
  analysis::Request request(Detail detail) const;

  /// Shows progress on a terminal if it takes long. The result lives as long as the project.
  const Analysis& analyse(const analysis::Request& request);

  /// The analysis narrowed to what `--select` chooses, if it was given.
  const Analysis& narrow(const Analysis& analysis) const;

  /// Prints why files could not be read in full, for commands that leave the sources' other faults to `check`.
  void printUnread(const Analysis& analysis) const;

  /// What the command line's selectors choose. One that matches nothing may be for a file that could not be read, so
  /// those are printed before the UserError.
  graph::Selection select(const Analysis& analysis, graph::Ambiguity ambiguity) const;

  /// A path as the user typed it, as a path from the root. Throws UserError if it cannot be opened.
  std::string pathFromRoot(const std::string& typed) const;

  render::View view(const Analysis& analysis, const TestRunData* run = nullptr) const;

 private:
  Options options_;
  workspace::Workspace& workspace_;
  std::vector<std::string> paths_;
};

}  // namespace afv::cli
