#include "build/builds.hpp"
#include "build/group_lists.hpp"
#include "build/repository_machine.hpp"
#include "fuzz/fuzzing.hpp"
#include "render/terminal/suites.hpp"
#include "workspace/memory_tree.hpp"

namespace afv::test {
namespace {

void readBuildFiles(const MadeUpMachine& made, const workspace::MemoryTree& project) {
  const build::Builds builds(made.source(), {}, made.machine);
  std::vector<build::BuildText> withGroups;
  for (const auto& [path, text] : project.texts) {
    if (build::mayListGroups(path)) withGroups.push_back({path, text});
    const bool isPom = fileNameOf(path) == "pom.xml";
    if (!isPom && !fileNameOf(path).starts_with("build.gradle")) continue;
    Module module{
        .path = joinPath(".", folderOf(path)), .tool = isPom ? BuildTool::Maven : BuildTool::Gradle, .buildFile = path};
    builds.describe(module);
    builds.classPathOf(module);
    if (!isValidUtf8(module.testngVersion + join(module.suiteFiles, " "))) std::abort();
  }
  build::findGroupLists(withGroups);
}

void applyToTests(const MadeUpMachine& made, const std::shared_ptr<workspace::MemoryTree>& project) {
  for (const auto& [path, text] : filesIn(fuzzedProject)) project->texts[joinPath("shop/src/test/java", path)] = text;
  workspace::Workspace workspace(made.machine.root, project);
  const Analysis analysis =
      analysis::analyse(workspace, {.subject = analysis::Subject::DeclaredRuns, .machine = made.machine});
  const render::View view{.analysis = analysis, .readSource = workspace.textSource()};
  if (!isValidUtf8(render::suitesText(view, {}, {}) + render::checkText(view, {}))) std::abort();
}

}  // namespace

// The input is several files, each after a line `//- path`. Those in /home are the user's settings and libraries.
void fuzz(std::string_view input) {
  const MadeUpMachine made;
  const auto project = std::make_shared<workspace::MemoryTree>();
  for (const auto& [written, text] : filesIn(input)) {
    const std::string path = made.machine.absolutePath(written);
    // No disk has such a name, or a file with others below it.
    const auto isAbove = [&](const auto& file) { return isWithin(path, file.first); };
    if (contains(path, {"\0", 1}) || made.disk->exists(path) || std::ranges::any_of(made.disk->files, isAbove))
      continue;
    made.disk->files[path] = text;
    if (path.starts_with("/work/")) project->texts[path.substr(made.machine.root.size() + 1)] = text;
  }
  // A whole analysis costs far more than reading the build.
  constexpr size_t analysesOneIn = 5;
  if (input.size() % analysesOneIn == 0)
    applyToTests(made, project);
  else
    readBuildFiles(made, *project);
}

}  // namespace afv::test
