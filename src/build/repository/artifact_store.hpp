#pragma once

#include <string>
#include <vector>

#include "build/repository/coordinate.hpp"

namespace afv::build {

/// Where a build tool keeps what it has downloaded. Any thread may ask.
class ArtifactStore {
 public:
  virtual ~ArtifactStore() = default;

  /// The absolute path of a pom, a jar or another file; empty if it is not downloaded.
  virtual std::string find(const Coordinate& coordinate) const = 0;
  /// The versions of which something is here, in any order.
  virtual std::vector<std::string> versionsOf(const Coordinate& coordinate) const = 0;
};

/// False if a part is empty or could lead out of a store's folder.
bool isSafeAsPath(const Coordinate& coordinate);

}  // namespace afv::build
