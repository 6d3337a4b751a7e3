#pragma once

#include <memory>
#include <string>
#include <vector>

#include "features/editor/open_projects.hpp"
#include "features/project.hpp"

namespace afv::features {

/// A Target as an editor names it, before its project is known.
struct EditorTarget {
  std::vector<std::string> paths;  ///< Absolute; at least one.
  std::shared_ptr<const Declarations> declarations;
  std::vector<Diagnostic> problems;
};

struct OpenTarget {
  Project& project;
  Target target;
};

/// Leaves out paths that do not exist. Throws UserError if none does, a path cannot be opened, or the paths lie in
/// several projects.
OpenTarget openTarget(OpenProjects& projects, const EditorTarget& named);

/// The globs as seen from the root. They are written from the target's workspace folder, if it has one.
std::vector<std::string> globsFromRoot(OpenProjects& projects, const EditorTarget& named,
                                       std::vector<std::string> globs);

}  // namespace afv::features
