// Applies the settings of one task of type Test in their order, and says which aspects of it they leave unknown.

#include "build/gradle/task_settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>

#include "build/gradle/system_properties.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

std::optional<GradleFramework> frameworkChosenBy(std::string_view route) {
  if (route.starts_with("suite.use")) {
    if (route == "suite.useTestNG") return GradleFramework::TestNg;
    return route == "suite.useJUnit" ? GradleFramework::JUnit4 : GradleFramework::Platform;
  }
  if (route == "useTestNG") return GradleFramework::TestNg;
  if (route == "useJUnit") return GradleFramework::JUnit4;
  return route == "useJUnitPlatform" ? std::optional(GradleFramework::Platform) : std::nullopt;
}

std::string_view lastNameOf(std::string_view route) { return route.substr(route.rfind('.') + 1); }

/// The member that a route leads to or passes through last; null if it has none.
const TaskMember* nearestMember(std::string_view route) {
  for (;; route = route.substr(0, route.rfind('.'))) {
    const TaskMember* member = findTaskMember(route);
    if (member || !contains(route, ".")) return member;
  }
}

std::string whyUnknown(const GradleSetting& setting) {
  return fmt::format(
      "{} is {}", lastNameOf(setting.route),
      setting.isCertain ? "given a value that the script computes" : "set under a condition that the script computes");
}

class TaskConfigurer {
  using Aspect = UnknownSetting::Aspect;
  using Meaning = TaskMember::Meaning;

 public:
  TaskConfigurer(const GradleProject& project, const DeclaredTestTask& declared)
      : project_(project), declared_(declared) {}

  ConfiguredTask configure() {
    task_.kind = TestTask::Kind::Gradle;
    task_.name = validUtf8(declared_.name);
    task_.place = declared_.place.inBuild();
    task_.classOrder = ClassOrder::ByName;
    chooseFramework();
    for (const GradleSetting& setting : declared_.settings) apply(setting);
    applySingleValues();
    for (const auto list :
         {&TestTask::groups, &TestTask::excludedGroups, &TestTask::listeners, &TestTask::systemProperties})
      dropRepeats(task_.*list);
    return std::move(result_);
  }

 private:
  void chooseFramework() {
    const auto suite = std::ranges::find(project_.tasks, declared_.suite(), &DeclaredTestTask::name);
    const bool hasSuite = !declared_.suite().empty() && suite != project_.tasks.end();
    if (hasSuite && suite->name != "test") result_.framework = GradleFramework::Platform;
    const GradleSetting* rival = nullptr;
    // A suite's choice is only the default of its task.
    for (const bool isOfSuite : {true, false})
      for (const GradleSetting& setting : (isOfSuite && hasSuite ? *suite : declared_).settings) {
        const std::optional<GradleFramework> chosen = frameworkChosenBy(setting.route);
        if (!chosen || setting.route.starts_with("suite.") != isOfSuite) continue;
        if (setting.isCertain || chosen != result_.framework) rival = setting.isCertain ? nullptr : &setting;
        if (setting.isCertain || !result_.statesFramework) result_.framework = *chosen;
        result_.statesFramework = true;
        if (task_.place.file.empty()) task_.place = setting.place.inBuild();
      }
    if (rival) doubt(Aspect::Framework, *rival);
  }

  void apply(const GradleSetting& setting) {
    const std::string& route = setting.route;
    const TaskMember* member = nearestMember(route);
    if (route.starts_with("suite.") && !route.ends_with(anySetting)) return;
    if (route.ends_with(anySetting) && (!member || member->route == "options")) {
      addUnknownForAllAspects(task_, "the task is configured by code that cannot be followed", setting.place.inBuild());
    } else if (!member) {
      // What has members of its own is a plugin's extension, or no part of the task at all.
      if (!contains(route, ".") || findTaskMember(lastNameOf(route)))
        addUnknownForAllAspects(task_, fmt::format("the effect of {} is not known", route), setting.place.inBuild());
    } else if (member->framework == GradleFramework::Any || member->framework == result_.framework) {
      applyMember(*member, setting);
    }
  }

  void applyMember(const TaskMember& member, const GradleSetting& setting) {
    const bool isExact = member.route == setting.route;
    if (member.route == "retry") applyRetry(setting);
    if (member.meaning == Meaning::Harmless || member.meaning == Meaning::RunsAfterwards) return;
    if (member.meaning == Meaning::Holder && isExact) return;
    if (member.route == "reports") {
      applyReportFolder(setting);
    } else if (isAboutSystemProperties(member.route)) {
      applySystemProperties(task_, setting);
    } else if (member.route == "classpath") {
      if (setting.operation == GradleSetting::Operation::Set && setting.isCertain && !keepsOldValue(setting))
        result_.classPath.clear();
      append(result_.classPath, flattened(setting.arguments));
    } else if (member.meaning == Meaning::Opaque || !isExact) {
      const std::string_view name = member.meaning == Meaning::Opaque ? member.route : setting.route;
      addUnknown(task_, member.aspect, fmt::format("the effect of {} is not known", lastNameOf(name)),
                 setting.place.inBuild());
    } else if (member.list) {
      applyList(member, setting, task_.*member.list);
    } else if (member.route.ends_with("Engines")) {
      applyList(member, setting, contains(member.route, "include") ? result_.includedEngines : result_.excludedEngines);
    } else if (member.route.starts_with("testClassesDir")) {
      applyClassFolders(setting);
    } else if (member.route == "onlyIf") {
      applyCondition(setting);
    } else if (!setting.arguments.empty()) {
      singleValues_[member.route] = &setting;
    }
  }

  /// As in `classpath = classpath + more`.
  static bool keepsOldValue(const GradleSetting& setting) {
    return std::ranges::any_of(flattened(setting.arguments),
                               [&](const ScriptValue& value) { return value.object.route == setting.route; });
  }

  void applyList(const TaskMember& member, const GradleSetting& setting, std::vector<std::string>& list) {
    std::vector<ScriptValue> values = flattened(setting.arguments);
    if (isOneOf(member.route, {"filter.includeTest", "filter.excludeTest"}) && values.size() == 2)
      values = {values[1].kind == ScriptValue::Kind::Null
                    ? values[0]
                    : concatenated(concatenated(values[0], ScriptValue::ofText(".")), values[1])};
    if (member.aspect == Aspect::Groups && task_.groupsPlace.file.empty()) task_.groupsPlace = setting.place.inBuild();
    const bool isSuiteFile = member.aspect == Aspect::SuiteFiles;
    if (isSuiteFile && task_.suiteFilesPlace.file.empty()) task_.suiteFilesPlace = setting.place.inBuild();
    if (!setting.isCertain) {
      doubt(member.aspect, setting);
      return;
    }
    if (setting.operation == GradleSetting::Operation::Set) list.clear();
    const size_t listedBefore = list.size();
    for (const ScriptValue& value : values) {
      if (!value.isText() || (isSuiteFile ? contains(value.text, "*") : holdsFile(value.text))) {
        doubt(member.aspect, setting);
      } else if (isSuiteFile) {
        list.push_back(pathOfFile(project_.folder, value.text));
      } else if (member.aspect == Aspect::Groups && member.framework == GradleFramework::TestNg) {
        // Gradle joins them with commas, and TestNG splits them again.
        for (const std::string_view group : split(value.text, ','))
          if (!trim(group).empty()) list.push_back(validUtf8(trim(group)));
      } else {
        list.push_back(validUtf8(value.text));
      }
    }
    if (member.aspect != Aspect::Groups) return;
    auto& places = &list == &task_.groups ? task_.placesOfGroups : task_.placesOfExcludedGroups;
    for (const std::string& group : std::span(list).subspan(listedBefore)) places[group] = setting.place.inBuild();
  }

  void applyClassFolders(const GradleSetting& setting) {
    if (!setting.isCertain) doubt(Aspect::Classes, setting);
    if (!result_.classFolders || (setting.operation == GradleSetting::Operation::Set && setting.isCertain)) {
      result_.classFolders.emplace();
      if (setting.operation != GradleSetting::Operation::Set && !declared_.suite().empty())
        result_.classFolders->push_back(
            ScriptValue::ofObject({.route = "sourceSets." + declared_.suite() + ".output"}));
    }
    append(*result_.classFolders, flattened(setting.arguments));
  }

  void applyCondition(const GradleSetting& setting) {
    const std::optional<bool> truth = setting.arguments.empty() ? std::nullopt : setting.arguments[0].truth();
    if (truth == false && setting.isCertain)
      task_.isSkipped = true;
    else if (truth != true)
      addUnknown(task_, Aspect::Skipping, "onlyIf has a condition that the script computes", setting.place.inBuild());
  }

  void applyRetry(const GradleSetting& setting) {
    if (setting.arguments.empty()) return;
    const ScriptValue& value = setting.arguments[0];
    if (setting.route == "retry.maxRetries") retries_ = value.text != "0";
    if (setting.route == "retry.failOnPassedAfterRetry") failsAfterRetry_ = value.truth() == true;
    task_.rerunsFailures = retries_ && !failsAfterRetry_;
  }

  void applyReportFolder(const GradleSetting& setting) {
    const bool isFolder = isOneOf(setting.route, {"reports.junitXml.outputLocation", "reports.junitXml.destination"});
    if (isFolder && setting.isCertain && setting.arguments.size() == 1 && setting.arguments[0].isText())
      task_.reportFolder = pathOfFile(project_.folder, setting.arguments[0].text);
  }

  void applySingleValues() {
    task_.isSkipped |= singleValue("enabled", "true") == "false" || singleValue("dryRun", "false") == "true";
    task_.splitsClasses = singleValue("maxParallelForks", "1") != "1";
    task_.splitsClasses |= singleValue("forkEvery", "0") != "0";
    // The TestNG engine leaves TestNG's own default.
    task_.preservesOrder =
        result_.framework != GradleFramework::TestNg || singleValue("options.preserveOrder", "false") == "true";
    task_.groupsByInstance = singleValue("options.groupByInstances", "false") == "true";
    task_.parallel = singleValue("options.parallel", "");
    if (isOneOf(task_.parallel, {"none", "false"})) task_.parallel.clear();
    if (task_.suiteFiles.size() > 1 && singleValue("options.suiteThreadPoolSize", "1") != "1")
      addUnknown(task_, Aspect::Threads, "the suites run at the same time",
                 singleValues_["options.suiteThreadPoolSize"]->place.inBuild());
    if (task_.suiteFiles.empty() && result_.framework != GradleFramework::Platform &&
        singleValue("scanForTestClasses", "true") == "false")
      addUnknown(task_, Aspect::Classes, "the effect of scanForTestClasses depends on the version of Gradle",
                 singleValues_["scanForTestClasses"]->place.inBuild());
  }

  /// The last value of a property. If that is unknown, so is its aspect.
  std::string singleValue(std::string_view route, const std::string& usual) {
    const auto found = singleValues_.find(route);
    if (found == singleValues_.end()) return usual;
    const ScriptValue& value = found->second->arguments[0];
    if (!found->second->isCertain || !value.isScalar()) {
      doubt(findTaskMember(route)->aspect, *found->second);
      return usual;
    }
    if (value.kind == ScriptValue::Kind::Null) return usual;
    return validUtf8(value.text.substr(0, route == "forkEvery" ? value.text.find('L') : std::string::npos));
  }

  void doubt(Aspect aspect, const GradleSetting& setting) {
    addUnknown(task_, aspect, whyUnknown(setting), setting.place.inBuild());
  }

  const GradleProject& project_;
  const DeclaredTestTask& declared_;
  ConfiguredTask result_;
  TestTask& task_ = result_.task;
  std::map<std::string_view, const GradleSetting*> singleValues_;
  bool retries_ = false;
  bool failsAfterRetry_ = false;
};

}  // namespace

ConfiguredTask configureTask(const GradleProject& project, const DeclaredTestTask& declared) {
  return TaskConfigurer(project, declared).configure();
}

void addUnknown(TestTask& task, UnknownSetting::Aspect aspect, const std::string& why, const BuildPlace& place) {
  constexpr size_t mostUnknowns = 100;
  UnknownSetting unknown{aspect, validUtf8(why), place};
  if (task.unknowns.size() >= mostUnknowns && task.findUnknown(aspect)) return;
  if (std::ranges::count(task.unknowns, unknown) == 0) task.unknowns.push_back(std::move(unknown));
}

void addUnknownForAllAspects(TestTask& task, const std::string& why, const BuildPlace& place) {
  using enum UnknownSetting::Aspect;
  for (const auto aspect : {Framework, Classes, Groups, SuiteFiles, Order, Threads, Listeners, Skipping})
    addUnknown(task, aspect, why, place);
  if (std::ranges::count(task.systemProperties, "*") == 0) task.systemProperties.emplace_back("*");
}

}  // namespace afv::build
