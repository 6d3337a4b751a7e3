// Reads values from a module's pom. Some plugins set properties while the build runs, so it also looks at what those
// mention, to tell a property that is really unset from one that is merely not known.

#include "build/maven/module_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "build/repository/placeholders.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

constexpr auto settersOfProperties =
    std::to_array<std::string_view>({"properties-maven-plugin", "build-helper-maven-plugin", "maven-antrun-plugin",
                                     "gmaven-plugin", "gmavenplus-plugin", "groovy-maven-plugin"});

bool setsProperties(const PluginExecution& execution) {
  return execution.hasGoal("execute") || execution.configuration.valueOf("exportAntProperties") == "true" ||
         std::ranges::any_of(execution.goals, [](std::string_view goal) { return contains(goal, "propert"); });
}

bool hasOnlyPlainNames(std::string_view path) {
  const auto isOdd = [](char letter, char next) { return letter == '/' && (next == '.' || next == '/'); };
  return std::ranges::adjacent_find(path, isOdd) == path.end() && !path.ends_with('/');
}

}  // namespace

ModuleReader::ModuleReader(const Reactor& build, const EffectivePom& module)
    : reactor(build), pom(module), plugins_(declaredPluginsOf(module)) {
  for (const std::string_view name : settersOfProperties) {
    if (!declares(name)) continue;
    for (const PluginExecution& execution : plugin(name).executions) {
      if (!setsProperties(execution)) continue;
      const bool readsFiles = execution.hasGoal("read-project-properties");
      PropertySetter setter{.plugin = name, .isWhole = readsFiles || name == "build-helper-maven-plugin"};
      addSetterText(setter, execution.configuration, readsFiles);
      setters_.push_back(std::move(setter));
    }
  }
}

void ModuleReader::addSetterText(PropertySetter& setter, const PluginSetting& setting, bool namesFiles) {
  if (namesFiles && setting.children.empty() && (setting.name == "file" || setting.name == "url")) {
    const FileText file = reactor.poms().read(folderAt(setting.value));
    setter.isWhole = setter.isWhole && file.ok();
    setter.text += file.text + '\n';
  }
  if (setting.name == "name") setter.text += fmt::format("'{}'\n", setting.value);
  setter.text += fmt::format("{}\n'{}'\n", setting.value, setting.element.attribute("name"));
  for (const PluginSetting& child : setting.children) addSetterText(setter, child, namesFiles);
}

std::optional<std::string> ModuleReader::findParameterProperty(std::string_view name) {
  const HashedName hashed(name);
  usedProperties.add(hashed);
  std::optional<std::string> value = pom.session().findUserProperty(name);
  if (!value) value = pom.session().findSystemProperty(name);
  return value ? value : pom.findStatedProperty(hashed);
}

std::string ModuleReader::pathOf(std::string_view filled) const {
  std::string path = withForwardSlashes(filled);
  if (isNetworkPath(path)) return path;
  const std::string& root = reactor.poms().machine().root;
  // Most paths are plain ones below the root, and need none of the slow work on their parts.
  if (!root.empty() && path.size() > root.size() && isWithin(path, root) &&
      hasOnlyPlainNames(std::string_view(path).substr(root.size())))
    return path.substr(root.size() + 1);
  if (!isAbsolute(path) || root.empty()) return joinPath(folderOf(pom.file().path), path);
  return relativePath(toNativePath(joinPath("", path)), toNativePath(root));
}

bool ModuleReader::declares(std::string_view pluginName) const { return std::ranges::count(plugins_, pluginName) > 0; }

std::string ModuleReader::whyIsSetByPlugin(std::string_view name) const {
  for (const auto& [plugin, text, isWhole] : setters_)
    if (findAssignedValue(text, name) || contains(text, fmt::format("'{}'", name)) ||
        contains(text, fmt::format("\"{}\"", name)))
      return fmt::format("{} sets the property {} while the build runs", plugin, name);
  return {};
}

std::string ModuleReader::whyMayBeSet(std::string_view name) const {
  if (!pom.lineage().gap.empty()) return pom.lineage().gap;
  if (std::string why = whyIsSetByPlugin(name); !why.empty()) return why;
  const auto open = std::ranges::find(setters_, false, &PropertySetter::isWhole);
  if (open != setters_.end()) return fmt::format("{} may set the property {} while the build runs", open->plugin, name);
  // Maven, its JVM and its extensions give more of these than can be known without them.
  for (const char* start : {"env.", "java.", "os.", "user.", "project.", "session.", "settings.", "maven.multi"})
    if (name.starts_with(start)) return fmt::format("the property {} has no value here", name);
  return {};
}

}  // namespace afv::build
