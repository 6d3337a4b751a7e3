// Chooses what Surefire calls the provider, the part that starts a test framework, as AbstractSurefireMojo does.

#include <fmt/core.h>

#include <algorithm>

#include "build/maven/execution.hpp"
#include "build/maven/surefire_versions.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

constexpr const char* testNgLibrary = "org.testng:testng";
constexpr const char* jupiterApi = "org.junit.jupiter:junit-jupiter-api";
constexpr const char* jupiterEngine = "org.junit.jupiter:junit-jupiter-engine";

class ProviderChoice {
 public:
  ProviderChoice(ExecutionParameters& parameters, const Plugin& plugin, TestLibraries& libraries)
      : parameters_(parameters), task_(parameters.task), libraries_(libraries) {
    for (const pugi::xml_node dependency : plugin.dependencies)
      ofPlugin_.push_back(parameters.module.fill(textOf(dependency, "artifactId")));
  }

  void choose() {
    const std::optional<std::string> testNg = libraries_.findVersion(testNgLibrary);
    task_.testngVersion = validUtf8(testNg.value_or(""));
    // If a library that is not downloaded brings TestNG, it comes in the managed version.
    if (!testNg) task_.testngVersion = validUtf8(libraries_.managedTestNgVersion());
    const bool forcesPlatform = pluginHas("surefire-junit-platform") || pluginHas("junit-platform-surefire-provider");
    const bool forcesJUnit4 =
        pluginHas("surefire-junit4") || pluginHas("surefire-junit47") || pluginHas("surefire-junit3");
    if (forcesPlatform || forcesJUnit4 || pluginHas("surefire-testng")) {
      if (forcesPlatform) usePlatform();
      if (pluginHas("surefire-testng")) useTestNg();
      task_.runsJUnit4 = task_.runsJUnit4 || forcesJUnit4;
      explainNoTestNg("the plugin's dependencies choose a provider for JUnit alone");
    } else if (parameters_.isFrom("3.6.0-M1")) {
      useAllEngines();
    } else {
      chooseByDependencies();
    }
    addDoubts(testNg.has_value());
  }

 private:
  bool pluginHas(std::string_view name) const { return std::ranges::count(ofPlugin_, name) > 0; }
  bool pluginHasEngine() const {
    return pluginHas("junit-jupiter") ||
           std::ranges::any_of(ofPlugin_, [](const std::string& name) { return name.ends_with("-engine"); });
  }
  bool hasJUnit4() { return libraries_.has("junit:junit") || libraries_.has("junit:junit-dep"); }
  bool allowsJUnit4() { return parameters_.providerProperty("junit", UnknownSetting::Aspect::Framework) != "false"; }

  bool findsPlatform() {
    if (!parameters_.isFrom("2.22")) return false;
    if (!parameters_.isFrom("3.0.0-M4")) return libraries_.has("org.junit.platform:junit-platform-engine");
    if (parameters_.isFrom("3.0.0-M5") && libraries_.has("org.junit.platform:junit-platform-runner")) return false;
    return pluginHasEngine() || libraries_.has("org.junit.platform:junit-platform-commons");
  }

  void chooseByDependencies() {
    if (findsPlatform()) {
      usePlatform();
      explainNoTestNg(fmt::format("{} {} starts only the JUnit Platform in a module that has it",
                                  task_.kind == TestTask::Kind::Failsafe ? "Failsafe" : "Surefire", task_.version));
    } else if (libraries_.has(testNgLibrary)) {
      useTestNg();
    } else {
      task_.runsJUnit4 = hasJUnit4();
    }
  }

  void useTestNg() {
    task_.testngRunner = TestNgRunner::Direct;
    // TestNG has a mode in which it runs the JUnit classes among those that Surefire picks. A module that has such
    // classes has JUnit, which saves the search through all its dependencies.
    task_.runsJUnit4 = task_.runsJUnit4 || (parameters_.isFrom("2.16") && allowsJUnit4());
  }

  void usePlatform() {
    task_.runsJupiter = libraries_.has(jupiterApi);
    // Surefire adds the engine for JUnit 4 only where it also has to add Jupiter's.
    const bool addsVintage =
        parameters_.isFrom("3.0.0-M5") && task_.runsJupiter && !libraries_.has(jupiterEngine) && !pluginHasEngine();
    task_.runsJUnit4 = pluginHas("junit-vintage-engine") || libraries_.has("org.junit.vintage:junit-vintage-engine") ||
                       (addsVintage && hasJUnit4());
    if (pluginHas("testng-engine") || libraries_.has("org.junit.support:testng-engine"))
      task_.testngRunner = TestNgRunner::Platform;
    leaveOutEngines();
  }

  void useAllEngines() {
    task_.runsJupiter = libraries_.has(jupiterApi);
    task_.runsJUnit4 = hasJUnit4() && allowsJUnit4();
    if (!task_.testngVersion.empty() && !isSurefireFrom(task_.testngVersion, "6.14.3"))
      explainNoTestNg("Surefire and Failsafe 3.6 need TestNG 6.14.3 or later");
    else if (libraries_.has(testNgLibrary))
      task_.testngRunner = TestNgRunner::Platform;
    leaveOutEngines();
  }

  void leaveOutEngines() {
    if (!parameters_.isFrom("3.0.0-M6")) return;
    const auto engines = [&](std::string_view name) {
      return parameters_.list({name, parameters_.propertyFrom("3.0.0-M6", name)}, UnknownSetting::Aspect::Framework);
    };
    const std::vector<std::string> included = engines("includeJUnit5Engines");
    const std::vector<std::string> excluded = engines("excludeJUnit5Engines");
    const auto isLeftOut = [&](std::string_view engine) {
      return (!included.empty() && std::ranges::count(included, engine) == 0) ||
             std::ranges::count(excluded, engine) > 0;
    };
    if (isLeftOut("junit-jupiter")) task_.runsJupiter = false;
    if (isLeftOut("junit-vintage")) task_.runsJUnit4 = false;
    if (!isLeftOut("testng") || task_.testngRunner != TestNgRunner::Platform) return;
    task_.testngRunner = TestNgRunner::None;
    explainNoTestNg("the pom leaves out TestNG's engine");
  }

  void explainNoTestNg(std::string why) {
    if (task_.testngRunner == TestNgRunner::None && task_.whyNoTestNg.empty() && libraries_.has(testNgLibrary))
      task_.whyNoTestNg = std::move(why);
  }

  void addDoubts(bool hasTestNg) {
    const auto doubt = [&](std::string why) {
      if (!why.empty()) parameters_.addUnknown(UnknownSetting::Aspect::Framework, std::move(why));
    };
    const EffectivePom& pom = parameters_.module.pom;
    doubt(pom.lineage().gap);
    // What a library brings cannot displace TestNG before 2.22, nor from 3.6 on, nor the JUnit Platform in between.
    const bool isSettled = parameters_.isFrom("2.22") && !parameters_.isFrom("3.6.0-M1")
                               ? task_.runsJupiter || pluginHas("surefire-testng")
                               : hasTestNg;
    if (!isSettled) doubt(libraries_.doubt());
    if (hasTestNg && task_.testngVersion.empty()) {
      const std::vector<std::string> gaps = dependencyGapsOf(pom);
      doubt(gaps.empty() ? "the version of TestNG is not written as a plain value" : gaps.front());
    }
    if (task_.isVersionAssumed && hasTestNg && libraries_.has(jupiterApi))
      doubt("the pom states no version of the plugin, which decides between TestNG and Jupiter");
  }

  ExecutionParameters& parameters_;
  TestTask& task_;
  TestLibraries& libraries_;
  std::vector<std::string> ofPlugin_;
};

}  // namespace

void readFrameworks(ExecutionParameters& parameters, const Plugin& plugin, TestLibraries& libraries) {
  ProviderChoice(parameters, plugin, libraries).choose();
}

}  // namespace afv::build
