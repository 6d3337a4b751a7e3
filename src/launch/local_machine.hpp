#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "launch/plan.hpp"
#include "workspace/workspace.hpp"

namespace afv::launch {

/// Gives planning what it needs of this machine. The files that commands need go into private temporary folders,
/// which are removed with it.
class LocalMachine {
 public:
  LocalMachine(const workspace::Workspace& workspace, SuiteAnalyser analyseSuites);
  LocalMachine(const LocalMachine&) = delete;
  LocalMachine& operator=(const LocalMachine&) = delete;
  ~LocalMachine();

  /// It may be used while this object lives.
  PlanningInputs inputs(std::vector<std::string> buildArguments = {});

  /// Leaves the files in place, for commands that someone else will run.
  void keepFiles() { folders_.clear(); }

 private:
  std::string store(std::string_view name, std::string_view text);

  const workspace::Workspace& workspace_;
  SuiteAnalyser analyseSuites_;
  std::vector<std::filesystem::path> folders_;
};

}  // namespace afv::launch
