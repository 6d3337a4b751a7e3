// Says where the files in a module's output come from: which sources are compiled there, and which resources are
// copied.

#include "build/maven/module_folders.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "support/containers.hpp"
#include "support/paths.hpp"

namespace afv::build {
namespace {

/// A pom has a set of names for the main sources, and another for the tests.
struct SourceSetNames {
  const char* scope;
  const char* sources;
  const char* output;
  const char* resources;
  const char* addSourceGoal;
  const char* addResourceGoal;
};

constexpr std::array sourceSetNames = {
    SourceSetNames{"test", "${project.build.testSourceDirectory}", "${project.build.testOutputDirectory}",
                   "testResources", "add-test-source", "add-test-resource"},
    SourceSetNames{"main", "${project.build.sourceDirectory}", "${project.build.outputDirectory}", "resources",
                   "add-source", "add-resource"}};

struct ResourceCopy {
  std::string from;
  std::string to;
};

using Configurations = std::vector<std::reference_wrapper<const PluginSetting>>;

Configurations configurationsOfGoal(const ModuleReader& module, std::string_view plugin, std::string_view goal) {
  Configurations found;
  if (!module.declares(plugin)) return found;
  for (const PluginExecution& execution : module.plugin(plugin).executions)
    if (execution.hasGoal(goal)) found.emplace_back(execution.configuration);
  return found;
}

/// The folders that Maven 4's `<sources>` name for a language, or for `resources`.
std::vector<std::string> listedSources(ModuleReader& module, const SourceSetNames& names, std::string_view language) {
  std::vector<std::string> folders;
  for (const PomSection* section : module.pom.sections()) {
    for (const XmlElement& source : section->build.child("sources")) {
      const auto textOr = [&](const char* part, const std::string& usual) {
        return source.child(part) ? std::string(textOf(source, part)) : usual;
      };
      if (textOr("scope", "main") == names.scope && textOr("lang", "java") == language)
        folders.push_back(module.folderAt(textOr("directory", joinPath(joinPath("src", names.scope), language))));
    }
  }
  return folders;
}

std::vector<std::string> sourceFoldersOf(ModuleReader& module, const SourceSetNames& names) {
  std::vector<std::string> folders = listedSources(module, names, "java");
  if (folders.empty()) folders.push_back(module.folderAt(names.sources));
  const auto addList = [&](const PluginSetting* list) {
    if (!list) return;
    if (!list->value.empty()) folders.push_back(module.folderAt(list->value));
    for (const PluginSetting& item : list->children) folders.push_back(module.folderAt(item.value));
  };
  const bool isOfTests = &names == sourceSetNames.data();
  for (const PluginSetting& configuration :
       configurationsOfGoal(module, "build-helper-maven-plugin", names.addSourceGoal))
    addList(configuration.child("sources"));
  for (const PluginSetting& configuration :
       configurationsOfGoal(module, "kotlin-maven-plugin", isOfTests ? "test-compile" : "compile"))
    addList(configuration.child("sourceDirs"));
  for (const PluginSetting& configuration :
       configurationsOfGoal(module, "maven-compiler-plugin", isOfTests ? "testCompile" : "compile"))
    addList(configuration.child("compileSourceRoots"));
  const auto addLanguage = [&](const char* language) {
    folders.push_back(module.pathOf(joinPath(joinPath("src", names.scope), language)));
  };
  if (module.declares("kotlin-maven-plugin")) addLanguage("kotlin");
  if (module.declares("scala-maven-plugin") || module.declares("maven-scala-plugin")) addLanguage("scala");
  if (module.declares("gmavenplus-plugin") || module.declares("gmaven-plugin") ||
      module.declares("groovy-eclipse-compiler"))
    addLanguage("groovy");
  dropRepeats(folders);
  return folders;
}

void addCopiesOfList(std::vector<ResourceCopy>& copies, ModuleReader& module, const PluginSetting& configuration,
                     const std::string& output) {
  if (const PluginSetting* resources = configuration.child("resources"))
    for (const PluginSetting& resource : resources->children)
      copies.push_back({module.folderAt(resource.valueOf("directory")),
                        module.folderAt(output + '/' + resource.valueOf("targetPath"))});
}

/// A profile adds to the resources of its pom, and a pom's replace those of its parent.
std::vector<ResourceCopy> declaredCopiesOf(ModuleReader& module, const SourceSetNames& names) {
  std::vector<ResourceCopy> copies;
  const PomFile* owner = nullptr;
  for (const PomSection* section : module.pom.sections()) {
    if (owner && owner != &section->file) break;
    for (const XmlElement& resource : section->build.child(names.resources)) {
      const std::string target = module.fill(textOf(resource, "targetPath"));
      copies.push_back({module.folderAt(textOf(resource, "directory")),
                        module.folderAt(isAbsolute(target) ? target : names.output + ('/' + target))});
      owner = &section->file;
    }
  }
  for (std::string& folder : listedSources(module, names, "resources"))
    copies.push_back({std::move(folder), module.folderAt(names.output)});
  if (copies.empty())
    copies.push_back({module.pathOf(joinPath("src", names.scope) + "/resources"), module.folderAt(names.output)});
  return copies;
}

std::vector<ResourceCopy> resourceCopiesOf(ModuleReader& module) {
  std::vector<ResourceCopy> copies;
  for (const SourceSetNames& names : sourceSetNames) {
    append(copies, declaredCopiesOf(module, names));
    for (const PluginSetting& configuration :
         configurationsOfGoal(module, "build-helper-maven-plugin", names.addResourceGoal))
      addCopiesOfList(copies, module, configuration, names.output);
  }
  for (const PluginSetting& configuration : configurationsOfGoal(module, "maven-resources-plugin", "copy-resources"))
    addCopiesOfList(copies, module, configuration, configuration.valueOf("outputDirectory"));
  return copies;
}

bool mayMakeFiles(const ModuleReader& module) {
  static constexpr std::array makers = {"maven-antrun-plugin", "maven-dependency-plugin", "exec-maven-plugin",
                                        "gmavenplus-plugin",   "groovy-maven-plugin",     "copy-rename-maven-plugin"};
  return !module.pom.lineage().gap.empty() ||
         std::ranges::any_of(makers, [&](const char* plugin) { return module.declares(plugin); });
}

}  // namespace

std::optional<std::vector<std::string>> findSourceFolders(ModuleReader& module, const std::string& classFolder) {
  for (const SourceSetNames& names : sourceSetNames)
    if (classFolder == module.folderAt(names.output)) return sourceFoldersOf(module, names);
  return std::nullopt;
}

bool generatesTestSources(ModuleReader& module, std::span<const std::string> sourceFolders) {
  // These add their folder to the sources by themselves.
  static constexpr std::array generators = {"cucumber-jvm-parallel-plugin", "spring-cloud-contract-maven-plugin"};
  const std::string output = module.folderAt("${project.build.directory}");
  return std::ranges::any_of(sourceFolders, [&](const std::string& folder) { return isWithin(folder, output); }) ||
         std::ranges::any_of(generators, [&](const char* plugin) { return module.declares(plugin); });
}

std::optional<std::string> findSourceOfCopy(ModuleReader& module, const std::string& path) {
  const bool isOutput = isWithin(path, module.folderAt("${project.build.directory}")) ||
                        isWithin(path, module.folderAt(sourceSetNames[0].output));
  if (!isOutput) return path;
  std::optional<std::string> missing;
  for (const auto& [from, to] : resourceCopiesOf(module)) {
    if (path == to || to == "." || !isWithin(path, to)) continue;
    std::string source = joinPath(from, path.substr(to.size() + 1));
    if (module.reactor.poms().read(source).ok()) return source;
    if (!missing) missing = std::move(source);
  }
  return mayMakeFiles(module) ? std::nullopt : missing;
}

}  // namespace afv::build
