// Tells whether the main code of a Gradle project can see a test framework.

#include "build/gradle/libraries/test_frameworks.hpp"

#include <algorithm>
#include <set>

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

bool hasUnseenCodeAboutTests(const GradleProject& project) {
  return std::ranges::any_of(project.unseen, &UnseenCode::isAboutTests);
}

bool mayDeclareTestLibrary(const DeclaredDependencies& declared) {
  const auto mayBeOfTests = [](const std::string& name) { return name.empty() || soundsLikeTestLibrary(name); };
  return !declared.jarPatterns.empty() || std::ranges::any_of(declared.computedNames, mayBeOfTests) ||
         std::ranges::any_of(declared.dependencies, mayBeTestLibrary, &Dependency::coordinate);
}

bool holdsTestLibrary(const ClassPath& path) {
  const auto mayBeOfTests = [](const Artifact& library) {
    return mayBeTestLibrary({library.group, library.name, "", library.classifier});
  };
  return std::ranges::any_of(path.artifacts, mayBeOfTests) ||
         std::ranges::any_of(path.modules, soundsLikeTestLibrary, fileNameOf);
}

}  // namespace

bool hasFrameworksOnlyForTests(const GradleProject& project, bool hasTests,
                               const std::function<ClassPath(const DeclaredDependencies&)>& resolve) {
  constexpr std::string_view classPathOfMain = "sourceSets.main.compileClasspath";
  if (hasUnseenCodeAboutTests(project) ||
      std::ranges::count(project.settings, classPathOfMain, &GradleSetting::route) > 0)
    return false;
  const DeclaredDependencies ofMain = declaredForMainCode(project);
  if (mayDeclareTestLibrary(ofMain)) return false;
  const ScriptValue tests = ScriptValue::ofObject({.route = "sourceSets.test.runtimeClasspath"});
  const std::vector<Dependency> ofTests = declaredDependencies(project, ScriptValues(&tests, 1)).dependencies;
  const auto isFramework = [](const Dependency& dependency) { return isFrameworkGroup(dependency.coordinate.group); };
  if (std::ranges::any_of(ofTests, isFramework)) return true;
  // What a project above applies may reach down, and give a framework to a project that declares none.
  for (const GradleProject* above = project.parent; above; above = above->parent)
    if (hasUnseenCodeAboutTests(*above)) return false;
  if (hasTests && std::ranges::none_of(ofTests, mayBeTestLibrary, &Dependency::coordinate)) return false;
  return !holdsTestLibrary(resolve(ofMain));
}

}  // namespace afv::build
