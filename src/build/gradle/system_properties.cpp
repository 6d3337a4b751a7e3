// Finds the system properties that a task of type Test gives the JVM of its tests.

#include "build/gradle/system_properties.hpp"

#include <string>

#include "support/text.hpp"

namespace afv::build {
namespace {

void defineSystemProperty(TestTask& task, const ScriptValue& name, const ScriptValue& value, bool isCertain) {
  const std::string key = name.isText() ? validUtf8(name.text) : "*";
  task.systemProperties.push_back(key);
  const bool isStated = value.isText() || value.kind == ScriptValue::Kind::Boolean;
  if (name.isText() && isCertain && isStated && !holdsFile(value.text))
    task.systemPropertyValues[key] = validUtf8(value.text);
  else
    task.systemPropertyValues.erase(key);
}

/// An option that is not known to its end may still be known to define nothing.
void applyJvmOption(TestTask& task, const ScriptValue& option, bool isCertain) {
  const std::string& text = option.text;
  if (!text.starts_with("-D")) {
    if (!option.isText() && text.size() < 2 && option.object.route != "jvmArgs")
      task.systemProperties.emplace_back("*");
    return;
  }
  const size_t equals = text.find('=');
  const bool hasValue = equals != std::string::npos;
  defineSystemProperty(task,
                       hasValue || option.isText() ? ScriptValue::ofText(text.substr(2, equals - 2)) : ScriptValue(),
                       ScriptValue::ofText(hasValue ? text.substr(equals + 1) : ""), isCertain && option.isText());
}

/// The script hands over the properties of Gradle's own JVM, which has the user's.
void applyPropertiesOfGradle(TestTask& task, const GradleProject& root, bool isCertain) {
  constexpr std::string_view prefix = "systemProp.";
  std::map<std::string, const ScriptValue*> byName;
  for (const auto& [name, value] : root.properties)
    if (name.starts_with(prefix)) byName[name.substr(prefix.size())] = &value;
  for (const auto& [name, value] : byName) defineSystemProperty(task, ScriptValue::ofText(name), *value, isCertain);
}

}  // namespace

bool isAboutSystemProperties(std::string_view taskMember) {
  return taskMember.starts_with("systemPropert") || taskMember.starts_with("jvmArg") || taskMember == "allJvmArgs";
}

void applySystemProperties(TestTask& task, const GradleSetting& setting) {
  const std::vector<ScriptValue>& arguments = setting.arguments;
  if (setting.route == "systemProperty" && arguments.size() == 2) {
    defineSystemProperty(task, arguments[0], arguments[1], setting.isCertain);
    return;
  }
  if (setting.route == "systemProperties.remove") {
    for (const ScriptValue& name : arguments) task.systemPropertyValues.erase(name.text);
    return;
  }
  if (setting.route == "systemProperties" && setting.operation == GradleSetting::Operation::Set)
    task.systemPropertyValues.clear();
  for (const ScriptValue& value : flattened(arguments)) {
    if (!setting.route.starts_with("systemPropert")) {
      applyJvmOption(task, value, setting.isCertain);
    } else if (value.kind == ScriptValue::Kind::Map) {
      for (ScriptValues rest = value.items(); !rest.empty(); rest = rest.subspan(2))
        defineSystemProperty(task, rest[0], rest[1], setting.isCertain);
    } else {
      task.systemProperties.emplace_back("*");
      if (value.object.is(GradleObject::Kind::Project, "systemProperties"))
        applyPropertiesOfGradle(task, value.object.project->build->projects[0], setting.isCertain);
    }
  }
}

}  // namespace afv::build
