// The members of Gradle's Test, TestFilter, TestNGOptions, JUnitOptions and JUnitPlatformOptions, and what each can
// change about a run.

#include "build/gradle/task_members.hpp"

#include <initializer_list>

#include "support/hash_map.hpp"

namespace afv::build {
namespace {

HashMap<std::string_view, TaskMember> listTaskMembers() {
  using enum TaskMember::Meaning;
  using enum UnknownSetting::Aspect;
  using enum GradleFramework;
  HashMap<std::string_view, TaskMember> members;
  const auto add = [&](const TaskMember& member, std::initializer_list<std::string_view> routes) {
    for (const std::string_view route : routes) (members[route] = member).route = route;
  };
  add({}, {"name",
           "path",
           "description",
           "group",
           "dependsOn",
           "mustRunAfter",
           "shouldRunAfter",
           "finalizedBy",
           "inputs",
           "outputs",
           "logger",
           "logging",
           "testLogging",
           "testlogger",
           "minHeapSize",
           "maxHeapSize",
           "environment",
           "workingDir",
           "executable",
           "javaLauncher",
           "javaVersion",
           "enableAssertions",
           "debug",
           "debugOptions",
           "defaultCharacterEncoding",
           "bootstrapClasspath",
           "ignoreFailures",
           "failFast",
           "failOnNoDiscoveredTests",
           "timeout",
           "modularity",
           "jacoco",
           "kover",
           "retry",
           "extensions",
           "binaryResultsDirectory",
           "binResultsDir",
           "temporaryDir",
           "usesService",
           "doNotTrackState",
           "doFirst",
           "state",
           "didWork",
           "notCompatibleWithConfigurationCache",
           "addTestListener",
           "addTestOutputListener",
           "destroyables",
           "localState",
           "filter.failOnNoMatchingTests",
           "options.useDefaultListeners",
           "options.outputDirectory",
           "options.suiteName",
           "options.testName",
           "options.threadCount",
           "options.threadPoolFactoryClass",
           "options.configFailurePolicy"});
  add({.meaning = RunsAfterwards}, {"doLast", "beforeTest", "afterTest", "beforeSuite", "afterSuite", "onOutput"});
  add({"", Holder, Classes}, {"filter"});
  add({"", Holder, Framework}, {"options"});

  add({"", List, Classes, Any, &TestTask::includes}, {"include", "includes"});
  add({"", List, Classes, Any, &TestTask::excludes}, {"exclude", "excludes"});
  add({"", List, Classes, Any, &TestTask::includedNames},
      {"filter.includeTestsMatching", "filter.includePatterns", "filter.includeTest"});
  add({"", List, Classes, Any, &TestTask::excludedNames},
      {"filter.excludeTestsMatching", "filter.excludePatterns", "filter.excludeTest"});
  add({"", List, Groups, TestNg, &TestTask::groups}, {"options.includeGroups"});
  add({"", List, Groups, TestNg, &TestTask::excludedGroups}, {"options.excludeGroups"});
  add({"", List, Groups, JUnit4, &TestTask::groups}, {"options.includeCategories"});
  add({"", List, Groups, JUnit4, &TestTask::excludedGroups}, {"options.excludeCategories"});
  add({"", List, Groups, Platform, &TestTask::groups}, {"options.includeTags"});
  add({"", List, Groups, Platform, &TestTask::excludedGroups}, {"options.excludeTags"});
  add({"", List, SuiteFiles, TestNg, &TestTask::suiteFiles}, {"options.suites", "options.suiteXmlFiles"});
  add({"", List, Listeners, TestNg, &TestTask::listeners}, {"options.listeners"});

  add({"", Special, Framework}, {"useTestNG", "useJUnit", "useJUnitPlatform"});
  add({"", Special, Framework, Platform}, {"options.includeEngines", "options.excludeEngines"});
  add({"", Special, Classes},
      {"testClassesDirs", "testClassesDir", "classpath", "scanForTestClasses", "reports", "systemProperty",
       "systemProperties", "jvmArgs", "jvmArguments", "allJvmArgs", "jvmArgumentProviders"});
  add({"", Special, Order, TestNg}, {"options.preserveOrder", "options.groupByInstances"});
  add({"", Special, Threads, TestNg}, {"options.parallel", "options.suiteThreadPoolSize"});
  add({"", Special, Threads}, {"maxParallelForks", "forkEvery"});
  add({"", Special, Skipping}, {"enabled", "onlyIf", "dryRun"});

  add({"", Opaque, SuiteFiles, TestNg}, {"options.suiteXmlBuilder", "options.suiteXmlWriter"});
  add({"", Opaque, Classes}, {"testNameIncludePatterns", "testDefinitionDirs", "predictiveSelection"});
  add({"", Opaque, Threads}, {"distribution"});
  add({"", Opaque, Skipping}, {"actions"});
  return members;
}

}  // namespace

const TaskMember* findTaskMember(std::string_view route) {
  static const HashMap<std::string_view, TaskMember> members = listTaskMembers();
  const auto found = members.find(route);
  return found == members.end() ? nullptr : &found->second;
}

}  // namespace afv::build
