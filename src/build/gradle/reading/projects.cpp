// Reads a build's settings script, which names its projects, and then the script of each project.

#include <algorithm>
#include <utility>

#include "build/gradle/reading/reader.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// Also those that they add.
void runAll(std::vector<std::function<void()>>& actions) {
  while (!actions.empty())
    for (const auto& action : std::exchange(actions, {})) action();
}

}  // namespace

void BuildReader::readSettings() {
  isInSettings_ = true;
  GradleProject& root = addProject(nullptr, "");
  loadProperties(root);
  const ScriptFile& catalog = files_.file(joinPath(build_.folder, "gradle/libs.versions.toml"));
  if (catalog.exists) build_.catalogs["libs"] = &catalog;
  const ScriptFile& script = files_.script(build_.folder, "settings");
  build_.hasComputedProjects = script.exists && !script.content.ok();
  runScript(script, {Kind::Settings, &root});
  build_.hasComputedProjects |= isPastLimit_;
  // What the settings script defines or applies is its own.
  root.properties.clear();
  root.unseen.clear();
  isInSettings_ = false;
}

void BuildReader::addComputedProject(const std::string& folder) {
  std::string path = folder.substr(build_.folder == "." ? 0 : build_.folder.size() + 1);
  std::ranges::replace(path, '/', ':');
  if (GradleProject* project = findProject(build_.projects[0], path, true)) {
    project->folder = folder;
    project->isIncluded = false;
    for (; project; project = project->parent) onlyProjects_.insert(project);
  }
}

void BuildReader::readProjects() {
  // The scripts can only be followed in turn, but they can be parsed side by side.
  parallelFor(build_.projects.size(), [&](size_t index) {
    if (!isWanted(build_.projects[index])) return;
    scriptOf(build_.projects[index]);
    statedPropertiesOf(build_.projects[index]);
  });
  for (GradleProject& project : build_.projects)
    if (isWanted(project)) loadProperties(project);
  for (GradleProject& project : build_.projects)
    for (const ScriptValue& closure : beforeEachProject_) configure({.project = &project}, closure);
  for (GradleProject& project : build_.projects)
    if (isWanted(project)) readProject(project);
  runAll(afterAllProjects_);
  for (GradleProject& project : build_.projects) {
    if (isPastLimit_)
      project.unseen.push_back({"the build's scripts repeat more often than can be followed", {project.script}});
    if (user_.hasInitScript) project.unseen.push_back({"an init script may configure the tests", {project.script}});
  }
}

void BuildReader::readProject(GradleProject& project) {
  project.script = &scriptOf(project);
  here_ = {.place = {project.script}};
  if (project.script->exists) applyScript({.project = &project}, *project.script);
  for (const GradleProject* above = project.parent; above; above = above->parent)
    if (above->script->exists && !above->script->content.ok())
      project.unseen.push_back({"cannot read " + above->script->path, {above->script}});
  if (project.isAndroid()) declareAndroidTasks(project);
  Waiting& waiting = waiting_[&project];
  // A plugin that cannot be seen may have applied those that are still awaited.
  leastCondition_ = ++conditions_;
  for (const auto& [id, action] : std::exchange(waiting.forPlugins, {}))
    if (!project.unseen.empty() || isCapitalized(id)) action();
  leastCondition_ = 0;
  runAll(waiting.forEnd);
}

bool BuildReader::isWanted(const GradleProject& project) const {
  return onlyProjects_.empty() || onlyProjects_.contains(&project);
}

const ScriptFile& BuildReader::scriptOf(const GradleProject& project) const {
  return project.buildFileName.empty() ? files_.script(project.folder, "build")
                                       : files_.file(pathOfFile(project.folder, project.buildFileName));
}

const GradleProperties& BuildReader::statedPropertiesOf(const GradleProject& project) const {
  return files_.file(joinPath(project.folder, "gradle.properties")).properties;
}

void BuildReader::loadProperties(GradleProject& project) {
  for (const GradleProperties* properties : {&statedPropertiesOf(project), &user_.properties})
    for (const auto& [name, value] : *properties) project.properties[name] = ScriptValue::ofText(value);
  if (project.parent) return;
  for (const auto& [name, value] : user_.systemProperties)
    project.properties["systemProp." + name] = ScriptValue::ofText(value);
}

std::optional<ScriptValue> BuildReader::callOnSettings(const GradleObject& settings, const Call& call) {
  const std::string_view name = call.name;
  const ScriptValue& first = call.first();
  if (name == "includeBuild" && first.isText()) {
    build_.includedBuilds.push_back(pathOfFile(build_.folder, first.text));
  } else if (name == "from" && contains(settings.route, "versionCatalogs.")) {
    const std::vector<ScriptValue> files = flattened(call.arguments);
    if (files.size() == 1 && holdsFile(files[0].text))
      build_.catalogs[settings.route.substr(settings.route.rfind('.') + 1)] =
          &files_.file(pathOfFile(".", files[0].text));
  } else if (settings.route.empty() && (name == "include" || name == "includeFlat")) {
    for (const ScriptValue& path : flattened(call.arguments)) {
      GradleProject* project = path.isText() ? findProject(build_.projects[0], validUtf8(path.text), true) : nullptr;
      build_.hasComputedProjects |= !project;
      if (project && name == "includeFlat") project->folder = pathOfFile(build_.folder, "../" + path.text);
    }
  } else if (settings.route == "gradle" && isOneOf(name, {"allprojects", "beforeProject"})) {
    beforeEachProject_.push_back(call.closure);
  } else if (settings.route == "gradle.lifecycle" && name == "beforeProject") {
    return callOnSettings(settings.at("gradle"), call);
  } else {
    return std::nullopt;
  }
  return ScriptValue();
}

GradleProject& BuildReader::addProject(GradleProject* parent, std::string_view name) {
  GradleProject& project =
      build_.projects.emplace_back(GradleProject{.build = &build_, .parent = parent, .name = std::string(name)});
  project.folder = parent ? pathOfFile(build_.folder, "./" + join(split(project.path(), ':'), "/")) : build_.folder;
  project.tasks.push_back({.name = "test", .isSuite = true});
  children_[{parent, project.name}] = &project;
  return project;
}

GradleProject* BuildReader::findProject(GradleProject& from, std::string_view path, bool mayAdd) {
  GradleProject* project = path.starts_with(':') ? &build_.projects[0] : &from;
  const std::vector<std::string_view> names = split(path, ':');
  if (names.size() > deepestNesting) return nullptr;
  for (const std::string_view name : names) {
    if (name.empty()) continue;
    const auto child = children_.find({project, std::string(name)});
    if (child == children_.end() && !mayAdd) return nullptr;
    project = child == children_.end() ? &addProject(project, name) : child->second;
  }
  return project;
}

/// `relation` is `children`, `subprojects` or `allprojects`.
ScriptValue BuildReader::projectsBelow(GradleProject& top, std::string_view relation) {
  std::vector<ScriptValue> projects;
  for (GradleProject& project : build_.projects) {
    const GradleProject* above = relation == "allprojects" ? &project : project.parent;
    while (above && above != &top && relation != "children") above = above->parent;
    if (above == &top && isWanted(project)) projects.push_back(ScriptValue::ofObject({.project = &project}));
  }
  // A build may have more projects than a script's list may have items.
  const size_t size = projects.size() + 1;
  return {.kind = ScriptValue::Kind::List,
          .shared = std::make_shared<const std::vector<ScriptValue>>(std::move(projects)),
          .size = size};
}

/// Takes in what the settings script assigns to a project. Returns false for any other member.
bool BuildReader::describeProject(GradleProject& project, std::string_view name, const ScriptValue& value) {
  if (!isOneOf(name, {"name", "projectDir", "buildFileName"})) return false;
  if (!value.isText()) {
    build_.hasComputedProjects |= project.parent != nullptr;
    if (name == "buildFileName") project.unseen.push_back({"the name of the build file is computed", here_.place});
  } else if (name == "name") {
    project.name = validUtf8(value.text);
    children_[{project.parent, project.name}] = &project;
  } else if (name == "projectDir") {
    project.folder = pathOfFile(build_.folder, value.text);
  } else {
    project.buildFileName = value.text;
  }
  return true;
}

}  // namespace afv::build
