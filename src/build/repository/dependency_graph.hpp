#pragma once

#include <deque>
#include <string>
#include <vector>

#include "build/repository/resolution.hpp"

namespace afv::build {

/// A library or module in the version that won.
struct DependencyNode {
  Coordinate coordinate;  ///< Its version is empty, a range or a placeholder if none was found.
  std::string systemPath;
  std::string moduleFolder;  ///< Empty for a library.
  bool lacksPom = false;
  std::vector<std::string> gaps;  ///< Other reasons why its dependencies are not all known.
  std::vector<size_t> children;   ///< Those that were first reached from here.
};

/// All that a request leads to, from the nearest to the farthest. The first node stands for the request itself.
std::deque<DependencyNode> collectDependencies(const Libraries& libraries, const ResolutionRequest& request);

}  // namespace afv::build
