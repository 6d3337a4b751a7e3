// Follows which configurations extend which, as Gradle's Java plugins and the scripts say.

#include "build/gradle/libraries/configurations.hpp"

#include <algorithm>
#include <set>

#include "build/gradle/source_sets.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// As `testImplementation`, or `implementation` for the main source set.
std::string configurationName(std::string_view sourceSet, std::string_view role) {
  return sourceSet.empty() || sourceSet == "main" ? uncapitalized(role) : std::string(sourceSet) + std::string(role);
}

/// Those that the Java plugins make it extend. `compile` and `runtime` are from before Gradle 7.
std::vector<std::string> usualParentsOf(const std::string& name) {
  const std::string upper = capitalized(name);
  for (const std::string_view role : {"RuntimeClasspath", "Implementation", "RuntimeOnly", "Runtime", "Compile"}) {
    if (!upper.ends_with(role)) continue;
    const std::string sourceSet = name.substr(0, name.size() - role.size());
    std::vector<std::string> parents;
    if (role == "RuntimeClasspath") parents = {"Implementation", "RuntimeOnly", "Runtime"};
    if (role == "Implementation") parents = {"Api", "Compile"};
    if (role == "Runtime") parents = {"Compile"};
    for (std::string& parent : parents) parent = configurationName(sourceSet, parent);
    if (sourceSet == "test" && role != "RuntimeClasspath") parents.push_back(uncapitalized(role));
    return parents;
  }
  return {};
}

class ConfigurationWalk {
 public:
  explicit ConfigurationWalk(const GradleProject& project) : project_(project) {}

  void add(const ScriptValue& value, bool isWhole, size_t depth) {
    const std::vector<std::string_view> names = split(value.object.route, '.');
    const std::string sourceSet = sourceSetOf(value);
    if (value.isObject() && names.size() == 2 && names[0] == "configurations") {
      addConfiguration(std::string(names[1]), isWhole, depth);
    } else if (sourceSet.empty()) {
      found.files.push_back(value);
    } else if (value.object.route.ends_with("lasspath") && seen_.insert("sourceSets." + sourceSet).second) {
      addConfiguration(configurationName(sourceSet, "RuntimeClasspath"), true, depth);
      addArgumentsOf("sourceSets." + sourceSet + ".runtimeClasspath", true, depth);
    }
  }

  ClassPathConfigurations found;

 private:
  void addConfiguration(const std::string& name, bool isWhole, size_t depth) {
    if (depth > deepestNesting || !seen_.insert(name).second) return;
    found.all.push_back(name);
    if (isWhole) found.resolved.push_back(name);
    for (const std::string& parent : usualParentsOf(name)) addConfiguration(parent, false, depth + 1);
    addArgumentsOf("configurations." + name + ".extendsFrom", false, depth);
    const std::string route = "dependencies." + name;
    for (const GradleSetting& setting : project_.settings) {
      if (setting.route != route) continue;
      forEachFlattened(setting.arguments, [&](const ScriptValue& value) {
        if (value.object.route.starts_with("configurations.")) add(value, false, depth + 1);
        // Tests see the dependencies of the fixtures that they use.
        if (value.shared && value.at("testFixtures").object.project == &project_)
          addConfiguration("testFixturesImplementation", false, depth + 1);
      });
    }
    if (name == "testImplementation" && project_.plugins.contains("java-test-fixtures"))
      addConfiguration("testFixturesImplementation", false, depth + 1);
  }

  void addArgumentsOf(const std::string& route, bool isWhole, size_t depth) {
    for (const GradleSetting& setting : project_.settings)
      if (setting.route == route)
        for (const ScriptValue& value : flattened(setting.arguments)) add(value, isWhole, depth + 1);
  }

  const GradleProject& project_;
  std::set<std::string, ShorterFirst> seen_;
};

}  // namespace

ClassPathConfigurations configurationsOf(const GradleProject& project, ScriptValues classPath) {
  ConfigurationWalk walk(project);
  for (const ScriptValue& value : classPath) walk.add(value, true, 0);
  return std::move(walk.found);
}

}  // namespace afv::build
