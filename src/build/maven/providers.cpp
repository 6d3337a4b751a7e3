// Chooses what Surefire calls the provider, the part that starts a test framework, as AbstractSurefireMojo does.

#include <fmt/core.h>

#include <algorithm>

#include "build/maven/execution.hpp"
#include "build/maven/surefire_versions.hpp"
#include "build/task_filter.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

constexpr const char* testNgLibrary = "org.testng:testng";
constexpr const char* testNgEngine = "org.junit.support:testng-engine";
constexpr const char* jupiterApi = "org.junit.jupiter:junit-jupiter-api";
constexpr const char* jupiterEngine = "org.junit.jupiter:junit-jupiter-engine";

/// Each scope stands for all that Maven puts on the class path of that name.
bool isInScope(const Dependency& dependency, std::string_view classPath) {
  const std::string_view scope = dependency.scope;
  if (classPath == "test" || scope.empty() || scope == "compile") return true;
  if (scope == "runtime") return contains(classPath, "runtime");
  return scope == "provided" ? classPath.starts_with("compile") : scope == "system" && classPath != "runtime";
}

class ProviderChoice {
 public:
  ProviderChoice(ExecutionParameters& parameters, const Plugin& plugin, TestLibraries& libraries)
      : parameters_(parameters), task_(parameters.task), libraries_(libraries) {
    for (const XmlElement& dependency : plugin.dependencies)
      ofPlugin_.push_back(parameters.module.fill(textOf(dependency, "artifactId")));
    readExcludedLibraries();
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
  void doubt(std::string why) {
    if (!why.empty()) parameters_.addUnknown(UnknownSetting::Aspect::Framework, std::move(why));
  }

  void readExcludedLibraries() {
    constexpr auto aspect = UnknownSetting::Aspect::Framework;
    for (std::string& pattern :
         parameters_.list({"classpathDependencyExcludes", "maven.test.dependency.excludes"}, aspect)) {
      if (std::ranges::count(pattern, ':') == 1 && !pattern.starts_with('!'))
        task_.excludedLibraries.push_back(std::move(pattern));
      else if (soundsLikeTestLibrary(pattern) || pattern.starts_with('!') || pattern.starts_with('*'))
        doubt(fmt::format("the pattern {} may take a test library off the class path", pattern));
    }
    const std::string scope = parameters_.text({"classpathDependencyScopeExclude"}, aspect);
    if (scope.empty()) return;
    for (const Dependency& dependency : parameters_.module.pom.dependencies())
      if (isInScope(dependency, scope) && soundsLikeTestLibrary(dependency.coordinate.name))
        doubt(fmt::format("classpathDependencyScopeExclude takes {} off the class path", dependency.coordinate.name));
  }

  /// Surefire chooses the provider by all dependencies, and then the engines by those that are left.
  bool isOnClassPath(const std::string& library) { return !excludesLibrary(task_, library) && libraries_.has(library); }

  bool pluginHas(std::string_view name) const { return std::ranges::count(ofPlugin_, name) > 0; }
  bool pluginHasEngine() const {
    return pluginHas("junit-jupiter") ||
           std::ranges::any_of(ofPlugin_, [](const std::string& name) { return name.ends_with("-engine"); });
  }
  bool hasJUnit4() { return isOnClassPath("junit:junit") || isOnClassPath("junit:junit-dep"); }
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
    task_.runsJUnit4 =
        task_.runsJUnit4 || (parameters_.isFrom("2.16") && allowsJUnit4() && !excludesLibrary(task_, "junit:junit"));
  }

  void usePlatform() {
    task_.runsJupiter = isOnClassPath(jupiterApi);
    // Surefire adds the engine for JUnit 4 only where it also has to add Jupiter's.
    const bool addsVintage =
        parameters_.isFrom("3.0.0-M5") && task_.runsJupiter && !isOnClassPath(jupiterEngine) && !pluginHasEngine();
    task_.runsJUnit4 = pluginHas("junit-vintage-engine") || isOnClassPath("org.junit.vintage:junit-vintage-engine") ||
                       (addsVintage && hasJUnit4());
    if (pluginHas("testng-engine") || isOnClassPath(testNgEngine))
      task_.testngRunner = TestNgRunner::Platform;
    else if (excludesLibrary(task_, testNgEngine) && libraries_.has(testNgEngine))
      explainNoTestNg("classpathDependencyExcludes takes TestNG's engine off the class path");
    leaveOutEngines();
  }

  void useAllEngines() {
    task_.runsJupiter = isOnClassPath(jupiterApi);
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
    const EffectivePom& pom = parameters_.module.pom;
    doubt(pom.lineage().gap);
    // TestNG's engine then brings a version of its own, and TestNG's provider fails.
    if (task_.testngRunner != TestNgRunner::None && excludesLibrary(task_, testNgLibrary))
      doubt("classpathDependencyExcludes takes the module's TestNG off the class path");
    // What a library brings cannot displace TestNG before 2.22, nor from 3.6 on, nor the JUnit Platform in between.
    const bool isSettled = parameters_.isFrom("2.22") && !parameters_.isFrom("3.6.0-M1")
                               ? task_.runsJupiter || pluginHas("surefire-testng")
                               : hasTestNg;
    if (!isSettled) doubt(libraries_.doubt());
    if (hasTestNg && task_.testngVersion.empty()) {
      const std::vector<std::string>& gaps = pom.dependencyGaps();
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
