// Copies into the model what a `<test>` sets, so that its steps can be run again in the same way.

#include "frameworks/testng/scope/suite_settings.hpp"

#include <string_view>
#include <vector>

namespace afv::testng {

SuiteSettings suiteSettingsOf(const XmlTest& test) {
  SuiteSettings settings{.allowsReturnValues = test.settings.allowsReturnValues,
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
