// Lists the executions of Surefire and Failsafe that a module's lifecycle runs.

#include "build/maven/surefire.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

#include "build/maven/execution.hpp"
#include "build/maven/surefire_versions.hpp"
#include "build/repository/maven_version.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::build {
namespace {

// clang-format off
constexpr auto lifecyclePhases = std::to_array<std::string_view>({
    "validate", "initialize", "generate-sources", "process-sources", "generate-resources", "process-resources",
    "compile", "process-classes", "generate-test-sources", "process-test-sources", "generate-test-resources",
    "process-test-resources", "test-compile", "process-test-classes", "test", "prepare-package", "package",
    "pre-integration-test", "integration-test", "post-integration-test", "verify", "install", "deploy"});
// clang-format on

/// Past all others if it is no phase, as `none`. Maven 4 also has `before:test` and `after:test`.
size_t positionOfPhase(std::string_view phase) {
  return static_cast<size_t>(std::ranges::find(lifecyclePhases, phase.substr(phase.find(':') + 1)) -
                             lifecyclePhases.begin());
}

/// A goal of a plugin, such as `failsafe:integration-test`, may run any task.
std::optional<bool> isRunBy(std::span<const std::string> goals, const TestTask& task) {
  std::optional<bool> isRun;
  bool hasPluginGoal = false;
  for (const std::string& goal : goals) {
    if (contains(goal, ":"))
      hasPluginGoal = true;
    else if (positionOfPhase(goal) < lifecyclePhases.size())
      isRun = isRun.value_or(false) || positionOfPhase(goal) >= positionOfPhase(task.phase);
  }
  return hasPluginGoal && isRun == false ? std::nullopt : isRun;
}

std::string_view pluginNameOf(TestTask::Kind kind) {
  return kind == TestTask::Kind::Surefire ? "maven-surefire-plugin" : "maven-failsafe-plugin";
}

void readVersion(TestTask& task, ModuleReader& module, const Plugin& plugin) {
  task.version = validUtf8(module.fill(plugin.version));
  if (VersionNumber::parse(task.version)) return;
  const bool isSurefire = task.kind == TestTask::Kind::Surefire;
  if (isSurefire && task.version.empty()) {
    task.version = defaultSurefireVersion(module.pom.session().mavenVersion);
    task.isVersionAssumed = task.version.empty() || !module.pom.lineage().gap.empty();
    if (task.isVersionAssumed) task.version = assumedSurefireVersion;
    return;
  }
  const std::string range = isVersionRange(task.version) ? task.version : "RELEASE";
  task.version = module.reactor.libraries().highestVersion(
      {"org.apache.maven.plugins", std::string(pluginNameOf(task.kind)), range}, {range});
  task.isVersionAssumed = true;
  if (task.version.empty())
    task.version = isSurefire || !module.pom.lineage().gap.empty() ? assumedSurefireVersion : latestFailsafeVersion;
}

/// A module with the packaging `pom` compiles nothing by itself.
bool compilesTests(ModuleReader& module) {
  if (module.fill("${project.packaging}") != "pom") return true;
  const Plugin& compiler = module.plugin("maven-compiler-plugin");
  return compiler.isDeclared && std::ranges::any_of(compiler.executions, [](const auto& execution) {
           return execution.hasGoal("testCompile");
         });
}

struct RunningExecution {
  const PluginExecution& stated;
  const PluginSetting& configuration;
};

/// If `isBound`, the packaging runs the goal first, by an execution that no pom needs to mention.
std::vector<RunningExecution> executionsOfGoal(const Plugin& plugin, std::string_view goal, bool isBound) {
  static const PluginExecution unmentioned{.id = "default-test"};
  std::vector<RunningExecution> running;
  const auto last = plugin.executions.end();
  const auto bound = isBound ? std::ranges::find(plugin.executions, unmentioned.id, &PluginExecution::id) : last;
  if (bound != last)
    running.push_back({*bound, bound->configuration});
  else if (isBound)
    running.push_back({unmentioned, plugin.configuration});
  for (auto next = plugin.executions.begin(); next != last; ++next)
    if (next != bound && next->hasGoal(goal)) running.push_back({*next, next->configuration});
  return running;
}

void addTasksOfPlugin(std::vector<TestTask>& tasks, ModuleReader& module, TestLibraries& libraries,
                      TestTask::Kind kind) {
  const std::string packaging = module.fill("${project.packaging}");
  const bool isBound =
      kind == TestTask::Kind::Surefire && packaging != "pom" && packaging != "ear" && packaging != "bom";
  if (!isBound && !module.declares(pluginNameOf(kind))) return;
  const Plugin& plugin = module.plugin(pluginNameOf(kind));
  const std::string_view goal = kind == TestTask::Kind::Surefire ? "test" : "integration-test";
  for (const RunningExecution& running : executionsOfGoal(plugin, goal, isBound)) {
    const PluginExecution& execution = running.stated;
    TestTask task{.kind = kind,
                  .name = validUtf8(module.fill(execution.id)),
                  .phase = module.fill(execution.phase.value_or(goal)),
                  .place = execution.place.file.empty() ? plugin.place : execution.place};
    const bool hasOpenPhase = contains(task.phase, "${") && !module.pom.lineage().gap.empty();
    if (hasOpenPhase) task.phase = goal;
    if (positionOfPhase(task.phase) == lifecyclePhases.size()) continue;
    if (task.place.file.empty()) task.place = module.pom.file().placeOf(module.pom.file().root);
    task.isRunByGoals = isRunBy(module.pom.session().options.goals, task);
    readVersion(task, module, plugin);
    ExecutionParameters parameters(module, running.configuration, task);
    // Where nothing is compiled, an execution that a parent declares for its modules finds no test.
    const auto states = [&](const char* element) { return running.configuration.child(element) != nullptr; };
    if (!isBound && !compilesTests(module) && !states("dependenciesToScan") && !states("testClassesDirectory") &&
        !(states("suiteXmlFiles") && module.reactor.poms().modulesOf(module.pom.file()).empty()))
      continue;
    readFrameworks(parameters, plugin, libraries);
    readSystemProperties(parameters);
    readSelection(parameters);
    readManner(parameters);
    if (packaging.starts_with("eclipse-"))
      parameters.addUnknown(UnknownSetting::Aspect::Framework, "Tycho builds this module in a way of its own");
    tasks.push_back(std::move(task));
  }
}

}  // namespace

std::vector<TestTask> testTasksOf(ModuleReader& module, TestLibraries& libraries) {
  std::vector<TestTask> tasks;
  addTasksOfPlugin(tasks, module, libraries, TestTask::Kind::Surefire);
  addTasksOfPlugin(tasks, module, libraries, TestTask::Kind::Failsafe);
  return tasks;
}

std::string phaseToRun(const TestTask& task) {
  const size_t position = positionOfPhase(task.phase);
  // `verify` also stops what pre-integration-test started, and makes Failsafe's failures fail the build.
  if (task.kind == TestTask::Kind::Failsafe || position > positionOfPhase("package"))
    return std::string(lifecyclePhases.at(std::max(position, positionOfPhase("verify"))));
  return std::string(lifecyclePhases.at(std::max(position, positionOfPhase("test"))));
}

}  // namespace afv::build
