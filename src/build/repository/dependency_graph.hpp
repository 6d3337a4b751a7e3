#pragma once

#include <forward_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "build/repository/resolution.hpp"

namespace afv::build {

/// A library or module in the version that won.
struct DependencyNode {
  static constexpr size_t noParent = -1;

  const Coordinate* coordinate = nullptr;  ///< Its version is empty, a range or a placeholder if none was found.
  size_t parent = noParent;                ///< The node from which it was first reached.
  std::string systemPath;
  std::string_view moduleFolder;  ///< Empty for a library.
  bool lacksPom = false;
  std::span<const std::string> gaps;  ///< Other reasons why its dependencies are not all known.
};

/// All that a request leads to. It points into the libraries and into what the request refers to.
struct DependencyGraph {
  std::vector<DependencyNode> nodes;       ///< From the nearest to the farthest.
  std::forward_list<Dependency> adjusted;  ///< Those that got another version or name than they were written with.
};

DependencyGraph collectDependencies(const Libraries& libraries, const ResolutionRequest& request);

}  // namespace afv::build
