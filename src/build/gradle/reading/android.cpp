// Declares the tasks for unit tests that Android's Gradle plugin makes, one for each variant that has them.

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "build/gradle/reading/reader.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::build {
namespace {

/// The names of the elements that the scripts give a container, such as Android's build types.
std::vector<std::string> elementsOf(const GradleProject& project, const std::string& container,
                                    std::vector<std::string> names) {
  for (const GradleSetting& setting : project.settings) {
    if (!setting.route.starts_with(container)) continue;
    const std::string name = setting.route.substr(container.size());
    if (!contains(name, ".") && !isOneOf(name, {"all", anySetting}) && std::ranges::count(names, name) == 0)
      names.push_back(name);
  }
  return names;
}

/// Each choice of one flavor from every dimension.
std::vector<std::vector<std::string>> flavorChoices(const GradleProject& project) {
  std::vector<std::string> dimensions;
  std::map<std::string, std::string> dimensionOfFlavor;
  for (const GradleSetting& setting : project.settings)
    for (const ScriptValue& value : flattened(setting.arguments)) {
      if (setting.route == "android.flavorDimensions") dimensions.push_back(value.text);
      if (setting.route.ends_with(".dimension")) dimensionOfFlavor[setting.route] = value.text;
    }
  if (dimensions.empty()) dimensions.emplace_back();
  const std::string container = "android.productFlavors.";
  std::vector<std::vector<std::string>> choices(1);
  for (const std::string& dimension : dimensions) {
    std::vector<std::vector<std::string>> longer;
    for (const std::string& flavor : elementsOf(project, container, {})) {
      if (dimensions.size() > 1 && dimensionOfFlavor[container + flavor + ".dimension"] != dimension) continue;
      for (const std::vector<std::string>& choice : choices)
        if (longer.size() < mostTestTasks) longer.emplace_back(choice).push_back(flavor);
    }
    if (!longer.empty()) choices = std::move(longer);
  }
  return choices;
}

/// From a `plugins` block, or from the class path of a `buildscript`. Empty if neither states it.
std::string androidPluginVersionOf(const GradleProject& project) {
  constexpr std::string_view library = "com.android.tools.build:gradle:";
  for (const GradleProject* holder = &project; holder; holder = holder->parent) {
    for (const GradleSetting& setting : holder->settings) {
      if (setting.arguments.empty() || !setting.arguments[0].isText()) continue;
      const std::string& text = setting.arguments[0].text;
      if (setting.route.starts_with("plugins.com.android.") && setting.route.ends_with(".version")) return text;
      if (text.starts_with(library)) return text.substr(library.size());
    }
  }
  return {};
}

/// From version 9 on, only the tested build type has unit tests. Nothing if the version is not known.
std::optional<bool> testsAllBuildTypes(const GradleProject& project) {
  if (const ScriptValue* stated = findProperty(project, "android.onlyEnableUnitTestForTheTestedBuildType"))
    return stated->text != "true";
  const std::string version = androidPluginVersionOf(project);
  return VersionNumber::parse(version) ? std::optional(!isAtLeast(version, {9})) : std::nullopt;
}

std::string testedBuildTypeOf(const GradleProject& project) {
  std::string tested = "debug";
  for (const GradleSetting& setting : project.settings)
    if (setting.route == "android.testBuildType" && !setting.arguments.empty() && setting.arguments[0].isText())
      tested = setting.arguments[0].text;
  return tested;
}

}  // namespace

void BuildReader::declareAndroidTasks(GradleProject& project) {
  const std::optional<bool> testsAll = testsAllBuildTypes(project);
  const std::string tested = testedBuildTypeOf(project);
  for (const std::vector<std::string>& flavors : flavorChoices(project))
    for (const std::string& buildType : elementsOf(project, "android.buildTypes.", {"debug", "release"})) {
      if (buildType != tested && testsAll == false) continue;
      DeclaredTestTask task{.name = "test", .androidVariant = flavors};
      task.mayBeAbsent = buildType != tested && !testsAll.has_value();
      task.androidVariant.push_back(buildType);
      for (const std::string& part : task.androidVariant) task.name += capitalized(part);
      task.name += "UnitTest";
      if (!isPastLimit_) declareTask(project, std::move(task));
    }
}

}  // namespace afv::build
