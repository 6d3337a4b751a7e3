#pragma once

#include <string>
#include <string_view>

#include "launch/plan.hpp"
#include "workspace/workspace.hpp"

namespace afv::launch {

/// Gives planning what it needs of this machine. The files that commands need go into a private temporary folder,
/// which is removed with it.
class LocalMachine {
 public:
  LocalMachine() = default;
  LocalMachine(const LocalMachine&) = delete;
  LocalMachine& operator=(const LocalMachine&) = delete;
  ~LocalMachine();

  /// It may be used while this object and the workspace live.
  PlanningInputs inputs(const workspace::Workspace& workspace);

  /// Leaves the files in place, for commands that someone else will run.
  void keepFiles() { folder_.clear(); }

 private:
  std::string store(std::string_view name, std::string_view bytes);

  std::string folder_;  ///< Empty until a file is stored.
};

}  // namespace afv::launch
