// Decides where to look for tests. Most Java files are a product's main code, which cannot use a test framework that
// the build gives only to the tests. Those files are read only when a name leads to them.

#include "analysis/searched_files.hpp"

#include <algorithm>
#include <ranges>

#include "analysis/modules.hpp"
#include "analysis/other_languages.hpp"
#include "lang/resolve/library_subclasses.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "workspace/java_files.hpp"

namespace afv::analysis {
namespace {

using resolve::FileId;

bool isInMainCode(std::string_view path, const Module& module) {
  if (module.path != ".") path.remove_prefix(std::min(path.size(), module.path.size() + 1));
  return isWithin(path, "src/main");
}

/// What a first look at the files tells. It takes all but the main code, and of that the files named like tests.
struct FirstLook {
  HashSet<const Module*> withTestsOutsideMain;
  HashSet<const Module*> withTestsInMain;
};

FirstLook takeFirstLook(workspace::JavaFiles& files, std::span<const SourceFolder> folders) {
  std::vector<std::pair<FileId, const SourceFolder*>> likely;
  for (const SourceFolder& folder : folders) {
    const bool isMain = isInMainCode(folder.path, *folder.module);
    for (const FileId file : folder.files)
      if (!isMain || resolve::isNamedLikeTest(stemOf(files.path(file)))) likely.emplace_back(file, &folder);
  }
  parallelForSmall(likely.size(), [&](size_t index) { files.outline(likely[index].first); });
  FirstLook look;
  for (const auto& [file, folder] : likely) {
    if (!files.outline(file).isMarked) continue;
    if (isInMainCode(folder->path, *folder->module))
      look.withTestsInMain.insert(folder->module);
    else
      look.withTestsOutsideMain.insert(folder->module);
  }
  return look;
}

const Module& described(const Module& module, const Inputs& inputs) {
  return *std::ranges::lower_bound(inputs.modules.get(), module.path, {}, &Module::path);
}

/// Some IDEs run tests in `src/main` although the build cannot compile them, so any sign of those counts too.
HashSet<const Module*> modulesWithoutTestsInMain(workspace::Workspace& workspace, const Inputs& inputs) {
  FirstLook look = takeFirstLook(workspace.javaFiles(), inputs.folders);
  if (look.withTestsOutsideMain.empty()) return {};
  for (const std::string& path : inputs.sourcePaths)
    if (const Module& module = workspace.moduleOf(path); isInMainCode(path, module))
      look.withTestsInMain.insert(&module);
  std::vector<const Module*> modules;
  for (const SourceFolder& folder : inputs.folders)
    if (isInMainCode(folder.path, *folder.module) && !look.withTestsInMain.contains(folder.module))
      modules.push_back(folder.module);
  dropRepeats(modules);
  parallelFor(modules.size(), [&](size_t index) {
    const bool hasTests = look.withTestsOutsideMain.contains(modules[index]);
    if (!inputs.builds.keepsFrameworksToTests(described(*modules[index], inputs), hasTests)) modules[index] = nullptr;
  });
  return {modules.begin(), modules.end()};
}

}  // namespace

resolve::SearchedFiles chooseSearchedFiles(workspace::Workspace& workspace, const Inputs& inputs) {
  const workspace::JavaFiles& files = workspace.javaFiles();
  const HashSet<const Module*> withoutTestsInMain = modulesWithoutTestsInMain(workspace, inputs);
  resolve::SearchedFiles searched;
  size_t reached = 0;
  for (const SourceFolder& folder : inputs.folders) {
    reached += folder.files.size();
    if (withoutTestsInMain.contains(folder.module) && isInMainCode(folder.path, *folder.module)) continue;
    const bool isOfTests = isInTestFolder(files.path(folder.files.front()), described(*folder.module, inputs));
    std::ranges::copy(folder.files, std::back_inserter(isOfTests ? searched.inTestFolders : searched.elsewhere));
  }
  searched.areAllWithTests = reached == files.size();
  return searched;
}

}  // namespace afv::analysis
