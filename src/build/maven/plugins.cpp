// Merges what profiles, parents and <pluginManagement> say of a plugin, as MavenModelMerger and Xpp3Dom do.

#include "build/maven/plugins.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>

#include "support/containers.hpp"

namespace afv::build {
namespace {

PluginSetting readSetting(const PomFile& file, const XmlElement& element, size_t depth = 0) {
  if (!element) return {};
  PluginSetting setting{.name = element.name(),
                        .value = element.text(),
                        .file = &file,
                        .element = element,
                        .combineSelf = element.attribute("combine.self"),
                        .combineChildren = element.attribute("combine.children")};
  for (const XmlElement& child : element)
    if (depth < deepestNesting) setting.children.push_back(readSetting(file, child, depth + 1));
  return setting;
}

/// Children of one name are paired by their positions, and those that only the weaker list has more are dropped.
void mergeSetting(PluginSetting& strong, PluginSetting weak) {
  if (!strong.element) {
    strong = std::move(weak);
    return;
  }
  if (strong.combineSelf == "override") return;
  if (strong.value.empty()) strong.value = weak.value;
  if (strong.combineChildren.empty()) strong.combineChildren = weak.combineChildren;
  if (strong.combineSelf.empty()) strong.combineSelf = weak.combineSelf;
  if (strong.combineChildren == "append") {
    append(weak.children, std::move(strong.children));
    strong.children = std::move(weak.children);
    return;
  }
  HashMap<std::string_view, std::vector<size_t>> unpaired;
  for (size_t index = strong.children.size(); index-- > 0;) unpaired[strong.children[index].name].push_back(index);
  for (PluginSetting& child : weak.children) {
    const auto found = unpaired.find(child.name);
    if (found == unpaired.end()) {
      strong.children.push_back(std::move(child));
    } else if (!found->second.empty()) {
      mergeSetting(strong.children[found->second.back()], std::move(child));
      found.value().pop_back();
    }
  }
  std::erase_if(strong.children, [](const PluginSetting& child) { return child.combineSelf == "remove"; });
}

void mergeExecution(PluginExecution& strong, PluginExecution weak) {
  if (!strong.phase) strong.phase = weak.phase;
  append(strong.goals, std::move(weak.goals));
  mergeSetting(strong.configuration, std::move(weak.configuration));
}

void mergePlugin(Plugin& strong, Plugin weak) {
  if (strong.version.empty()) strong.version = weak.version;
  if (strong.place.file.empty()) strong.place = weak.place;
  mergeSetting(strong.configuration, std::move(weak.configuration));
  append(strong.dependencies, std::move(weak.dependencies));
  for (PluginExecution& execution : strong.executions) {
    const auto inherited = std::ranges::find(weak.executions, execution.id, &PluginExecution::id);
    if (inherited == weak.executions.end()) {
      weak.executions.push_back(std::move(execution));
    } else {
      mergeExecution(execution, std::move(*inherited));
      *inherited = std::move(execution);
    }
  }
  strong.executions = std::move(weak.executions);
}

/// An execution may be inherited although its plugin is not.
Plugin readPlugin(const PomFile& file, const XmlElement& element, bool isOfParent) {
  const bool isWithheld = isOfParent && textOf(element, "inherited") == "false";
  if (isWithheld && element.child("executions").size() == 0) return {};
  Plugin plugin{.isDeclared = true, .version = textOf(element, "version"), .place = file.placeOf(element)};
  if (!isWithheld) plugin.configuration = readSetting(file, element.child("configuration"));
  for (const XmlElement& dependency : element.child("dependencies")) plugin.dependencies.push_back(dependency);
  for (const XmlElement& written : element.child("executions")) {
    const std::string_view inherited = textOf(written, "inherited");
    if (inherited.empty() ? isWithheld : isOfParent && inherited == "false") continue;
    PluginExecution& execution = plugin.executions.emplace_back();
    execution.id = written.child("id") ? textOf(written, "id") : "default";
    if (written.child("phase")) execution.phase = textOf(written, "phase");
    for (const XmlElement& goal : written.child("goals")) execution.goals.emplace_back(goal.text());
    execution.configuration = readSetting(file, written.child("configuration"));
    execution.place = file.placeOf(written);
  }
  return plugin;
}

Plugin mergeOverSections(const EffectivePom& module, std::string_view name, bool isManaged) {
  Plugin merged;
  for (const PomSection* section : module.sections()) {
    Plugin inSection;
    for (const PomSection::ListedPlugin& listed : section->plugins) {
      if (listed.name != name || listed.isManaged != isManaged) continue;
      // Of two declarations in one list, the later is the stronger.
      Plugin later = readPlugin(section->file, *listed.element, &section->file != &module.file());
      merged.isDeclared = merged.isDeclared || later.isDeclared;
      mergePlugin(later, std::move(inSection));
      inSection = std::move(later);
    }
    mergePlugin(merged, std::move(inSection));
  }
  return merged;
}

}  // namespace

const PluginSetting* PluginSetting::child(std::string_view childName) const {
  const auto found = std::ranges::find(children.rbegin(), children.rend(), childName, &PluginSetting::name);
  return found == children.rend() ? nullptr : &*found;
}

std::string PluginSetting::valueOf(std::string_view childName) const {
  const PluginSetting* found = child(childName);
  return found ? std::string(found->value) : "";
}

bool PluginExecution::hasGoal(std::string_view goal) const { return std::ranges::count(goals, goal) > 0; }

const Plugin& MergedPlugins::of(const EffectivePom& module, std::string_view name) const {
  // The key has the address of each element, and whether that is the module's own or inherited.
  std::string addresses;
  for (const PomSection* section : module.sections()) {
    for (const PomSection::ListedPlugin& listed : section->plugins) {
      if (listed.name != name) continue;
      const auto bytes = std::bit_cast<std::array<char, sizeof(void*)>>(listed.element);
      addresses.append(bytes.data(), bytes.size()).push_back(&section->file == &module.file() ? 'o' : 'i');
    }
  }
  return byElements_.get(addresses, [&](Plugin& plugin) {
    plugin = mergeOverSections(module, name, false);
    mergePlugin(plugin, mergeOverSections(module, name, true));
    for (PluginExecution& execution : plugin.executions) mergeSetting(execution.configuration, plugin.configuration);
  });
}

std::vector<std::string_view> declaredPluginsOf(const EffectivePom& module) {
  std::vector<std::string_view> names;
  for (const PomSection* section : module.sections())
    for (const auto& [name, element, isManaged] : section->plugins)
      if (!isManaged && (&section->file == &module.file() || textOf(*element, "inherited") != "false"))
        names.push_back(name);
  return names;
}

}  // namespace afv::build
