// Gathers the settings of a run from its module, and from its suite file if it has one.

#include "frameworks/testng/plan/run_settings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace afv::testng {
namespace {

RunSettings settingsOfBuild(const Module& module, const Options& options) {
  const TestTask* task = options.build ? &options.build->task : nullptr;
  RunSettings settings{.release = Release(options.version),
                       .name = module.name,
                       .modulePath = module.path,
                       .module = &module,
                       .task = task,
                       .hasBuild = module.tool != BuildTool::None};
  for (const std::string& listener : task ? task->listeners : module.listeners)
    settings.listeners.push_back({listener, module.buildFile});
  return settings;
}

/// The build's lists of groups replace those of the suite, each only if it has names.
void addSettingsOfTask(RunSettings& settings, const BuildSettings& build) {
  const TestTask& task = build.task;
  if (!task.parallel.empty()) settings.options.parallel = task.parallel;
  if (task.groups.empty() && task.excludedGroups.empty()) return;
  settings.mentionsGroups = true;
  if (!build.passesGroupsOn) return;
  auto filter = std::make_shared<XmlFilter>(*settings.groupFilters.back());
  const auto replace = [&](std::vector<Entry>& entries, const std::vector<std::string>& names) {
    if (!names.empty()) entries.clear();
    for (const std::string& name : names) {
      const BuildPlace& place = task.placeOfGroup(name, &names == &task.groups);
      entries.push_back({name, {place.file, place.span}});
    }
  };
  replace(filter->includes, task.groups);
  replace(filter->excludes, task.excludedGroups);
  settings.groupFilters.back() = filter.get();
  settings.groupsOfBuild = std::move(filter);
}

}  // namespace

bool RunSettings::mayHaveSystemProperty(std::string_view property) const {
  const auto isAmong = [&](const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [&](const std::string& each) { return each == property || each == "*"; });
  };
  // Profiles can be combined, as one for the suite and one for the environment often are.
  const auto suppliesIt = [&](const TestTask& other) {
    return (!task || (!other.profile.empty() && other.profile != task->profile)) && isAmong(other.systemProperties);
  };
  return isAmong(task ? task->systemProperties : module->systemProperties) ||
         std::ranges::any_of(module->tasks, suppliesIt);
}

bool RunSettings::sortsByGroups() const {
  const bool includesGroupsItself = !groupFilters.empty() && !groupFilters.front()->includes.empty();
  return release.sortsBySignature() || (!release.groupsBreakInheritance() && includesGroupsItself);
}

std::string RunSettings::doubtAboutVersion() const {
  if (release.isCompared()) return {};
  return fmt::format("later releases refuse this, but TestNG {} may not", release.version());
}

RunSettings settingsOfModule(const Module& module, const Options& options) {
  RunSettings settings = settingsOfBuild(module, options);
  settings.defersToSuites = options.hasSuites || !module.suiteFiles.empty();
  return settings;
}

RunSettings settingsOfPickedClasses(const Module& module, const Options& options) {
  static const XmlFilter noGroups;
  RunSettings settings = settingsOfModule(module, options);
  settings.hasClassList = true;
  settings.options.preservesOrder = options.build->task.preservesOrder;
  settings.options.groupsByInstance = options.build->task.groupsByInstance;
  settings.groupFilters = {&noGroups, &noGroups};
  addSettingsOfTask(settings, *options.build);
  return settings;
}

RunSettings settingsOfTest(const Module& module, const Options& options, const Suite& suite, const XmlTest& test) {
  RunSettings settings = settingsOfBuild(module, options);
  settings.name = test.name.text;
  settings.hasClassList = true;
  settings.options = test.settings;
  settings.suiteTest = &test;
  settings.suite = &suite;

  // A child suite runs with the groups of the outermost one in place of its own.
  const SuiteFile* outermost = test.file;
  while (outermost->parent) outermost = outermost->parent;
  settings.groupFilters = {&test.groups, &outermost->groups};
  settings.definedGroups = test.defines;
  const bool losesDependencies = settings.release.losesGroupDependencies() && (test.hasRun || !test.defines.empty());
  if (!losesDependencies) settings.groupDependencies = test.dependencies;
  settings.mentionsGroups = !test.groups.empty() || !test.file->groups.empty() || !test.dependencies.empty();

  for (const SuiteFile& file : suite.files)
    for (const Entry& listener : file.listeners) settings.listeners.push_back({listener.text, file.path, &listener});
  if (options.build) addSettingsOfTask(settings, *options.build);
  return settings;
}

}  // namespace afv::testng
