// Finds what a name in a script means: a variable, a property, or a member of one of the objects that the enclosing
// closures configure, innermost first.

#include <algorithm>
#include <utility>

#include "build/gradle/reading/reader.hpp"
#include "build/gradle/task_members.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

bool isMemberOfEveryProject(std::string_view name) {
  return isOneOf(
      name,
      {"project",      "rootProject",  "parent",   "projectDir",   "rootDir",        "buildDir",      "layout",
       "providers",    "tasks",        "task",     "ext",          "extra",          "file",          "files",
       "fileTree",     "findProperty", "property", "hasProperty",  "properties",     "sourceSets",    "configurations",
       "dependencies", "testing",      "gradle",   "plugins",      "pluginManager",  "afterEvaluate", "subprojects",
       "allprojects",  "logger",       "projects", "repositories", "javaToolchains", "objects",       "provider",
       "mkdir",        "delete",       "copy",     "jar",          "java",           "uri",           "getProject",
       "getRootDir",   "getProjectDir"});
}

/// These have members of their own that are called as a project's are.
bool hidesMemberOfProject(std::string_view route, std::string_view name) {
  if (name == "java") return contains(route, "sourceSets");
  if (name == "sourceSets") return isAtOrBelow(route, "android") || isAtOrBelow(route, "kotlin");
  return isOneOf(name, {"dependencies", "configurations", "repositories", "plugins"}) &&
         !isOneOf(route, {"dependencies", "configurations", "android", "java", "ext", "repositories"});
}

bool isOnlyOfTestTasks(std::string_view name) {
  return (findTaskMember(name) || findTaskMember("options." + std::string(name))) &&
         !isOneOf(name, {"enabled", "includes", "excludes", "include", "exclude"});
}

}  // namespace

const ScriptValue* findProperty(const GradleProject& project, std::string_view name) {
  for (const GradleProject* holder = &project; holder; holder = holder->parent)
    if (const auto found = holder->properties.find(name); found != holder->properties.end()) return &found->second;
  return nullptr;
}

bool isAtOrBelow(std::string_view route, std::string_view start) {
  return route.starts_with(start) && (route.size() == start.size() || route[start.size()] == '.');
}

ScriptScope::Variable* BuildReader::findVariable(std::string_view name) const {
  for (ScriptScope* scope = here_.scope; scope; scope = scope->outer)
    if (const auto found = scope->variables.find(name); found != scope->variables.end()) return &found->second;
  return nullptr;
}

const GradleObject& BuildReader::innermostReceiver() const {
  const ScriptScope* scope = here_.scope;
  while (!scope->receiver) scope = scope->outer;
  return *scope->receiver;
}

GradleObject BuildReader::receiverOf(std::string_view name) const {
  for (const ScriptScope* scope = here_.scope; scope; scope = scope->outer) {
    if (!scope->receiver) continue;
    if (answersTo(*scope->receiver, name)) return *scope->receiver;
    // A task knows its project, even in a closure that was written for another.
    if (scope->receiver->kind == Kind::TestTask && name == "project") return {.project = scope->receiver->project};
  }
  return innermostReceiver();
}

bool BuildReader::answersTo(const GradleObject& object, std::string_view name) const {
  const std::string_view route = object.route;
  if (object.kind == Kind::TestTask && isOneOf(route, {"", "options", "filter"}))
    return findTaskMember(object.below(name).route) != nullptr;
  const bool isOfProject =
      isMemberOfEveryProject(name) || build_.catalogs.contains(name) || findProperty(*object.project, name);
  if (object.kind == Kind::TestTask) {
    if (route == "suite" && name == "dependencies") return true;
    if (route.starts_with("suite")) return !isOfProject || name == "java";
    return !isOfProject && !isOnlyOfTestTasks(name);
  }
  const bool isTask = findTestTask(*object.project, name).has_value();
  if (object.kind == Kind::Dependency) return !isOfProject || isOneOf(name, {"version", "group"});
  if (route.empty()) return isOfProject || isTask || isOneOf(name, {"name", "path", "apply", "include"});
  if (route == anySetting && isOnlyOfTestTasks(name)) return false;
  if (isOfProject) return hidesMemberOfProject(route, name);
  return route != "ext" && (!isTask || !(isOneOf(route, {"dependencies", "java", "android", anySetting}) ||
                                         route.starts_with("tasks.") || isAtOrBelow(route, "gradle")));
}

ScriptValue BuildReader::valueOfName(std::string_view name) {
  if (name == "null") return ScriptValue::null();
  if (name == "true" || name == "false") return ScriptValue::ofBoolean(name == "true");
  if (const ScriptScope::Variable* variable = findVariable(name)) return variable->value;
  // Groovy reads a property through its getter.
  if (const ScriptScope::Variable* getter = findVariable("get" + capitalized(name)))
    return runClosure(ScriptValue(getter->value), {});
  if (name == "delegate" || (name == "this" && here_.scope->file->isKotlin()))
    return ScriptValue::ofObject(innermostReceiver());
  const GradleObject receiver = receiverOf(name);
  if (isCapitalized(name) && !findProperty(*receiver.project, name))
    return {ScriptValue::Kind::Type, std::string(name)};
  return memberOf(ScriptValue::ofObject(receiver), name);
}

/// A member of `tasks` or of `testing.suites` that is a test task; nothing for any other.
std::optional<ScriptValue> BuildReader::namedTestTask(const GradleObject& container, std::string_view name) {
  const bool isSuites = container.route == "testing.suites";
  if (container.route != "tasks" && !isSuites) return std::nullopt;
  const auto task = findTestTask(*container.project, name);
  if (!task || (isSuites && !container.project->tasks[task->index].isSuite)) return std::nullopt;
  container.project->tasks[task->index].isNamed = true;
  return ScriptValue::ofObject(isSuites ? task->at("suite") : *task);
}

ScriptValue BuildReader::memberOf(const ScriptValue& owner, std::string_view name) {
  if (owner.kind == ScriptValue::Kind::Map) return owner.at(name);
  if (owner.kind == ScriptValue::Kind::Type && owner.text == "System" && name == "properties")
    return ScriptValue::ofObject({Kind::Project, &build_.projects[0], 0, "systemProperties"});
  if (!owner.isObject()) return applyMethod(owner, name, {});
  const GradleObject& object = owner.object;
  if (name == "ext" || name == "extra" || name == "extraProperties")
    return ScriptValue::ofObject({Kind::Project, object.project, 0, "ext"});
  const std::string_view route = object.route;
  if (route == "ext" || object.is(Kind::Project, "properties")) return property(*object.project, name);
  if (object.is(Kind::Project, "systemProperties")) return systemProperty(name);
  if (isCapitalized(name) && contains(route, "org.")) return {ScriptValue::Kind::Type, std::string(name)};
  if (object.kind == Kind::TestTask) return memberOfTestTask(object, name);
  if (object.kind != Kind::Dependency && route.empty()) return memberOfProject(object, name);
  if (route == "layout" && name == "buildDirectory") return memberOfProject(object.at(""), "buildDir");
  if (route == "layout" && name == "projectDirectory") return memberOfProject(object.at(""), "projectDir");
  if (std::optional<ScriptValue> task = namedTestTask(object, name)) return std::move(*task);
  if (route == "android.testOptions.unitTests" && name == "all") return ScriptValue::ofObject(object.at("tasks.*"));
  if (route == "java" && name == "sourceSets") return ScriptValue::ofObject(object.at(name));
  if (build_.catalogs.contains(name) && !isInSettings_ && !contains(route, "libs"))
    return ScriptValue::ofObject(object.at(name));
  return route.size() > deepestNesting ? ScriptValue() : ScriptValue::ofObject(object.below(name));
}

ScriptValue BuildReader::memberOfProject(const GradleObject& object, std::string_view name) {
  GradleProject& project = *object.project;
  if (name == "project" || name == "settings") return ScriptValue::ofObject(object);
  if (name == "rootProject") return ScriptValue::ofObject({.project = &build_.projects[0]});
  if (name == "parent")
    return project.parent ? ScriptValue::ofObject({.project = project.parent}) : ScriptValue::null();
  if (name == "name") return project.name.empty() ? ScriptValue() : ScriptValue::ofText(project.name);
  if (name == "path") return ScriptValue::ofText(project.parent ? project.path() : ":");
  if (name == "projectDir") return ScriptValue::ofFile(project.folder);
  if (name == "rootDir" || name == "settingsDir") return ScriptValue::ofFile(build_.folder);
  if (name == "buildDir" && project.properties.contains(name)) return property(project, name);
  if (name == "buildDir") return ScriptValue::ofFile(joinPath(project.folder, "build"));
  if (isOneOf(name, {"subprojects", "allprojects", "children"})) return projectsBelow(project, name);
  if (const ScriptValue* value = findProperty(project, name)) return *value;
  if (findTestTask(project, name)) return memberOf(ScriptValue::ofObject(object.at("tasks")), name);
  return ScriptValue::ofObject(object.below(name));
}

/// The entry of a version catalog if the value names one; otherwise the value.
ScriptValue BuildReader::fromCatalog(ScriptValue value) const {
  const std::string_view route = value.object.route;
  const size_t dot = route.find('.');
  const auto catalog =
      dot == std::string_view::npos ? build_.catalogs.end() : build_.catalogs.find(route.substr(0, dot));
  if (catalog == build_.catalogs.end()) return value;
  const auto entry = catalog->second->catalog.find(route.substr(dot + 1));
  if (entry == catalog->second->catalog.end()) return value;
  std::vector<ScriptValue> items;
  for (const std::string& text : entry->second) items.push_back(ScriptValue::ofText(text));
  return items.size() == 1 ? items[0] : ScriptValue::ofItems(std::move(items));
}

ScriptValue BuildReader::property(const GradleProject& project, std::string_view name) {
  if (const ScriptValue* value = findProperty(project, name)) return *value;
  for (const GradleProject* holder = &project; holder; holder = holder->parent)
    if (std::ranges::any_of(holder->unseen, &UnseenCode::isAboutTests)) return {};
  // Plugins add their extensions, and Gradle its own properties.
  const bool mayExist = isMemberOfEveryProject(name) || isOneOf(name, {"version", "group", "name", "android", "test"});
  return mayExist ? ScriptValue() : ScriptValue::null();
}

ScriptValue BuildReader::systemProperty(std::string_view name) const {
  if (const ScriptValue* value = findProperty(build_.projects[0], "systemProp." + std::string(name))) return *value;
  if (name == "user.dir") return ScriptValue::ofFile(build_.folder);
  const bool isOfJvm = contains(name, ".") && isOneOf(name.substr(0, name.find('.')),
                                                      {"java", "os", "user", "file", "line", "path", "sun", "jdk"});
  return isOfJvm ? ScriptValue() : ScriptValue::null();
}

void BuildReader::setProperty(GradleProject& project, std::string_view name, ScriptValue value) const {
  project.properties[std::string(name)] = here_.condition == 0 || value.closure ? std::move(value) : ScriptValue();
}

}  // namespace afv::build
