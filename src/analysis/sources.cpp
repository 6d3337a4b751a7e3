// Chooses the files and modules that a request reaches, and has the resolver declare their classes.

#include "analysis/sources.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "analysis/class_paths.hpp"
#include "analysis/modules.hpp"
#include "analysis/searched_files.hpp"
#include "analysis/service_listeners.hpp"
#include "frameworks/junit/junit.hpp"
#include "lang/resolve/declare.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"
#include "workspace/java_files.hpp"

namespace afv::analysis {
namespace {

// No file can use a framework's annotations without spelling its package.
constexpr std::array<std::string_view, 2> frameworkWords = {"testng", "junit"};

constexpr std::array frameworkConstants = {
    resolve::LibraryConstant{junit::defaultOrder.type, junit::defaultOrder.field, junit::defaultOrder.value}};

bool declaresBaseClass(workspace::JavaFiles& files, std::string_view path) {
  const std::optional<resolve::FileId> file = workspace::isJavaFile(path) ? files.find(path) : std::nullopt;
  return file && std::ranges::any_of(files.syntax(*file).types,
                                     [](const resolve::TypeSyntax& type) { return type.modifiers.isAbstract; });
}

std::shared_ptr<std::vector<SuiteInput>> loadSuites(const workspace::Workspace& workspace, const Request& request,
                                                    const Inputs& inputs) {
  auto suites = std::make_shared<std::vector<SuiteInput>>(loadNamedSuites(workspace, inputs.suitePaths));
  if (hasDeclaredRuns(request.subject)) addSuitesInFolders(workspace, inputs.listing.xmlFiles, inputs.focus, *suites);
  return suites;
}

std::vector<SourceFolder> allSourceFolders(workspace::Workspace& workspace) {
  const workspace::JavaFiles& files = workspace.javaFiles();
  std::vector<SourceFolder> folders;
  for (resolve::FileId first = 0, end = 0; first < files.size(); first = end) {
    const std::string_view folder = folderOf(files.path(first));
    while (end < files.size() && folderOf(files.path(end)) == folder) ++end;
    folders.push_back({folder, &workspace.moduleOf(files.path(first)), std::views::iota(first, end)});
  }
  return folders;
}

/// Sets `inputs.folders`, and returns the modules of those and of the suites.
HashSet<const Module*> chooseFolders(workspace::Workspace& workspace, Inputs& inputs) {
  workspace::JavaFiles& files = workspace.javaFiles();
  files.setMarkers(frameworkWords);
  const auto isBaseFile = [&](const std::string& path) { return declaresBaseClass(files, path); };
  const bool reachesAll =
      !inputs.suites->empty() || inputs.focus.hasBaseFiles() || std::ranges::any_of(inputs.sourcePaths, isBaseFile);
  const auto isHeld = [&](resolve::FileId file) { return inputs.focus.holds(files.path(file)); };
  inputs.folders = allSourceFolders(workspace);
  HashSet<const Module*> touched;
  for (const SourceFolder& folder : inputs.folders)
    if (!touched.contains(folder.module) &&
        (reachesAll || (inputs.focus.mayHoldFilesOf(folder.path) && std::ranges::any_of(folder.files, isHeld))))
      touched.insert(folder.module);
  for (const std::string& file : inputs.listing.otherSources)
    if (reachesAll || inputs.focus.holds(file)) touched.insert(&workspace.moduleOf(file));
  std::erase_if(inputs.folders, [&](const SourceFolder& folder) { return !touched.contains(folder.module); });
  for (const SuiteInput& input : *inputs.suites) touched.insert(&workspace.moduleOf(input.path));
  return touched;
}

std::vector<resolve::WantedClass> namedClasses(const Inputs& inputs) {
  std::vector<resolve::WantedClass> classes;
  for (const SuiteInput& input : *inputs.suites)
    for (const std::string_view name : testng::classesNamedBy(*input.suite)) classes.push_back({name, input.path});
  for (const auto& [path, suite] : *inputs.taskSuites.get())
    if (suite)
      for (const std::string_view name : testng::classesNamedBy(*suite)) classes.push_back({name, path});
  for (const Module& module : inputs.modules.get()) {
    for (const std::string& name : module.listeners) classes.push_back({name, module.buildFile});
    for (const TestTask& task : module.tasks)
      for (const std::string& name : task.listeners) classes.push_back({name, module.buildFile});
  }
  return classes;
}

/// A package is taken to be in each folder that ends with its name.
void markPackagesOfFolder(std::string_view folder, Declarations& declarations) {
  std::string package(folder);
  std::ranges::replace(package, '/', '.');
  const auto mark = [&](std::string_view name) {
    if (const auto found = declarations.packages.find(name); found != declarations.packages.end())
      found->second.mayHoldMore = true;
  };
  mark(package);
  mark("");
  for (size_t dot = package.find('.'); dot != std::string::npos; dot = package.find('.', dot + 1))
    mark(std::string_view(package).substr(dot + 1));
}

std::vector<std::string> pathsOf(const Request& request, bool ofSuites) {
  std::vector<std::string> paths;
  for (const std::string& path : request.paths)
    if (workspace::mayBeSuiteFile(path) == ofSuites) paths.push_back(path);
  return paths;
}

}  // namespace

Inputs::Inputs(workspace::Workspace& workspace, const Request& request, bool wantsListenersOfJars)
    : suitePaths(pathsOf(request, true)),
      sourcePaths(pathsOf(request, false)),
      needsJUnit(request.detail != Detail::Faults),
      listing(workspace.list(request.paths)),
      focus(Focus(sourcePaths, request.baseFiles).without(request.leftOutPaths, request.paths)),
      suites(loadSuites(workspace, request, *this)),
      builds(workspace.textSource(), request.buildArguments,
             request.machine ? *request.machine : build::Machine::current(toUtf8(workspace.root())),
             listing.buildFiles),
      modules([&workspace, this, wantsListenersOfJars, touched = chooseFolders(workspace, *this)] {
        std::vector<Module> all = describeModules(workspace, listing, builds, touched);
        addListenersOfOtherModules(workspace, listing, builds, all);
        if (wantsListenersOfJars) addListenersOfJars(workspace, builds, all);
        return all;
      }),
      taskSuites([&workspace, this] { return loadTaskSuites(workspace, modules.get(), *suites); }) {}

Declarations declareSources(workspace::Workspace& workspace, const Inputs& inputs, std::vector<Diagnostic>& problems) {
  std::vector<LibraryType> libraryTypes;
  for (const std::span<const LibraryType> types : {testng::libraryTypes(), junit::libraryTypes()})
    libraryTypes.insert(libraryTypes.end(), types.begin(), types.end());
  ClassPaths classPaths(workspace, inputs.listing.otherSources, inputs.builds);
  const resolve::SearchedFiles searched = chooseSearchedFiles(workspace, inputs);
  const std::vector<resolve::WantedClass> named = namedClasses(inputs);
  std::vector<resolve::WantedClass> wanted = named;
  for (const Module& module : inputs.modules.get()) classPaths.addCompiledTests(module, wanted);
  resolve::DeclareRequest request{.files = searched,
                                  .classes = wanted,
                                  .libraryTypes = libraryTypes,
                                  .libraryConstants = frameworkConstants,
                                  .reachOf = std::bind_front(&ClassPaths::reachOf, &classPaths),
                                  .wantsBody = testng::wantsBody};

  const auto encodingOf = [&](const Module& found) {
    if (const Module* known = findModuleOf(joinPath(found.path, "file"), inputs.modules.get(), workspace))
      return known->sourceEncoding;
    Module described = found;
    inputs.builds.describe(described);
    return described.sourceEncoding;
  };

  workspace.applySourceEncodings(encodingOf);

  // A round shows which further modules need their jars, and which further files need their module's encoding. Any
  // other file is still parsed only once.
  classPaths.openFor(foreseeOpenNames(workspace.javaFiles(), searched.inTestFolders, inputs.needsJUnit));
  Declarations declarations;
  std::vector<Diagnostic> problemsOfFiles;
  std::vector<OpenName> openNames;
  do {
    problemsOfFiles.clear();
    request.classPathOf = classPaths.finder();
    declarations = resolve::declare(workspace.javaFiles(), request, problemsOfFiles);
    openNames = findOpenNames(declarations, named, inputs.needsJUnit);
  } while (workspace.applySourceEncodings(encodingOf) || classPaths.openFor(openNames));

  append(problems, std::move(problemsOfFiles));
  for (const std::string& file : classPaths.unseenSources()) markPackagesOfFolder(folderOf(file), declarations);
  for (const Diagnostic& problem : problems) markPackagesOfFolder(folderOf(problem.file), declarations);
  append(problems, classPaths.problems(openNames, inputs.focus));
  classPaths.settlePlainInterfaces(declarations);
  declarations.modules = classPaths.describe();
  return declarations;
}

WantedSources wantedSources(workspace::Workspace& workspace, const Request& request) {
  const Inputs inputs(workspace, request, true);
  WantedSources wanted;
  for (const SourceFolder& folder : inputs.folders)
    for (const resolve::FileId file : folder.files) wanted.files.emplace_back(workspace.javaFiles().path(file));
  for (const auto& [name, from] : namedClasses(inputs)) wanted.classes.emplace_back(name, from);
  return wanted;
}

}  // namespace afv::analysis
