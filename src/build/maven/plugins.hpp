#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "build/repository/effective_pom.hpp"
#include "build/repository/memo.hpp"

namespace afv::build {

/// An element of a plugin's `<configuration>`, after those of all poms and profiles are merged.
struct PluginSetting {
  std::string_view name;
  std::string_view value;  ///< With its placeholders.
  std::vector<PluginSetting> children;
  const PomFile* file = nullptr;  ///< Where the strongest of the merged elements is.
  XmlElement element;
  std::string_view combineSelf;
  std::string_view combineChildren;

  /// Null if there is none.
  const PluginSetting* child(std::string_view childName) const;
  std::string valueOf(std::string_view childName) const;
  BuildPlace place() const { return file ? file->placeOf(element) : BuildPlace(); }
};

struct PluginExecution {
  std::string_view id;
  std::optional<std::string_view> phase;
  std::vector<std::string_view> goals;
  PluginSetting configuration;  ///< With that of the plugin.
  BuildPlace place;

  bool hasGoal(std::string_view goal) const;
};

/// A plugin of a module, with what `<pluginManagement>` and the parents say of it.
struct Plugin {
  bool isDeclared = false;  ///< It is not merely managed.
  std::string_view version;
  PluginSetting configuration;
  std::vector<PluginExecution> executions;  ///< A parent's come first.
  std::vector<XmlElement> dependencies;
  BuildPlace place;
};

/// Merges each plugin once for all the modules that get it from the same elements. Any thread may ask.
class MergedPlugins {
 public:
  const Plugin& of(const EffectivePom& module, std::string_view name) const;

 private:
  Memo<Plugin> byElements_;
};

/// The names of the plugins that the module runs beside those of its packaging.
std::vector<std::string_view> declaredPluginsOf(const EffectivePom& module);

}  // namespace afv::build
