#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "analysis/focus.hpp"
#include "frameworks/testng/testng.hpp"
#include "workspace/workspace.hpp"

namespace afv::analysis {

struct SuiteInput {
  std::string path;
  bool isNamed = false;  ///< The user named it. One that was found in a folder gives only diagnostics.
  std::shared_ptr<const testng::Suite> suite;
};

std::vector<SuiteInput> loadNamedSuites(const workspace::Workspace& workspace, std::span<const std::string> paths);

/// Suite files by their paths. One that does not exist is null.
using TaskSuites = std::map<std::string, std::shared_ptr<const testng::Suite>, std::less<>>;

/// Loads the suite files that the modules' tasks name, unless they are `loaded` already.
std::shared_ptr<const TaskSuites> loadTaskSuites(const workspace::Workspace& workspace, std::span<const Module> modules,
                                                 std::span<const SuiteInput> loaded);

/// The suite files among `xmlFiles` that the module holds, but for the `known` ones and those that another includes.
std::vector<SuiteInput> loadSuitesOfModule(const workspace::Workspace& workspace, std::span<const std::string> xmlFiles,
                                           const Module& module, const HashSet<std::string_view>& known);

/// Adds the suite files among `xmlFiles` that the focus holds. One that another includes is checked only as its part,
/// since alone it would lack that one's parameters.
void addSuitesInFolders(const workspace::Workspace& workspace, std::span<const std::string> xmlFiles,
                        const Focus& focus, std::vector<SuiteInput>& suites);

}  // namespace afv::analysis
