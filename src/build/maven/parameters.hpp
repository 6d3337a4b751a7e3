#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "build/maven/module_reader.hpp"
#include "model/test_task.hpp"

namespace afv::build {

/// Reads the parameters of one execution of Surefire or Failsafe. What it cannot know goes into the task's unknowns.
class ExecutionParameters {
 public:
  using Aspect = UnknownSetting::Aspect;

  /// A parameter, with the property that stands in for it, if one does.
  struct Name {
    std::string_view element;
    std::string property;
  };

  ExecutionParameters(ModuleReader& reader, const PluginSetting& settings, TestTask& filled)
      : module(reader), configuration(settings), task(filled) {}

  /// Empty if it is not set, or not known.
  std::string text(const Name& name, Aspect aspect);
  bool isTrue(const Name& name, Aspect aspect);
  /// A parameter that is written as elements or with commas, without the items that are not known.
  std::vector<std::string> list(const Name& name, Aspect aspect);
  /// An entry of `<properties>`, which Surefire hands to the test framework.
  std::string providerProperty(std::string_view name, Aspect aspect);

  /// Where the pom states a parameter; nowhere if it does not, or leaves it empty.
  BuildPlace placeOf(std::string_view element) const;
  /// As `surefire.runOrder`, if the plugin's version has that property; otherwise empty.
  std::string propertyFrom(std::string_view firstVersion, std::string_view name) const;
  bool isFrom(std::string_view firstVersion) const;
  void addUnknown(Aspect aspect, std::string why, BuildPlace place = {});

  ModuleReader& module;
  const PluginSetting& configuration;
  TestTask& task;

 private:
  std::optional<std::string> findValue(const Name& name, Aspect aspect);
  std::optional<std::string> evaluate(std::string_view written, Aspect aspect, const PluginSetting* origin,
                                      bool mayBeUnset);
  UnknownSetting* findUnknown(Aspect aspect, std::string_view why) const;
};

/// The trimmed items of a list with commas, without the empty ones.
std::vector<std::string> itemsOf(std::string_view list);

/// The name and the written value of an entry, which is either `<name>value</name>` or has `<name>` and `<value>`.
std::pair<std::string, std::string> entryOf(const PluginSetting& property);

}  // namespace afv::build
