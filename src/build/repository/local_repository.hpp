#pragma once

#include <string>
#include <vector>

#include "build/repository/artifact_store.hpp"
#include "build/repository/machine.hpp"

namespace afv::build {

/// Maven's local repository. The machine must outlive it.
class LocalRepository : public ArtifactStore {
 public:
  /// The folders are absolute, and are searched in their order.
  LocalRepository(const Machine& machine, std::vector<std::string> folders)
      : machine_(machine), folders_(std::move(folders)) {}

  std::string find(const Coordinate& coordinate) const override;
  std::vector<std::string> versionsOf(const Coordinate& coordinate) const override;

 private:
  const Machine& machine_;
  std::vector<std::string> folders_;
};

}  // namespace afv::build
