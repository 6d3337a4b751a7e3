#include "analysis/sources.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "java/declare.hpp"
#include "junit/junit.hpp"
#include "support/paths.hpp"
#include "workspace/java_files.hpp"

namespace afv::analysis {
namespace {

// No file can use a framework's annotations without spelling its package.
constexpr std::array<std::string_view, 2> frameworkWords = {"testng", "junit"};

bool declaresBaseClass(workspace::JavaFiles& files, std::string_view path) {
  const std::optional<java::FileId> file = files.find(path);
  return file && std::ranges::any_of(files.syntax(*file).types,
                                     [](const java::TypeSyntax& type) { return type.modifiers.isAbstract; });
}

std::vector<java::FileId> filesOfTouchedModules(workspace::Workspace& workspace, const Focus& focus) {
  const workspace::JavaFiles& files = workspace.javaFiles();
  std::vector<const Module*> modules(files.size());
  HashSet<const Module*> touched;
  for (java::FileId file = 0; file < files.size(); ++file) {
    const bool isBesideLast = file > 0 && folderOf(files.path(file)) == folderOf(files.path(file - 1));
    modules[file] = isBesideLast ? modules[file - 1] : &workspace.moduleOf(files.path(file));
    if (!touched.contains(modules[file]) && focus.holds(files.path(file))) touched.insert(modules[file]);
  }
  std::vector<java::FileId> chosen;
  for (java::FileId file = 0; file < files.size(); ++file)
    if (touched.contains(modules[file])) chosen.push_back(file);
  return chosen;
}

std::vector<java::FileId> filesToRead(workspace::Workspace& workspace, const Inputs& inputs) {
  workspace::JavaFiles& sources = workspace.javaFiles();
  sources.setMarkers(frameworkWords);
  const auto reachesAll = [&](const std::string& path) { return path == "." || declaresBaseClass(sources, path); };
  if (inputs.suites->empty() && std::ranges::none_of(inputs.sourcePaths, reachesAll))
    return filesOfTouchedModules(workspace, inputs.focus);
  std::vector<java::FileId> files(sources.size());
  std::iota(files.begin(), files.end(), 0);
  return files;
}

std::vector<java::WantedClass> classesOfSuites(const Inputs& inputs) {
  std::vector<java::WantedClass> classes;
  for (const SuiteInput& input : *inputs.suites)
    for (const std::string_view name : testng::classesNamedBy(*input.suite)) classes.push_back({name, input.path});
  return classes;
}

std::vector<std::string> pathsOf(const Request& request, bool ofSuites) {
  std::vector<std::string> paths;
  for (const std::string& path : request.paths)
    if ((path.ends_with(".xml") || path.ends_with(".XML")) == ofSuites) paths.push_back(path);
  return paths;
}

}  // namespace

Inputs::Inputs(workspace::Workspace& workspace, const Request& request)
    : suitePaths(pathsOf(request, true)),
      sourcePaths(pathsOf(request, false)),
      listing(workspace.list(sourcePaths)),
      focus(sourcePaths),
      suites(std::make_shared<std::vector<SuiteInput>>(loadNamedSuites(workspace, suitePaths))) {
  if (request.checksSuitesInFolders) addSuitesInFolders(workspace, listing.xmlFiles, focus, *suites);
}

Declarations declareSources(workspace::Workspace& workspace, const Inputs& inputs, std::vector<Diagnostic>& problems) {
  std::vector<LibraryType> libraryTypes;
  for (const std::span<const LibraryType> types : {testng::libraryTypes(), junit::libraryTypes()})
    libraryTypes.insert(libraryTypes.end(), types.begin(), types.end());
  return java::declare(workspace.javaFiles(), {filesToRead(workspace, inputs), classesOfSuites(inputs), libraryTypes},
                       problems);
}

WantedSources wantedSources(workspace::Workspace& workspace, const Request& request) {
  const Inputs inputs(workspace, request);
  WantedSources wanted;
  for (const java::FileId file : filesToRead(workspace, inputs))
    wanted.files.emplace_back(workspace.javaFiles().path(file));
  for (const auto& [name, from] : classesOfSuites(inputs)) wanted.classes.emplace_back(name, from);
  return wanted;
}

}  // namespace afv::analysis
