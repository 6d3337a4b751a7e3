#pragma once

#include <string>
#include <vector>

#include "features/editor/open_projects.hpp"
#include "model/span.hpp"

namespace afv::features {

struct ListedFlow {
  std::string className;
  size_t tests = 0;
  std::string path;  ///< Absolute.
  Span nameSpan;
};

struct ListedModule {
  std::string folder;                   ///< From its project's root.
  std::string path;                     ///< The same, absolute.
  std::vector<std::string> suiteFiles;  ///< Absolute, and sorted.
  std::vector<ListedFlow> flows;        ///< Sorted by class name.
};

/// The open modules that have tests or suite files.
std::vector<ListedModule> getFlowList(OpenProjects& projects);

}  // namespace afv::features
