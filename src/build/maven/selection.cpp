// Reads which tests an execution of Surefire or Failsafe picks, after AbstractSurefireMojo.

#include <fmt/core.h>

#include <algorithm>

#include "build/maven/execution.hpp"
#include "build/maven/module_folders.hpp"
#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

using Aspect = UnknownSetting::Aspect;

/// The source of a file that a parameter names. Nothing if it is not known.
std::optional<std::string> findNamedFile(ExecutionParameters& parameters, const std::string& written, Aspect aspect,
                                         const BuildPlace& place) {
  const std::string path = parameters.module.pathOf(written);
  if (isNetworkPath(path)) {
    parameters.addUnknown(aspect, path + " is on the network, where nothing is read", place);
    return std::nullopt;
  }
  std::optional<std::string> source = findSourceOfCopy(parameters.module, path);
  if (!source) parameters.addUnknown(aspect, path + " is made while the build runs", place);
  return source;
}

/// The patterns in `includesFile` or `excludesFile`.
std::vector<std::string> patternsInFile(ExecutionParameters& parameters, std::string_view element) {
  if (!parameters.isFrom("2.13")) return {};
  const std::string written = parameters.text({element, parameters.propertyFrom("2.19", element)}, Aspect::Classes);
  const BuildPlace place = parameters.placeOf(element);
  const auto path = written.empty() ? std::nullopt : findNamedFile(parameters, written, Aspect::Classes, place);
  if (!path) return {};
  const FileText file = parameters.module.reactor.poms().read(*path);
  if (!file.ok())
    parameters.addUnknown(Aspect::Classes, fmt::format("{} cannot be read: {}", *path, file.problem), place);
  std::vector<std::string> patterns;
  for (const std::string_view line : splitLines(withoutByteOrderMark(file.text)))
    if (!trim(line).starts_with('#')) append(patterns, itemsOf(validUtf8(line)));
  return patterns;
}

/// Returns whether it names single tests, for which Surefire sets the suite files aside.
bool readPatterns(ExecutionParameters& parameters) {
  TestTask& task = parameters.task;
  const bool isFailsafe = task.kind == TestTask::Kind::Failsafe;
  task.includedNames = itemsOf(parameters.text({"test", isFailsafe ? "it.test" : "test"}, Aspect::Classes));
  if (!task.includedNames.empty()) return true;
  task.includes = parameters.list({"includes", parameters.propertyFrom("3.0.0-M6", "includes")}, Aspect::Classes);
  task.excludes = parameters.list({"excludes", parameters.propertyFrom("3.0.0-M6", "excludes")}, Aspect::Classes);
  const size_t stated = task.includes.size() + task.excludes.size();
  append(task.includes, patternsInFile(parameters, "includesFile"));
  append(task.excludes, patternsInFile(parameters, "excludesFile"));
  return parameters.isFrom("3.0.0-M6") && task.includes.size() + task.excludes.size() > stated;
}

void readSuiteFiles(ExecutionParameters& parameters) {
  TestTask& task = parameters.task;
  task.suiteFilesPlace = parameters.placeOf("suiteXmlFiles");
  const ExecutionParameters::Name name{"suiteXmlFiles", parameters.propertyFrom("2.18.1", "suiteXmlFiles")};
  for (const std::string& written : parameters.list(name, Aspect::SuiteFiles))
    if (auto source = findNamedFile(parameters, written, Aspect::SuiteFiles, task.suiteFilesPlace))
      task.suiteFiles.push_back(std::move(*source));
  if (task.suiteFiles.empty()) return;
  if (task.suiteFilesPlace.file.empty()) task.suiteFilesPlace = task.place;
  if (task.testngRunner == TestNgRunner::Direct &&
      !parameters.providerProperty("testnames", Aspect::SuiteFiles).empty())
    parameters.addUnknown(Aspect::SuiteFiles, "the property testnames picks among the suite's tests",
                          parameters.placeOf("properties"));
}

void readFolders(ExecutionParameters& parameters) {
  ModuleReader& module = parameters.module;
  const std::string stated = parameters.text({"testClassesDirectory"}, Aspect::Classes);
  const std::string classes = module.folderAt(stated.empty() ? "${project.build.testOutputDirectory}" : stated);
  parameters.task.classFolders = {classes};
  if (auto sources = findSourceFolders(module, classes))
    parameters.task.sourceFolders = std::move(*sources);
  else
    parameters.addUnknown(Aspect::Classes, "it is not known which sources are compiled into " + classes,
                          parameters.placeOf("testClassesDirectory"));
  for (const std::string& folder : parameters.task.sourceFolders)
    if (const std::string_view open = firstPlaceholder(folder); !open.empty())
      parameters.addUnknown(Aspect::Classes, fmt::format("the property {} in a source folder has no value", open));
  parameters.task.generatesSources = generatesTestSources(module, parameters.task.sourceFolders);
  parameters.task.scansLibraries =
      !parameters.list({"dependenciesToScan", "dependenciesToScan"}, Aspect::Classes).empty();
  if (parameters.task.scansLibraries)
    parameters.addUnknown(Aspect::Classes, "it also runs the tests in some dependencies",
                          parameters.placeOf("dependenciesToScan"));
  if (!module.declares("maven-compiler-plugin")) return;
  const auto doubtFilters = [&](const PluginSetting& configuration) {
    for (const std::string_view element : {"testIncludes", "testExcludes"})
      if (const PluginSetting* list = configuration.child(element); list && !list->children.empty())
        parameters.addUnknown(Aspect::Classes, "the compiler may leave out some test sources", list->place());
  };
  const Plugin& compiler = module.plugin("maven-compiler-plugin");
  std::ranges::for_each(compiler.executions, doubtFilters, &PluginExecution::configuration);
  doubtFilters(compiler.configuration);
}

void readGroups(ExecutionParameters& parameters) {
  TestTask& task = parameters.task;
  task.groups = itemsOf(parameters.text({"groups", "groups"}, Aspect::Groups));
  task.excludedGroups = itemsOf(parameters.text({"excludedGroups", "excludedGroups"}, Aspect::Groups));
  if (!task.groups.empty() || !task.excludedGroups.empty()) {
    task.groupsPlace = parameters.placeOf(task.groups.empty() ? "excludedGroups" : "groups");
    if (task.groupsPlace.file.empty()) task.groupsPlace = task.place;
    if (const BuildPlace place = parameters.placeOf("excludedGroups"); !place.file.empty())
      for (const std::string& group : task.excludedGroups) task.placesOfExcludedGroups[group] = place;
  }
  if (!parameters.providerProperty("methodselectors", Aspect::Groups).empty())
    parameters.addUnknown(Aspect::Groups, "a method selector picks the tests", parameters.placeOf("properties"));
}

void readSkipping(ExecutionParameters& parameters) {
  TestTask& task = parameters.task;
  const bool isFailsafe = task.kind == TestTask::Kind::Failsafe;
  std::vector<ExecutionParameters::Name> switches = {
      {"skip", "maven.test.skip"},
      {"skipTests", isFailsafe && parameters.isFrom("3.6.0-M1") ? "" : "skipTests"},
      {"skipExec", "maven.test.skip.exec"}};
  if (isFailsafe) switches.push_back({"skipITs", "skipITs"});
  for (const ExecutionParameters::Name& name : switches)
    if (parameters.isTrue(name, Aspect::Skipping)) task.isSkipped = true;
  if (task.isSkipped)
    std::erase_if(task.unknowns, [](const auto& unknown) { return unknown.aspect == Aspect::Skipping; });
}

}  // namespace

void readSelection(ExecutionParameters& parameters) {
  TestTask& task = parameters.task;
  readFolders(parameters);
  // From 3.6 on, suite files do no good in any case, and the user should hear of that.
  if (!readPatterns(parameters) || parameters.isFrom("3.6.0-M1")) readSuiteFiles(parameters);
  if (!task.suiteFiles.empty() && task.testngRunner == TestNgRunner::Direct) {
    std::erase_if(task.unknowns, [](const auto& unknown) { return unknown.aspect == Aspect::Classes; });
    task.runsJUnit4 = false;
  }
  readGroups(parameters);
  readSkipping(parameters);
}

}  // namespace afv::build
