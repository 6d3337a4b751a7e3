// Tells whether the main code of a Gradle project can see a test framework.

#include "build/gradle/libraries/test_frameworks.hpp"

#include <algorithm>
#include <set>

#include "build/gradle/libraries/dependencies.hpp"
#include "build/repository/test_library_names.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// What the configurations declare that are not named after tests, as `implementation` and `compileOnly`.
DeclaredDependencies declaredForMainCode(const GradleProject& project) {
  constexpr std::string_view start = "dependencies.";
  std::set<std::string_view> names = {"implementation", "compileOnly", "compileClasspath"};
  for (const GradleSetting& setting : project.settings)
    if (setting.route.starts_with(start)) names.insert(std::string_view(setting.route).substr(start.size()));
  std::vector<ScriptValue> classPath;
  for (const std::string_view name : names)
    if (!name.starts_with("test") && !contains(name, "Test"))
      classPath.push_back(ScriptValue::ofObject({.route = "configurations." + std::string(name)}));
  return declaredDependencies(project, classPath);
}

bool hasHiddenClassPath(const GradleProject& project) {
  for (const GradleProject* holder = &project; holder; holder = holder->parent)
    if (std::ranges::any_of(holder->unseen, &UnseenCode::isAboutTests)) return true;
  return std::ranges::any_of(project.settings, [](const GradleSetting& setting) {
    return setting.route == "sourceSets.main.compileClasspath";
  });
}

}  // namespace

bool hasFrameworksOnlyForTests(const GradleProject& project) {
  const auto isFramework = [](const Dependency& dependency) { return isFrameworkGroup(dependency.coordinate.group); };
  const auto mayBringFramework = [](const Dependency& dependency) {
    // The name of a project is its folder.
    return soundsLikeTestLibrary(fileNameOf(dependency.coordinate.name)) ||
           soundsLikeTestLibrary(dependency.coordinate.classifier);
  };
  if (hasHiddenClassPath(project)) return false;
  const DeclaredDependencies ofMain = declaredForMainCode(project);
  if (!ofMain.gaps.empty() || !ofMain.jarPatterns.empty() ||
      std::ranges::any_of(ofMain.dependencies, mayBringFramework))
    return false;
  const ScriptValue tests = ScriptValue::ofObject({.route = "sourceSets.test.runtimeClasspath"});
  return std::ranges::any_of(declaredDependencies(project, {&tests, 1}).dependencies, isFramework);
}

}  // namespace afv::build
