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

}  // namespace

Declarations declareSources(workspace::Workspace& workspace, const Focus& focus, std::span<const std::string> paths,
                            std::span<const SuiteInput> suites, std::vector<Diagnostic>& problems) {
  workspace::JavaFiles& sources = workspace.javaFiles();
  sources.setMarkers(frameworkWords);

  const auto reachesAll = [&](const std::string& path) { return path == "." || declaresBaseClass(sources, path); };
  std::vector<java::FileId> files;
  if (!suites.empty() || std::ranges::any_of(paths, reachesAll)) {
    files.resize(sources.size());
    std::iota(files.begin(), files.end(), 0);
  } else {
    files = filesOfTouchedModules(workspace, focus);
  }

  std::vector<java::WantedClass> classes;
  for (const SuiteInput& input : suites)
    for (const std::string_view name : testng::classesNamedBy(*input.suite)) classes.push_back({name, input.path});

  std::vector<LibraryType> libraryTypes;
  for (const std::span<const LibraryType> types : {testng::libraryTypes(), junit::libraryTypes()})
    libraryTypes.insert(libraryTypes.end(), types.begin(), types.end());

  return java::declare(sources, {files, classes, libraryTypes}, problems);
}

}  // namespace afv::analysis
