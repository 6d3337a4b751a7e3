// Finds the Maven module or Gradle project of a class, with its test tasks and the wrapper that starts it.
#include "launch/builds.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "build/gradle/tasks.hpp"
#include "build/maven/surefire.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

/// The value of the option at `index`, written as `-Px`, `-P x`, `--long x` or `--long=x`.
std::optional<std::string> optionValue(const std::vector<std::string>& arguments, size_t index,
                                       std::string_view shortName, const std::string& longName) {
  const std::string& argument = arguments[index];
  if (argument == shortName || argument == longName) return index + 1 < arguments.size() ? arguments[index + 1] : "";
  if (argument.starts_with(longName + '=')) return argument.substr(longName.size() + 1);
  if (argument.starts_with(shortName)) return argument.substr(shortName.size());
  return std::nullopt;
}

/// The folder and those above it, up to the root.
std::vector<std::string> foldersUpFrom(std::string_view folder) {
  std::vector<std::string> folders = {std::string(folder)};
  while (folders.back() != "." && !folders.back().empty()) folders.emplace_back(folderOf(folders.back()));
  return folders;
}

bool aggregates(build::Poms& poms, const std::string& top, const std::string& wanted) {
  std::set<std::string> seen = {top};
  for (std::vector<std::string> open = {top}; !open.empty() && !seen.contains(wanted);) {
    const build::Pom* pom = poms.load(open.back());
    open.pop_back();
    if (!pom) continue;
    for (const std::string& module : pom->modules())
      if (seen.insert(module).second) open.push_back(module);
  }
  return seen.contains(wanted);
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

build::MavenOptions mavenOptionsOf(const std::vector<std::string>& arguments) {
  build::MavenOptions options;
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (const auto profiles = optionValue(arguments, index, "-P", "--activate-profiles")) {
      for (const std::string_view profile : split(*profiles, ','))
        options.profiles.emplace_back(profile.substr(profile.starts_with('+') || profile.starts_with('?') ? 1 : 0));
    } else if (const auto definition = optionValue(arguments, index, "-D", "--define")) {
      const size_t equals = definition->find('=');
      options.properties[definition->substr(0, equals)] =
          equals == std::string::npos ? "true" : definition->substr(equals + 1);
    }
  }
  return options;
}

Builds::Builds(const PlanningInputs& inputs)
    : poms_(inputs.read, mavenOptionsOf(inputs.buildArguments)), scripts_(inputs.read) {}

const Build& Builds::of(const Module& module, const ClassDecl& type) {
  // A Gradle subproject needs no build file of its own, and is then part of the module above it.
  const size_t sources = type.file.find("/src/", module.path == "." ? 0 : module.path.size());
  if (module.tool == BuildTool::Gradle && sources != std::string::npos) {
    const Build& own = load(module.tool, type.file.substr(0, sources));
    if (own.isIncluded) return own;
  }
  return load(module.tool, module.path);
}

const Build& Builds::load(BuildTool tool, const std::string& folder) {
  const auto [entry, isNew] = builds_.try_emplace(folder, Build{.tool = tool, .folder = folder, .topFolder = folder});
  Build& build = entry->second;
  if (!isNew) return build;
  if (tool == BuildTool::Gradle) {
    const build::GradleProject project = scripts_.load(folder);
    build.topFolder = project.buildFolder;
    build.gradlePath = project.path;
    build.isIncluded = project.isIncluded;
    build.tasks = testTasksOf(project);
  } else if (const build::Pom* pom = poms_.load(joinPath(folder, "pom.xml"))) {
    build.topFolder = reactorOf(folder);
    build.tasks = testTasksOf(*pom);
    while (pom->parent) pom = pom->parent;
    build.hasOutsideParent = !pom->project.child("parent").empty();
  }
  if (build.tasks.empty()) build.tasks.push_back({.name = "default-test", .phase = "test"});
  return build;
}

std::string Builds::reactorOf(const std::string& folder) {
  std::string reactor = folder;
  for (const std::string& above : foldersUpFrom(folder))
    if (aggregates(poms_, joinPath(above, "pom.xml"), joinPath(folder, "pom.xml"))) reactor = above;
  return reactor;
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
