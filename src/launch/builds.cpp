// Finds the Maven module or Gradle project of a class, with its test tasks and the wrapper that starts it.
#include "launch/builds.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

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

std::string gradlePrefixOf(const TestTask& task) {
  if (task.kind != TestTask::Kind::Gradle || task.command.empty()) return {};
  const std::string& path = task.command.back();
  return path.starts_with(':') ? path.substr(0, path.size() - task.name.size()) : ":";
}

/// A Gradle subproject needs no build file of its own, and its tasks then follow those of the module above it.
std::string gradlePrefixOf(const Module& module, const ClassDecl& type) {
  const size_t sources = type.file.find("/src/", module.path == "." ? 0 : module.path.size());
  const std::string sourceSets =
      sources == std::string::npos ? joinPath(module.path, "src") : type.file.substr(0, sources) + "/src";
  const auto isOfClass = [&](const std::string& folder) {
    return isWithin(type.file, folder) || isWithin(folder, sourceSets);
  };
  const TestTask* first = nullptr;
  for (const TestTask& task : module.tasks) {
    if (task.command.empty()) continue;
    if (std::ranges::any_of(task.sourceFolders, isOfClass)) return gradlePrefixOf(task);
    if (!first) first = &task;
  }
  return first ? gradlePrefixOf(*first) : "";
}

Build buildOf(const Module& module, const std::string& gradlePrefix) {
  Build build{.tool = module.tool, .folder = module.path, .topFolder = module.path, .gradlePrefix = gradlePrefix};
  for (const TestTask& declared : module.tasks) {
    if (!declared.profile.empty() || declared.command.empty() || gradlePrefixOf(declared) != gradlePrefix) continue;
    build.topFolder = declared.commandFolder;
    // Nothing else leaves open both whether a task runs and what it starts.
    build.hasOutsideParent |= declared.findUnknown(UnknownSetting::Aspect::Skipping) &&
                              declared.findUnknown(UnknownSetting::Aspect::Framework);
    TestTask& task = build.tasks.emplace_back(declared);
    if (std::exchange(task.isVersionAssumed, false)) task.version.clear();
  }
  if (build.tasks.empty()) {
    build.tasks.push_back(module.tool == BuildTool::Gradle ? TestTask{.kind = TestTask::Kind::Gradle, .name = "test"}
                                                           : TestTask{.name = "default-test", .phase = "test"});
    build.tasks.back().sourceFolders = {module.path};
  }
  for (const TestTask& task : build.tasks) build.filters.emplace_back(task);
  return build;
}

}  // namespace

const Build& BuildFinder::of(const Module& module, const ClassDecl& type) {
  const std::string prefix = module.tool == BuildTool::Gradle ? gradlePrefixOf(module, type) : "";
  const auto [entry, isNew] = builds_.try_emplace({module.path, prefix});
  if (isNew) entry->second = buildOf(module, prefix);
  return entry->second;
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
