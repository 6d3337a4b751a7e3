// Reads how an execution of Surefire or Failsafe runs its tests: in what order, on how many threads and JVMs, with
// which listeners and system properties, and where it reports.

#include <algorithm>

#include "build/maven/execution.hpp"
#include "build/maven/module_folders.hpp"
#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

constexpr auto ofOrder = UnknownSetting::Aspect::Order;
constexpr auto ofThreads = UnknownSetting::Aspect::Threads;
constexpr auto ofListeners = UnknownSetting::Aspect::Listeners;

/// The value of a parameter that bears on no aspect; it has its placeholders where they have no value.
std::string plainValueOf(ExecutionParameters& parameters, const ExecutionParameters::Name& name) {
  std::string written = parameters.configuration.valueOf(name.element);
  if (written.empty() && !name.property.empty())
    written = parameters.module.findParameterProperty(name.property).value_or("");
  return validUtf8(parameters.module.fill(written));
}

/// A later call overrules an earlier one.
void setSystemProperty(TestTask& task, const std::string& name, const std::optional<std::string>& value) {
  const std::string& valid = task.systemProperties.emplace_back(validUtf8(name));
  if (value && firstPlaceholder(*value).empty() && !contains(*value, "@{"))
    task.systemPropertyValues[valid] = validUtf8(*value);
  else
    task.systemPropertyValues.erase(valid);
}

void setSystemPropertiesOf(ExecutionParameters& parameters, std::string_view element) {
  const PluginSetting* list = parameters.configuration.child(element);
  if (!list) return;
  for (const PluginSetting& property : list->children) {
    const auto [name, value] = entryOf(property);
    setSystemProperty(parameters.task, parameters.module.fill(name), parameters.module.fill(value));
  }
}

void setSystemPropertiesOfFile(ExecutionParameters& parameters) {
  constexpr std::string_view element = "systemPropertiesFile";
  const std::string written = plainValueOf(parameters, {element, parameters.propertyFrom("3.0.0-M5", element)});
  if (written.empty()) return;
  const auto path = findSourceOfCopy(parameters.module, parameters.module.pathOf(written));
  const FileText file = path ? parameters.module.reactor.poms().read(*path) : FileText{.problem = "it is made later"};
  if (!file.ok()) parameters.task.systemProperties.emplace_back("*");
  for (std::string_view line : splitLines(withoutByteOrderMark(file.text))) {
    line = trim(line);
    if (line.empty() || line.starts_with('#') || line.starts_with('!')) continue;
    const std::string name(line.substr(0, line.find_first_of("=: \t")));
    setSystemProperty(parameters.task, name, contains(line, "\\") ? std::nullopt : findAssignedValue(line, name));
  }
}

ClassOrder classOrderOf(std::string_view runOrder) {
  const std::string first = inSmallLetters(trim(runOrder.substr(0, runOrder.find(','))));
  if (first.empty() || first == "filesystem") return ClassOrder::FileSystem;
  if (first == "alphabetical") return ClassOrder::ByName;
  return first == "reversealphabetical" ? ClassOrder::ByNameReversed : ClassOrder::Changing;
}

bool usesSeveralJvms(ExecutionParameters& parameters) {
  if (!parameters.isFrom("3.0.0-M8")) {
    const std::string mode = inSmallLetters(parameters.text({"forkMode", "forkMode"}, ofThreads));
    if (!mode.empty() && mode != "once") return mode != "never" && mode != "none";
  }
  if (!parameters.isFrom("2.14")) return false;
  const std::string count = parameters.text({"forkCount", "forkCount"}, ofThreads);
  const std::string reuses = inSmallLetters(parameters.text({"reuseForks", "reuseForks"}, ofThreads));
  return count != "0" && ((!count.empty() && count != "1") || (!reuses.empty() && reuses != "true"));
}

/// A setting of TestNG's engine on the JUnit Platform, from wherever the platform takes it.
std::string engineSettingOf(ExecutionParameters& parameters, const std::string& name, UnknownSetting::Aspect aspect) {
  std::string value = parameters.isFrom("3.6.0-M1") ? parameters.providerProperty(name, aspect) : "";
  if (!value.empty()) return value;
  if (auto stated = findAssignedValue(parameters.providerProperty("configurationParameters", aspect), name))
    return *stated;
  const auto& system = parameters.task.systemPropertyValues;
  if (const auto given = system.find(name); given != system.end()) return given->second;
  const auto file = findSourceOfCopy(parameters.module, parameters.task.classFolders[0] + "/junit-platform.properties");
  return validUtf8(file ? findAssignedValue(parameters.module.reactor.poms().read(*file).text, name).value_or("") : "");
}

void readThreadsAndListeners(ExecutionParameters& parameters) {
  TestTask& task = parameters.task;
  const bool isOnPlatform = task.testngRunner == TestNgRunner::Platform;
  if (!isOnPlatform || parameters.isFrom("3.6.0-M1"))
    task.listeners = itemsOf(parameters.providerProperty("listener", ofListeners));
  if (isOnPlatform) {
    if (task.listeners.empty()) task.listeners = itemsOf(engineSettingOf(parameters, "testng.listeners", ofListeners));
    task.preservesOrder = engineSettingOf(parameters, "testng.preserveOrder", ofOrder) != "false";
    task.parallel = engineSettingOf(parameters, "testng.parallel", ofThreads);
  }
  if (!isOnPlatform) task.parallel = parameters.text({"parallel", "parallel"}, ofThreads);
  if (task.parallel.empty() && !isOnPlatform) task.parallel = parameters.providerProperty("parallel", ofThreads);
  task.parallel = inSmallLetters(task.parallel);
  if (task.parallel == "none" || task.parallel == "false") task.parallel.clear();
  if (task.parallel == "true") task.parallel = "methods";
  // A parent's entries of <properties> may be added to the module's own.
  const std::string& gap = parameters.module.pom.lineage().gap;
  if (!gap.empty() && task.listeners.empty()) parameters.addUnknown(ofListeners, gap);
}

}  // namespace

void readSystemProperties(ExecutionParameters& parameters) {
  TestTask& task = parameters.task;
  const MavenSession& session = parameters.module.pom.session();
  const bool runsInMaven = plainValueOf(parameters, {"forkCount", "forkCount"}) == "0";
  const Properties ofJvm =
      runsInMaven ? session.systemProperties
                  : mavenOptionsOf(splitArguments(plainValueOf(parameters, {"argLine", "argLine"}))).properties;
  for (const auto& [name, value] : ofJvm) setSystemProperty(task, name, value);
  setSystemPropertiesOf(parameters, "systemProperties");
  setSystemPropertiesOfFile(parameters);
  setSystemPropertiesOf(parameters, "systemPropertyVariables");
  if (!parameters.isFrom("3.4") || plainValueOf(parameters, {"promoteUserPropertiesToSystemProperties"}) != "false")
    for (const auto& [name, value] : session.options.properties) setSystemProperty(task, name, value);
  if (!parameters.module.pom.lineage().gap.empty()) task.systemProperties.emplace_back("*");
  dropRepeats(task.systemProperties);
}

void readManner(ExecutionParameters& parameters) {
  TestTask& task = parameters.task;
  // A suite file has an order of its own.
  if (task.suiteFiles.empty() || task.testngRunner != TestNgRunner::Direct)
    task.classOrder =
        classOrderOf(parameters.text({"runOrder", parameters.propertyFrom("2.18.1", "runOrder")}, ofOrder));
  task.splitsClasses = usesSeveralJvms(parameters);
  readThreadsAndListeners(parameters);
  if (task.runsJupiter) task.platformSettings = parameters.providerProperty("configurationParameters", ofOrder);
  std::string reports = plainValueOf(parameters, {"reportsDirectory"});
  if (reports.empty() || !firstPlaceholder(reports).empty())
    reports = task.kind == TestTask::Kind::Failsafe ? "${project.build.directory}/failsafe-reports"
                                                    : "${project.build.directory}/surefire-reports";
  task.reportFolder = parameters.module.folderAt(reports);
  task.reportNameSuffix = plainValueOf(parameters, {"reportNameSuffix", "surefire.reportNameSuffix"});
}

}  // namespace afv::build
