// Copies into the model what a `<test>` sets, so that its steps can be run again in the same way.

#include "frameworks/testng/scope/suite_settings.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace afv::testng {
namespace {

/// TestNG ignores any other attribute in a file without a DOCTYPE, and refuses it in a file that has one.
constexpr auto copiedFromSuite = std::to_array<std::string_view>(
    {"configfailurepolicy", "data-provider-thread-count", "group-by-instances", "guice-stage", "object-factory",
     "parent-module", "skipfailedinvocationcounts", "thread-count", "time-out", "verbose"});
constexpr auto copiedFromTest = std::to_array<std::string_view>(
    {"group-by-instances", "skipfailedinvocationcounts", "thread-count", "time-out", "verbose"});

std::vector<std::pair<std::string_view, std::string_view>> attributesOf(const XmlSection& section,
                                                                        std::span<const std::string_view> names) {
  auto attributes = section.attributes;
  std::erase_if(attributes, [&](const auto& it) { return std::ranges::count(names, it.first) == 0; });
  return attributes;
}

}  // namespace

SuiteSettings suiteSettingsOf(const XmlTest& test) {
  SuiteSettings settings{.attributesOfSuite = attributesOf(*test.file, copiedFromSuite),
                         .attributesOfTest = attributesOf(test, copiedFromTest),
                         .allowsReturnValues = test.settings.allowsReturnValues,
                         .preservesOrder = test.settings.preservesOrder,
                         .statesOrder = test.settings.statesOrder};
  const auto add = [&](const std::vector<XmlParameter>& parameters, std::string_view className = {},
                       std::string_view method = {}) {
    for (const XmlParameter& parameter : parameters)
      settings.parameters.push_back({parameter.name.text, parameter.value, className, method});
  };
  std::vector<const SuiteFile*> files;
  for (const SuiteFile* file = test.file; file; file = file->parent) files.insert(files.begin(), file);
  for (const SuiteFile* file : files) {
    add(file->parameters);
    for (const Entry& listener : file->listeners) settings.listeners.push_back(listener.text);
  }
  for (SuiteParameter& parameter : settings.parameters) parameter.isOfSuite = true;
  add(test.parameters);
  for (const XmlClass& listed : test.classes) {
    add(listed.parameters, listed.name.text);
    for (size_t i = 0; i < listed.includeParameters.size(); ++i)
      add(listed.includeParameters[i], listed.name.text, listed.methods.includes[i].text);
  }
  for (const XmlGroup& group : test.dependencies)
    settings.groupDependencies.emplace_back(group.name.text, group.written);
  return settings;
}

}  // namespace afv::testng
