// The Maven command for some jobs. It is the user's own, with listener/'s TaskChooser as an extension. That reads
// autoflowview-tasks.xml, where each `<task>` names an execution, the settings that replace its own, and perhaps a
// version of the plugin or a provider. All other executions are skipped.
#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "build/repository/maven_options.hpp"
#include "frameworks/junit/row_names.hpp"
#include "launch/orders/build_call.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::launch {
namespace {

/// It reads suite files, starts Jupiter and takes lists of methods, and needs no more than Maven 3.2.5 and Java 8.
constexpr const char* substituteVersion = "3.2.5";

bool isOfFailsafe(const TestTask& task) { return task.kind == TestTask::Kind::Failsafe; }

std::string patternOf(const NamedClass& named) {
  if (named.methods.empty()) return named.type->name;
  std::string methods = join(named.methods, "+");
  if (junit::mayNumberRows(*named.type)) methods += '+' + join(named.methods, "[*]+") + "[*]";
  return named.type->name + '#' + methods;
}

/// The value of Surefire's `test`; empty if the orders name nothing.
std::string testListOf(const TaskOrders& orders) {
  std::vector<std::string> patterns;
  patterns.reserve(orders.names.size() + orders.neededClasses.size());
  for (const NamedClass& named : orders.names) patterns.push_back(patternOf(named));
  for (const ClassDecl* type : orders.neededClasses) patterns.push_back(type->name);
  return join(patterns, ",");
}

/// What the task's own version of the plugin cannot do for the orders; empty if it will do.
std::string_view shortcomingOf(const TaskOrders& orders) {
  const TestTask& task = *orders.job->task;
  if (!orders.suiteFile.empty()) return isAtLeast(task.version, {3, 6}) ? "reads no suite file" : "";
  if (orders.names.empty() || task.isVersionAssumed) return "";
  if (!isAtLeast(task.version, {2, 19})) return "cannot select several methods";
  const bool needsPlatform = orders.job->basis == Basis::Alone && !task.runsJupiter;
  return needsPlatform && !isAtLeast(task.version, {2, 22}) ? "cannot start the JUnit Platform" : "";
}

void setValue(pugi::xml_node configuration, const char* name, const std::string& value) {
  configuration.append_child(name).text().set(value.c_str());
}

void setList(pugi::xml_node configuration, const char* name, const std::vector<std::string>& values) {
  const pugi::xml_node list = configuration.append_child(name);
  for (const std::string& value : values) setValue(list, "param", value);
}

void liftFilters(pugi::xml_node configuration, const Job& job) {
  for (const char* name : {"skip", "skipTests", "skipExec"}) setValue(configuration, name, "false");
  if (isOfFailsafe(*job.task)) setValue(configuration, "skipITs", "false");
  setValue(configuration, "groups", "");
  // A suite of our own says by itself which groups stay out.
  if (job.basis != Basis::NamedSuite) setValue(configuration, "excludedGroups", "");
}

void writeShardSettings(pugi::xml_node configuration, const TaskOrders& orders) {
  const Job& job = *orders.job;
  if (job.batches.empty()) setValue(configuration, "failIfNoTests", "false");
  if (orders.excludedClasses.empty()) return;
  std::vector<std::string> patterns;
  // Any exclusion would end the one that holds by default.
  if (job.task->excludes.empty()) patterns.emplace_back("**/*$*");
  for (const std::string_view name : orders.excludedClasses)
    append(patterns, {dotsAsSlashes(name) + ".java", dotsAsSlashes(name) + "$*"});
  setList(configuration, "excludes", patterns);
}

void writeSettings(pugi::xml_node configuration, const TaskOrders& orders, bool namesTests) {
  const Job& job = *orders.job;
  if (job.basis != Basis::Build || !orders.suiteFile.empty()) liftFilters(configuration, job);
  if (!orders.classPath.empty()) setList(configuration, "additionalClasspathElements", orders.classPath);
  if (!orders.suiteFile.empty()) setList(configuration, "suiteXmlFiles", {orders.suiteFile});
  if (const std::string list = testListOf(orders); !orders.suiteFile.empty() || (namesTests && !list.empty()))
    setValue(configuration, "test", list);
  if (job.shard) writeShardSettings(configuration, orders);
  if (job.hasListener && !job.shard && orders.suiteFile.empty() && job.task->testngRunner == TestNgRunner::Platform)
    setList(configuration, "includeJUnit5Engines", {"testng"});
  if (orders.debugOption.empty()) return;
  setValue(configuration, "debugForkedProcess", orders.debugOption);
  setValue(configuration, "forkCount", "1");
  setValue(configuration, "forkedProcessTimeoutInSeconds", "0");
}

void identifyTask(pugi::xml_node element, const TaskOrders& orders, const PlanningInputs& inputs,
                  std::vector<std::string>& notes) {
  const Job& job = *orders.job;
  const TestTask& task = *job.task;
  element.append_attribute("folder") = joinPath(inputs.root, job.module->path).c_str();
  element.append_attribute("plugin") = isOfFailsafe(task) ? "maven-failsafe-plugin" : "maven-surefire-plugin";
  element.append_attribute("id") = task.name.c_str();
  if (const std::string_view shortcoming = shortcomingOf(orders); !shortcoming.empty()) {
    element.append_attribute("version") = substituteVersion;
    notes.push_back(fmt::format("{} {} runs these tests, with the pom's configuration, because {} {}",
                                isOfFailsafe(task) ? "Failsafe" : "Surefire", substituteVersion, task.version,
                                shortcoming));
  }
  const bool isOnPlatform = task.testngRunner == TestNgRunner::Platform || isAtLeast(task.version, {3, 6});
  if (job.shard || job.framework != Framework::TestNg || (isOnPlatform && orders.suiteFile.empty())) return;
  element.append_attribute("provider") = "surefire-testng";
  if (!orders.suiteFile.empty() && task.testngRunner != TestNgRunner::Direct)
    element.append_attribute("forcesProvider") = true;
}

/// A filter for JUnit stands where users know it from, if nothing in the pom would beat it. Empty otherwise.
std::string filterOptionOf(std::span<const TaskOrders> orders) {
  const TestTask& task = *orders.front().job->task;
  if (orders.size() > 1 || orders.front().names.empty() || !task.includedNames.empty() || !task.excludedNames.empty())
    return {};
  std::string option = (isOfFailsafe(task) ? "-Dit.test=" : "-Dtest=") + testListOf(orders.front());
  return fitOnCommandLine({option}) ? option : "";
}

/// Empty if the whole reactor is to be built.
std::vector<std::string> moduleOptionsOf(std::span<const TaskOrders> orders) {
  std::vector<std::string_view> modules;
  for (const TaskOrders& each : orders) {
    const std::string_view folder = each.job->module->path;
    const std::string_view top = each.job->task->commandFolder;
    if (folder == top) return {};
    modules.push_back(folder.substr(top == "." ? 0 : top.size() + 1));
  }
  dropRepeats(modules);
  std::vector<std::string> options = {"-pl", join(modules, ","), "-am"};
  return fitOnCommandLine(options) ? options : std::vector<std::string>();
}

/// Maven takes one list of extensions, so ours joins the user's.
std::string extensionOptionOf(std::string folder, const TestTask& task, const PlanningInputs& inputs) {
  constexpr std::string_view property = "maven.ext.class.path";
  std::vector<std::string> arguments =
      build::splitArguments(inputs.read(joinPath(task.commandFolder, ".mvn/maven.config")).text);
  append(arguments, inputs.buildArguments);
  const build::Properties given = build::mavenOptionsOf(arguments).properties;
  if (const auto own = given.find(property); own != given.end())
    folder.append(inputs.isWindows ? ";" : ":").append(own->second);
  return fmt::format("-D{}={}", property, folder);
}

}  // namespace

ProgramCall mavenCall(std::span<const TaskOrders> orders, const PlanningInputs& inputs, std::string_view eventFile,
                      std::vector<std::string>& notes) {
  const std::string filterOption = filterOptionOf(orders);
  pugi::xml_document document;
  pugi::xml_node tasks = document.append_child("tasks");
  tasks.append_attribute("events") = std::string(eventFile).c_str();
  for (const TaskOrders& each : orders) {
    pugi::xml_node element = tasks.append_child("task");
    identifyTask(element, each, inputs, notes);
    const pugi::xml_node configuration = element.append_child("configuration");
    writeSettings(configuration, each, filterOption.empty());
    // Maven would stop at the first task with a failure. Our own verdict still counts it.
    if (orders.size() > 1) setValue(configuration, "testFailureIgnore", "true");
  }
  std::ostringstream text;
  document.save(text, "  ");
  const Job& first = *orders.front().job;
  const std::string name = fmt::format("maven-{}", first.number);
  inputs.store(name + "/autoflowview-tasks.xml", text.str());

  std::vector<std::string> words = {first.task->command.at(1)};
  append(words, moduleOptionsOf(orders));
  if (!filterOption.empty()) words.push_back(filterOption);
  // That property also keeps the tests from being compiled.
  if (std::ranges::any_of(orders, [](const TaskOrders& each) { return each.job->task->isSkipped; }))
    words.emplace_back("-Dmaven.test.skip=false");
  ProgramCall call = buildCall(first, inputs, words);
  call.arguments.push_back(extensionOptionOf(storeListenerPart(inputs, "maven", name), *first.task, inputs));
  return call;
}

}  // namespace afv::launch
