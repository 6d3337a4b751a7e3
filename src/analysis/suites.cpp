// Loads the suite files of a request: those that the user named, and those that lie in the named folders.

#include "analysis/suites.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "build/repository/machine.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::analysis {

std::vector<SuiteInput> loadNamedSuites(const workspace::Workspace& workspace, std::span<const std::string> paths) {
  std::vector<SuiteInput> suites;
  for (const std::string& path : paths)
    if (std::ranges::count(suites, path, &SuiteInput::path) == 0)
      suites.push_back({path, true, testng::loadSuite(path, workspace.textSource())});
  return suites;
}

std::shared_ptr<const TaskSuites> loadTaskSuites(const workspace::Workspace& workspace, std::span<const Module> modules,
                                                 std::span<const SuiteInput> loaded) {
  auto suites = std::make_shared<TaskSuites>();
  for (const Module& module : modules)
    for (const TestTask& task : module.tasks)
      for (const std::string& path : task.suiteFiles) suites->try_emplace(path);
  for (const SuiteInput& input : loaded)
    if (const auto named = suites->find(input.path); named != suites->end()) named->second = input.suite;
  for (auto& [path, suite] : *suites)
    if (!suite && (build::isNetworkPath(path) || workspace.files().kindOf(path)))
      suite = testng::loadSuite(path, workspace.textSource());
  return suites;
}

std::vector<SuiteInput> loadSuitesOfModule(const workspace::Workspace& workspace, std::span<const std::string> xmlFiles,
                                           const Module& module, const HashSet<std::string_view>& known) {
  std::vector<std::string> own;
  for (const std::string& path : xmlFiles)
    if (isWithin(path, module.path) && !known.contains(path) && workspace.moduleOf(path).path == module.path)
      own.push_back(path);
  std::vector<SuiteInput> suites;
  addSuitesInFolders(workspace, own, Focus({&module.path, 1}), suites);
  return suites;
}

void addSuitesInFolders(const workspace::Workspace& workspace, std::span<const std::string> xmlFiles,
                        const Focus& focus, std::vector<SuiteInput>& suites) {
  std::vector<SuiteInput> found(xmlFiles.size());
  parallelForSmall(xmlFiles.size(), [&](size_t index) {
    const std::string& path = xmlFiles[index];
    if (focus.holds(path) && workspace::isSuiteFile(workspace.files(), path))
      found[index] = {path, false, testng::loadSuite(path, workspace.textSource())};
  });
  std::erase_if(found, [](const SuiteInput& input) { return !input.suite; });
  // A suite has more files than any that it includes, so it comes before them.
  std::ranges::stable_sort(found, std::greater{},
                           [](const SuiteInput& input) { return testng::filesOf(*input.suite).size(); });
  HashSet<std::string_view> covered;
  const auto cover = [&](const SuiteInput& input) {
    for (const std::string_view file : testng::filesOf(*input.suite)) covered.insert(file);
  };
  std::ranges::for_each(suites, cover);
  for (SuiteInput& input : found)
    if (!covered.contains(input.path)) cover(suites.emplace_back(std::move(input)));
}

}  // namespace afv::analysis
