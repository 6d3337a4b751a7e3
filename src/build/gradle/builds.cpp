// Finds the Gradle build that a folder belongs to, reads it once, and answers for its projects.

#include "build/gradle/builds.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "build/gradle/libraries/configurations.hpp"
#include "build/gradle/libraries/lock_file.hpp"
#include "build/gradle/libraries/test_frameworks.hpp"
#include "build/gradle/reading/reader.hpp"
#include "build/gradle/source_encoding.hpp"
#include "build/gradle/tasks.hpp"
#include "build/repository/maven_version.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::build {
namespace {

std::string gradleUserHome(const GradleArguments& user, const Machine& machine) {
  const std::string stated = user.userHome.empty() ? machine.variable("GRADLE_USER_HOME") : user.userHome;
  if (!stated.empty()) return machine.absolutePath(stated);
  return machine.home.empty() ? "" : machine.home + "/.gradle";
}

/// Adds what the machine says, from the strongest source to the weakest. All of them beat the project's own files.
void addPropertiesOfMachine(GradleArguments& user, const Machine& machine, const std::string& userHome) {
  const auto addPrefixed = [&](const GradleProperties& source, std::string_view prefix) {
    for (const auto& [name, value] : source)
      if (name.starts_with(prefix)) user.properties.emplace(name.substr(prefix.size()), value);
  };
  addPrefixed(user.systemProperties, "org.gradle.project.");
  addPrefixed(machine.environment, "ORG_GRADLE_PROJECT_");
  if (!userHome.empty()) addPrefixed(parseGradleProperties(machine.read(userHome + "/gradle.properties").text), "");
}

/// Gradle applies these scripts to every build. Most only name repositories, and those never mention tests.
bool hasInitScriptAboutTests(const Machine& machine, const std::string& userHome) {
  std::vector<std::string> scripts = {"init.gradle", "init.gradle.kts"};
  for (const std::string& name : machine.list(userHome + "/init.d"))
    if (name.ends_with(".gradle") || name.ends_with(".gradle.kts")) scripts.push_back("init.d/" + name);
  return std::ranges::any_of(scripts, [&](const std::string& script) {
    const std::string text = machine.read(userHome + '/' + script).text;
    for (size_t at = text.find("test"); at != std::string::npos; at = text.find("test", at + 1))
      if (!std::string_view(text).substr(0, at).ends_with("la")) return true;  // Not "latest".
    return contains(text, "Test");
  });
}

bool usesMavenLocal(const GradleProject& project) {
  const auto isMavenLocal = [](const GradleSetting& setting) {
    return setting.route == "repositories.mavenLocal" ||
           setting.route == "dependencyResolutionManagement.repositories.mavenLocal";
  };
  return std::ranges::any_of(project.settings, isMavenLocal) ||
         std::ranges::any_of(project.build->settings, isMavenLocal);
}

ClassPath withoutResolving(const DeclaredDependencies& declared) {
  ClassPath path;
  for (const Dependency& dependency : declared.dependencies)
    path.artifacts.push_back({dependency.coordinate.group, dependency.coordinate.name, dependency.coordinate.version});
  return path;
}

std::string testNgVersionIn(const ClassPath& path) {
  const auto found = std::ranges::find_if(path.artifacts, [](const Artifact& artifact) {
    return artifact.group == "org.testng" && artifact.name == "testng";
  });
  return found == path.artifacts.end() || isVersionRange(found->version) ? "" : found->version;
}

const GradleProject* findProjectIn(const GradleBuild& build, const std::string& folder) {
  const auto found = std::ranges::find(build.projects, folder, &GradleProject::folder);
  return found == build.projects.end() ? nullptr : &*found;
}

}  // namespace

GradleBuilds::GradleBuilds(TextSource read, const std::vector<std::string>& arguments, Machine machine,
                           std::span<const std::string> buildFiles)
    : read_(std::move(read)),
      buildFiles_(buildFiles),
      machine_(std::move(machine)),
      user_(parseGradleArguments(arguments)),
      userHome_(gradleUserHome(user_, machine_)),
      files_(read_) {}

const GradleModule& GradleBuilds::moduleOf(const std::string& folder) const {
  return modules_.get(folder, [&](GradleModule& module) { describe(module, projectOf(folder)); });
}

std::optional<TestTask> GradleBuilds::presumedTaskOf(const std::string& folder) const {
  const GradleProject& project = projectOf(folder);
  return presumedTestTask(project, contextOf(project));
}

const ClassPath& GradleBuilds::classPathOf(const std::string& folder) const {
  return classPaths_.get(folder, [&](ClassPath& path) {
    const GradleProject& project = projectOf(folder);
    const std::vector<ConfiguredTask> tasks = tasksOf(project);
    std::vector<ScriptValue> entries;
    for (const ConfiguredTask& configured : tasks) append(entries, configured.classPath);
    path = resolve(project, declaredDependencies(project, entries), true);
    std::erase(path.modules, project.folder);
    if (!path.gaps.empty()) path.fetchCommand = fetchCommandOf(project, tasks);
  });
}

bool GradleBuilds::keepsFrameworksToTests(const std::string& folder, bool hasTests) const {
  const GradleProject& project = projectOf(folder);
  return hasFrameworksOnlyForTests(
      project, hasTests, [&](const DeclaredDependencies& declared) { return resolve(project, declared, false); });
}

std::vector<std::string> GradleBuilds::projectFoldersAround(const std::string& folder) const {
  std::vector<std::string> folders;
  for (const GradleProject& project : projectOf(folder).build->projects)
    if (project.isIncluded && isWithin(project.folder, ".")) folders.push_back(project.folder);
  return folders;
}

std::string GradleBuilds::settingsFolderOf(std::string folder) const {
  while (!files_.script(folder, "settings").exists && folder != "." && !folder.empty()) folder = folderOf(folder);
  return files_.script(folder, "settings").exists ? folder : "";
}

const GradleProject& GradleBuilds::projectOf(const std::string& folder) const {
  return *projects_.get(folder, [&](const GradleProject*& project) {
    if (const std::string top = settingsFolderOf(folder); !top.empty()) project = findProjectBelow(top, folder);
    if (!project) project = &readingsOf(folder).ofIncluded.projects.front();
  });
}

const GradleProject* GradleBuilds::findProjectBelow(const std::string& top, const std::string& folder) const {
  const Readings& readings = readingsOf(top);
  if (const GradleProject* included = findProjectIn(readings.ofIncluded, folder)) return included;
  if (!readings.ofIncluded.hasComputedProjects || fileNameOf(folder) == "buildSrc") return nullptr;
  if (std::ranges::count(readings.computedFolders, folder) > 0) return findProjectIn(readings.ofComputed, folder);
  return findProjectIn(readingsForOne_.get(folder, [&](GradleBuild& build) { readComputed(build, top, {&folder, 1}); }),
                       folder);
}

const GradleBuilds::Readings& GradleBuilds::readingsOf(const std::string& top) const {
  return readings_.get(top, [&](Readings& readings) {
    GradleBuild& build = readings.ofIncluded;
    build.folder = top;
    BuildReader reader(build, files_, userOnMachine());
    reader.readSettings();
    if (!files_.script(top, "settings").exists && hasSettingsAboveRoot())
      build.projects[0].unseen.push_back({"the project may belong to a build above the root"});
    if (build.hasComputedProjects) readings.computedFolders = foldersLeftOutBy(build);
    parallelFor(readings.computedFolders.empty() ? 1 : 2, [&](size_t part) {
      if (part == 0)
        reader.readProjects();
      else
        readComputed(readings.ofComputed, top, readings.computedFolders);
    });
  });
}

std::vector<std::string> GradleBuilds::foldersLeftOutBy(const GradleBuild& build) const {
  std::vector<std::string> folders;
  for (const std::string& file : buildFiles_) {
    const std::string other(folderOf(file));
    if (contains(fileNameOf(file), ".gradle") && fileNameOf(other) != "buildSrc" && !findProjectIn(build, other) &&
        settingsFolderOf(other) == build.folder)
      folders.push_back(other);
  }
  return folders;
}

void GradleBuilds::readComputed(GradleBuild& build, const std::string& top,
                                std::span<const std::string> folders) const {
  build.folder = top;
  BuildReader reader(build, files_, userOnMachine());
  reader.readSettings();
  for (const std::string& folder : folders) reader.addComputedProject(folder);
  reader.readProjects();
}

const GradleArguments& GradleBuilds::userOnMachine() const {
  return userOnMachine_.get([&](GradleArguments& user) {
    user = user_;
    addPropertiesOfMachine(user, machine_, userHome_);
    user.hasInitScript |= !userHome_.empty() && hasInitScriptAboutTests(machine_, userHome_);
  });
}

bool GradleBuilds::hasSettingsAboveRoot() const {
  for (std::string folder = machine_.root; contains(folder, "/");) {
    folder = folderOf(folder);
    if (machine_.exists(folder + "/settings.gradle") || machine_.exists(folder + "/settings.gradle.kts")) return true;
  }
  return false;
}

std::string GradleBuilds::programOf(const GradleBuild& build) const {
  const bool isWindows = machine_.system == Machine::System::Windows;
  return programs_.get(build.folder, [&](std::string& program) {
    program = isWindows ? ".\\gradlew.bat" : "./gradlew";
    if (!isWithin(build.folder, ".") || !read_(joinPath(build.folder, isWindows ? "gradlew.bat" : "gradlew")).ok())
      program = "gradle";
  });
}

std::string GradleBuilds::wrapperVersionOf(const GradleBuild& build) const {
  const GradleProperties& wrapper =
      files_.file(joinPath(build.folder, "gradle/wrapper/gradle-wrapper.properties")).properties;
  const auto address = wrapper.find("distributionUrl");
  if (address == wrapper.end()) return {};
  const std::vector<std::string_view> parts = split(fileNameOf(address->second), '-');
  return parts.size() > 2 && VersionNumber::parse(parts[1]) ? std::string(parts[1]) : "";
}

GradleTaskContext GradleBuilds::contextOf(const GradleProject& project) const {
  return {user_, read_, programOf(*project.build), wrapperVersionOf(*project.build)};
}

std::vector<ConfiguredTask> GradleBuilds::tasksOf(const GradleProject& project) const {
  return testTasksOf(project, contextOf(project));
}

void GradleBuilds::describe(GradleModule& module, const GradleProject& project) const {
  const ScriptFile& script = *project.script;
  module = {project.name, project.path(), project.build->folder, script.exists ? script.path : "",
            project.isIncluded && project.parent};
  const auto warnIfUnreadable = [&](const ScriptFile& file, const char* consequence) {
    if (!file.exists || file.content.ok()) return;
    module.problems.push_back({.code = "unreadable-file",
                               .severity = Severity::Warning,
                               .message = "cannot read this build file: " + file.content.problem,
                               .file = file.path,
                               .notes = {{consequence}}});
  };
  warnIfUnreadable(script, "so its TestNG version, suite files and listeners are unknown");
  for (const auto& [name, catalog] : project.build->catalogs)
    warnIfUnreadable(*catalog, "so the libraries and versions that it lists are unknown");
  module.sourceEncoding = sourceEncodingOf(project);
  module.unsetProperties.assign(project.unsetProperties.begin(), project.unsetProperties.end());
  // Most tasks of a project have the same class path.
  std::map<std::vector<std::string>, std::pair<ClassPath, std::string>> known;
  for (ConfiguredTask& configured : tasksOf(project)) {
    const bool isJUnit4 = configured.framework == GradleFramework::JUnit4;
    const ClassPathConfigurations configurations = configurationsOf(project, configured.classPath);
    std::vector<std::string> key = configurations.resolved;
    if (isJUnit4) key.emplace_back();
    const auto [entry, isNew] = known.try_emplace(key);
    auto& [libraries, testngVersion] = entry->second;
    if (isNew) {
      DeclaredDependencies declared = declaredDependencies(project, configurations);
      const bool statesVersion = !declared.isTestNgVersionComputed;
      // No pom can change what a JUnit 4 task runs.
      if (isJUnit4) libraries = withoutResolving(declared);
      if (!isJUnit4 || !testNgVersionIn(libraries).empty()) libraries = resolve(project, std::move(declared), false);
      if (statesVersion) testngVersion = testNgVersionIn(libraries);
    }
    applyLibraries(configured, libraries);
    configured.task.testngVersion = testngVersion;
    module.tasks.push_back(std::move(configured.task));
  }
}

ClassPath GradleBuilds::resolve(const GradleProject& project, DeclaredDependencies declared, bool findsJars) const {
  append(declared.forced, lockedLibraries(project, declared.configurations, read_));
  const bool hasMavenLocal = usesMavenLocal(project);
  const auto& resolver =
      resolvers_.get(hasMavenLocal ? "with mavenLocal" : "", [&](std::optional<GradleResolver>& made) {
        std::vector<std::string> folders;
        if (const auto stated = user_.systemProperties.find("maven.repo.local");
            hasMavenLocal && stated != user_.systemProperties.end())
          folders = {machine_.absolutePath(stated->second)};
        else if (hasMavenLocal)
          folders = startMavenSession(machine_, read_, ".", {}).repositoryFolders;
        made.emplace(machine_, userHome_, std::move(folders));
      });
  const auto passedOnBy = [this](const std::string& folder) -> const DeclaredDependencies& {
    return passedOn_.get(folder, [&](DeclaredDependencies& passed) {
      const ScriptValue main = ScriptValue::ofObject({.route = "sourceSets.main.runtimeClasspath"});
      passed = declaredDependencies(projectOf(folder), ScriptValues(&main, 1));
    });
  };
  return resolver->resolve(declared, passedOnBy, findsJars);
}

/// To be run in the root. Storing the configuration cache downloads all that the tasks need, though none of them runs.
std::vector<std::string> GradleBuilds::fetchCommandOf(const GradleProject& project,
                                                      const std::vector<ConfiguredTask>& tasks) const {
  const GradleBuild& build = *project.build;
  std::vector<std::string> command = {programOf(build)};
  if (build.folder != ".") {
    if (command[0] != "gradle") command[0] = build.folder + command[0].substr(1);
    command.insert(command.end(), {"-p", build.folder});
  }
  for (const ConfiguredTask& configured : tasks)
    if (!configured.task.command.empty()) command.push_back(configured.task.command.back());
  const std::string version = wrapperVersionOf(build);
  if (version.empty() || isAtLeast(version, {6, 6}))
    command.insert(command.end(), {"--dry-run", "--configuration-cache", "--configuration-cache-problems=warn"});
  return command;
}

}  // namespace afv::build
