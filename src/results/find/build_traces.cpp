// Reads the times of the files that a build leaves, and of those that it reads.

#include "results/find/build_traces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "support/files.hpp"
#include "support/paths.hpp"

namespace afv::results {
namespace {

void noteChange(const std::string& root, std::string path, BuildTraces& traces) {
  const int64_t modifiedMs = modifiedMsOf(root + '/' + path);
  if (modifiedMs > traces.lastChange.facts.modifiedMs)
    traces.lastChange = {.path = std::move(path), .facts = {.modifiedMs = modifiedMs}};
}

/// A folder's own time tells that a source was deleted from it.
void noteChangesBelow(const std::string& root, const std::string& folder, BuildTraces& traces) {
  constexpr auto endings = std::to_array<std::string_view>({".java", ".kt", ".groovy", ".scala"});
  listFolder(root + '/' + folder, [&](std::string_view name, EntryKind kind) {
    if (kind == EntryKind::Folder && name != "resources" && name != "node_modules") {
      noteChangesBelow(root, fmt::format("{}/{}", folder, name), traces);
    } else if (std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); })) {
      noteChange(root, fmt::format("{}/{}", folder, name), traces);
    }
  });
  noteChange(root, folder, traces);
}

void readMavenTraces(const std::string& target, BuildTraces& traces) {
  for (const char* goal : {"compile/default-compile", "testCompile/default-testCompile"})
    for (const char* list : {"inputFiles", "createdFiles"})
      traces.compiledMs =
          std::max(traces.compiledMs,
                   modifiedMsOf(fmt::format("{}/maven-status/maven-compiler-plugin/{}/{}.lst", target, goal, list)));
  traces.isBuiltHere = traces.compiledMs > 0;
  if (!traces.isBuiltHere) return;
  listFolder(target, [&](std::string_view name, EntryKind) {
    if (name.ends_with(".jar") || name.ends_with(".war"))
      traces.isPackaged = traces.isPackaged || modifiedMsOf(fmt::format("{}/{}", target, name)) >= traces.compiledMs;
  });
}

}  // namespace

BuildTraces tracesOf(const std::string& root, const Module& module) {
  BuildTraces traces;
  const std::string folder = root + '/' + module.path;
  if (module.tool == BuildTool::Maven) readMavenTraces(folder + "/target", traces);
  if (module.tool == BuildTool::Gradle) traces.isBuiltHere = modifiedMsOf(folder + "/build/classes") > 0;
  if (!traces.isBuiltHere) {
    // An edit or a pull may renew the build file, but hardly the folder `src` too.
    if (!module.buildFile.empty())
      traces.checkedOutMs = std::min(modifiedMsOf(root + '/' + module.buildFile), modifiedMsOf(folder + "/src"));
    return traces;
  }
  if (!module.buildFile.empty()) noteChange(root, module.buildFile, traces);
  // Gradle leaves no sign of a compile error, and Maven's is that a module's reports are older than its compilation.
  if (module.tool == BuildTool::Gradle || modifiedMsOf(folder + "/target/test-classes") == 0)
    noteChangesBelow(root, joinPath(module.path, "src"), traces);
  return traces;
}

}  // namespace afv::results
