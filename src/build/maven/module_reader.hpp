#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "build/maven/plugins.hpp"
#include "build/maven/reactor.hpp"

namespace afv::build {

/// Reads the values and paths in one module's pom, and knows why one may not be what it seems.
/// It notes each property that it looks at. It is for one thread.
class ModuleReader {
 public:
  ModuleReader(const Reactor& build, const EffectivePom& module);

  std::string fill(std::string_view written) { return pom.fill(written, &usedProperties); }
  /// The property that stands in for a plugin's parameter where the pom does not state it.
  std::optional<std::string> findParameterProperty(std::string_view name);
  /// A filled-in path as one from the root.
  std::string pathOf(std::string_view filled) const;
  std::string folderAt(std::string_view written) { return pathOf(fill(written)); }
  const Plugin& plugin(std::string_view name) const { return reactor.pluginOf(pom, name); }
  bool declares(std::string_view pluginName) const;

  /// A phrase on how a property that has no value here might get one in a real run; empty if nothing would give it one.
  std::string whyMayBeSet(std::string_view name) const;
  /// A phrase on a plugin that sets this very property; empty if there is none.
  std::string whyIsSetByPlugin(std::string_view name) const;

  const Reactor& reactor;
  const EffectivePom& pom;
  PropertyNames usedProperties;

 private:
  /// A plugin that sets properties while the build runs.
  struct PropertySetter {
    std::string_view plugin;
    std::string text;     ///< Its configuration, and the files that it reads.
    bool isWhole = true;  ///< It sets no property that the text does not mention.
  };

  void addSetterText(PropertySetter& setter, const PluginSetting& setting, bool namesFiles);

  std::vector<std::string_view> plugins_;
  std::vector<PropertySetter> setters_;
};

}  // namespace afv::build
