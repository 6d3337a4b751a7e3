#include "analysis/sources.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "analysis/modules.hpp"
#include "frameworks/junit/junit.hpp"
#include "lang/resolve/declare.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"
#include "workspace/java_files.hpp"

namespace afv::analysis {
namespace {

// No file can use a framework's annotations without spelling its package.
constexpr std::array<std::string_view, 2> frameworkWords = {"testng", "junit"};

constexpr std::array frameworkConstants = {
    java::LibraryConstant{"org.junit.jupiter.api.Order", "DEFAULT", INT32_MAX / 2}};

bool declaresBaseClass(workspace::JavaFiles& files, std::string_view path) {
  const std::optional<java::FileId> file = path.ends_with(".java") ? files.find(path) : std::nullopt;
  return file && std::ranges::any_of(files.syntax(*file).types,
                                     [](const java::TypeSyntax& type) { return type.modifiers.isAbstract; });
}

void chooseFilesAndModules(workspace::Workspace& workspace, Inputs& inputs) {
  workspace::JavaFiles& files = workspace.javaFiles();
  files.setMarkers(frameworkWords);
  const auto isBaseFile = [&](const std::string& path) { return declaresBaseClass(files, path); };
  const bool reachesAll = !inputs.suites->empty() || std::ranges::any_of(inputs.sourcePaths, isBaseFile);
  std::vector<const Module*> modules(files.size());
  HashSet<const Module*> touched;
  for (java::FileId file = 0; file < files.size(); ++file) {
    const bool isBesideLast = file > 0 && folderOf(files.path(file)) == folderOf(files.path(file - 1));
    modules[file] = isBesideLast ? modules[file - 1] : &workspace.moduleOf(files.path(file));
    if (!touched.contains(modules[file]) && (reachesAll || inputs.focus.holds(files.path(file))))
      touched.insert(modules[file]);
  }
  for (java::FileId file = 0; file < files.size(); ++file)
    if (touched.contains(modules[file])) inputs.files.push_back(file);
  // One thread resolves the tests' names, which the others can hide by reading the main sources meanwhile.
  std::ranges::stable_partition(inputs.files, [&](java::FileId file) { return !contains(files.path(file), "/main/"); });
  for (const SuiteInput& input : *inputs.suites) touched.insert(&workspace.moduleOf(input.path));
  inputs.modules = std::async(std::launch::async, describeModules, std::cref(workspace), std::cref(inputs.listing),
                              std::move(touched));
}

std::vector<java::WantedClass> namedClasses(const Inputs& inputs) {
  std::vector<java::WantedClass> classes;
  for (const SuiteInput& input : *inputs.suites)
    for (const std::string_view name : testng::classesNamedBy(*input.suite)) classes.push_back({name, input.path});
  for (const Module& module : inputs.modules.get())
    for (const std::string& name : module.listeners) classes.push_back({name, module.buildFile});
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
    if (workspace::isXmlFile(path) == ofSuites) paths.push_back(path);
  return paths;
}

}  // namespace

Inputs::Inputs(workspace::Workspace& workspace, const Request& request)
    : suitePaths(pathsOf(request, true)),
      sourcePaths(pathsOf(request, false)),
      listing(workspace.list(request.paths)),
      focus(sourcePaths),
      suites(std::make_shared<std::vector<SuiteInput>>(loadNamedSuites(workspace, suitePaths))) {
  if (request.subject == Subject::DeclaredRuns) addSuitesInFolders(workspace, listing.xmlFiles, focus, *suites);
  chooseFilesAndModules(workspace, *this);
}

Declarations declareSources(workspace::Workspace& workspace, const Inputs& inputs, std::vector<Diagnostic>& problems) {
  std::vector<LibraryType> libraryTypes;
  for (const std::span<const LibraryType> types : {testng::libraryTypes(), junit::libraryTypes()})
    libraryTypes.insert(libraryTypes.end(), types.begin(), types.end());
  const java::DeclareRequest request{inputs.files, [&] { return namedClasses(inputs); }, libraryTypes,
                                     frameworkConstants};
  Declarations declarations = java::declare(workspace.javaFiles(), request, problems);
  for (const std::string& file : inputs.listing.otherSources) markPackagesOfFolder(folderOf(file), declarations);
  for (const Diagnostic& problem : problems) markPackagesOfFolder(folderOf(problem.file), declarations);
  return declarations;
}

WantedSources wantedSources(workspace::Workspace& workspace, const Request& request) {
  const Inputs inputs(workspace, request);
  WantedSources wanted;
  for (const java::FileId file : inputs.files) wanted.files.emplace_back(workspace.javaFiles().path(file));
  for (const auto& [name, from] : namedClasses(inputs)) wanted.classes.emplace_back(name, from);
  return wanted;
}

}  // namespace afv::analysis
