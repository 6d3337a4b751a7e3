#pragma once

// An edit is checked twice: at once within its module, and then, on another thread, with all else that is open.

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "features/editor/open_projects.hpp"
#include "model/analysis.hpp"

namespace afv::features {

/// For the path of a file with base classes, that of the nearest concrete class which inherits from one. The rules
/// speak only of classes that run, so a base class is seen through it.
using NearestSubclasses = std::map<std::string, std::string, std::less<>>;

/// By path. The paths of their notes are absolute too.
using DiagnosticsByPath = std::map<std::string, std::vector<Diagnostic>, std::less<>>;

struct WholeCheck {
  DiagnosticsByPath diagnostics;
  NearestSubclasses subclasses;
  std::map<const Project*, std::shared_ptr<const Declarations>> declarations;
};

/// What `check` finds in all projects.
WholeCheck checkProjects(OpenProjects& projects);

/// The module of a Java file and that of its nearest subclass. It is empty for a file that `check` leaves out.
Analysis analyseAround(Project& project, const std::string& path, const NearestSubclasses& subclasses, Detail detail);

/// What of `check`'s findings in a Java file those modules show.
std::vector<Diagnostic> checkFile(OpenProjects& projects, const std::string& path, const NearestSubclasses& subclasses);

}  // namespace afv::features
