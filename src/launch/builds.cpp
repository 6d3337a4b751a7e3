// Finds the Maven module or Gradle project of a class, with its test tasks and the wrapper that starts it.
#include "launch/builds.hpp"

#include <algorithm>
#include <iterator>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

/// The folder and those above it, up to the root.
std::vector<std::string> foldersUpFrom(std::string_view folder) {
  std::vector<std::string> folders = {std::string(folder)};
  while (folders.back() != "." && !folders.back().empty()) folders.emplace_back(folderOf(folders.back()));
  return folders;
}

std::vector<std::string> programOf(const Build& build, const PlanningInputs& inputs) {
  const bool isMaven = build.tool == BuildTool::Maven;
  std::string wrapper = isMaven ? "mvnw" : "gradlew";
  if (inputs.isWindows) wrapper += isMaven ? ".cmd" : ".bat";
  for (const std::string& folder : foldersUpFrom(build.folder)) {
    const std::string path = joinPath(folder, wrapper);
    if (!inputs.read(path).ok()) continue;
    std::string program =
        relativePath(toNativePath(joinPath(inputs.root, path)), toNativePath(joinPath(inputs.root, build.topFolder)));
    if (!program.starts_with("../")) program.insert(0, "./");
    if (inputs.isWindows) std::ranges::replace(program, '/', '\\');
    // A script that was committed on Windows often lacks the right to be executed.
    if (!inputs.isWindows && !inputs.isExecutable(path)) return {"sh", program};
    return {program};
  }
  return {isMaven ? "mvn" : "gradle"};
}

}  // namespace

BuildFinder::BuildFinder(const PlanningInputs& inputs)
    : maven_(inputs.read, inputs.buildArguments, {}), gradle_(inputs.read, {}, {}) {}

const Build& BuildFinder::of(const Module& module, const ClassDecl& type) {
  // A Gradle subproject needs no build file of its own, and is then part of the module above it.
  const size_t sources = type.file.find("/src/", module.path == "." ? 0 : module.path.size());
  if (module.tool == BuildTool::Gradle && sources != std::string::npos) {
    const Build& own = load(module.tool, type.file.substr(0, sources));
    if (own.isIncluded) return own;
  }
  return load(module.tool, module.path);
}

const Build& BuildFinder::load(BuildTool tool, const std::string& folder) {
  const auto [entry, isNew] = builds_.try_emplace(folder, Build{.tool = tool, .folder = folder, .topFolder = folder});
  Build& build = entry->second;
  if (!isNew) return build;
  if (tool == BuildTool::Gradle) {
    const build::GradleModule& project = gradle_.moduleOf(folder);
    build.topFolder = project.buildFolder;
    build.gradlePath = project.path;
    build.isIncluded = project.isIncluded;
    std::ranges::copy_if(project.tasks, std::back_inserter(build.tasks),
                         [](const TestTask& task) { return !task.name.empty(); });
    if (build.tasks.empty()) build.tasks.push_back({.kind = TestTask::Kind::Gradle, .name = "test"});
  } else {
    const build::MavenModule& module = maven_.moduleOf(joinPath(folder, "pom.xml"));
    build.topFolder = module.topFolder;
    build.hasOutsideParent = module.lacksParent;
    for (TestTask task : module.tasks) {
      if (task.isVersionAssumed) task.version.clear();
      if (task.profile.empty()) build.tasks.push_back(std::move(task));
    }
  }
  if (build.tasks.empty()) build.tasks.push_back({.name = "default-test", .phase = "test"});
  return build;
}

ProgramCall startOfCall(const Build& build, const PlanningInputs& inputs, const std::vector<std::string>& goals) {
  ProgramCall call{build.topFolder, programOf(build, inputs)};
  if (std::ranges::count(inputs.buildArguments, "clean") > 0) call.arguments.emplace_back("clean");
  call.arguments.insert(call.arguments.end(), goals.begin(), goals.end());
  return call;
}

size_t longestFilter(const PlanningInputs& inputs) {
  // cmd.exe ends a line at 8,191 characters, and the build's script adds its own. Linux ends an argument at 128 KiB.
  return inputs.isWindows ? 4000 : 100000;
}

}  // namespace afv::launch
