// Follows calls and assignments on the objects of Gradle's model, and notes each as a setting.

#include <algorithm>
#include <utility>

#include "build/gradle/reading/reader.hpp"
#include "build/gradle/task_members.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// `name` for `setName`, if the prefix is `set`; empty if the word has no such form.
std::string withoutBeanPrefix(std::string_view word, std::string_view prefix) {
  if (!word.starts_with(prefix) || !isCapitalized(word.substr(prefix.size()))) return {};
  return uncapitalized(word.substr(prefix.size()));
}

ScriptValue filesOf(const std::string& folder, ScriptValues arguments) {
  std::vector<ScriptValue> files = flattened(arguments);
  for (ScriptValue& file : files)
    if (file.isText()) file = ScriptValue::ofFile(pathOfFile(folder, file.text));
  return ScriptValue::ofItems(std::move(files));
}

/// A tree of files is a list of patterns for their paths.
ScriptValue fileTreeOf(const std::string& folder, ScriptValues arguments) {
  const ScriptValue top = arguments[0].isText() ? arguments[0] : namedArgument(arguments, "dir");
  std::vector<ScriptValue> patterns =
      flattened(std::vector{namedArgument(arguments, "include"), namedArgument(arguments, "includes")});
  std::erase_if(patterns, [](const ScriptValue& pattern) { return pattern.kind == ScriptValue::Kind::Null; });
  if (patterns.empty()) patterns.push_back(ScriptValue::ofText("**"));
  if (!top.isText() || namedArgument(arguments, "exclude").truth() != false ||
      namedArgument(arguments, "excludes").truth() != false)
    return {};
  return filesOf(pathOfFile(folder, top.text), patterns);
}

std::string_view routeOfExtension(std::string_view type) {
  if (type == "SourceSetContainer") return "sourceSets";
  if (type == "TestingExtension") return "testing";
  if (type == "DependencyManagementExtension") return "dependencyManagement";
  if (isOneOf(type, {"LibraryExtension", "ApplicationExtension", "BaseExtension"})) return "android";
  return isOneOf(type, {"JavaPluginExtension", "JavaPluginConvention"}) ? "java" : "extensions";
}

bool isContainer(std::string_view route) {
  return isOneOf(route, {"tasks", "sourceSets", "configurations", "testing.suites", "suite.targets"}) ||
         route.starts_with("tasks.*");
}

bool holdsDependencies(const GradleObject& object) {
  return isOneOf(object.route, {"dependencies", "dependencies.constraints", "suite.dependencies"});
}

}  // namespace

ScriptValue BuildReader::callOnObject(const GradleObject& object, const Call& call) {
  const std::string_view name = call.name;
  if (call.arguments.empty() &&
      isOneOf(name, {"configure", "with", "apply", "run", "invoke", "tap", "get", "getOrNull"}) &&
      (name != "apply" || !object.is(Kind::Project) || isInSettings_) && !object.route.starts_with("tasks.*")) {
    configure(object, call.closure);
    return ScriptValue::ofObject(object);
  }
  if (isOneOf(name, {"let", "also", "map", "flatMap"}) && !object.route.starts_with("tasks.*")) {
    ScriptValue result;
    const ScriptValue self = ScriptValue::ofObject(object);
    runIf(self.isKnown() || object.route == "options" ? std::optional(true) : std::nullopt,
          [&] { result = runClosure(call.closure, {&self, 1}); });
    return result;
  }
  if (call.hasClosure() && passesValueToClosure(name) && !object.route.empty() && !isContainer(object.route))
    return callUnknown(call);
  std::optional<ScriptValue> result = callOnProperties(object, call);
  if (!result && object.kind == Kind::TestTask) result = callOnTestTask(object, call);
  if (!result && object.kind == Kind::Settings) result = callOnSettings(object, call);
  if (!result && object.kind == Kind::Project) result = callOnTasks(object, call);
  if (!result) result = callOnPlugins(object, call);
  if (!result && object.kind != Kind::TestTask && object.route.empty()) result = callOnProject(object, call);
  if (!result) result = callOnProperty(object, call);
  if (result) return std::move(*result);
  return object.route.starts_with("tasks.*") && call.hasClosure() ? callOnEveryTask(object, call)
                                                                  : callOnMember(object, call);
}

std::optional<ScriptValue> BuildReader::callOnProject(const GradleObject& object, const Call& call) {
  GradleProject& project = *object.project;
  const std::string_view name = call.name;
  if (name == "files") return filesOf(project.folder, call.arguments);
  if (name == "file")
    return call.first().isText() ? ScriptValue::ofFile(pathOfFile(project.folder, call.first().text)) : ScriptValue();
  if (name == "fileTree")
    return call.hasClosure() || call.arguments.empty() ? ScriptValue() : fileTreeOf(project.folder, call.arguments);
  if (name == "provider") return runClosure(call.closure, {});
  if (name == "subprojects" || name == "allprojects")
    return callOnValue(projectsBelow(project, name), {"configure", {}, call.closure});
  if (name == "afterEvaluate") {
    waiting_[&project].forEnd.push_back(
        forLater([this, object, closure = call.closure] { configure(object, closure); }));
    return ScriptValue();
  }
  if (isOneOf(name, {"configure", "the"}) && !call.type().empty())
    return callOnObject(object.at(routeOfExtension(call.type())), {"configure", {}, call.closure});
  if (name != "project" && name != "findProject") return std::nullopt;
  if (call.arguments.empty()) return ScriptValue::ofObject(object);
  const ScriptValue path = call.first().isText() ? call.first() : namedArgument(call.arguments, "path");
  GradleProject* found = path.isText() ? findProject(project, path.text, false) : nullptr;
  if (found) return callOnObject({.project = found}, {"configure", {}, call.closure});
  return path.isText() ? ScriptValue::ofPair("project", path) : ScriptValue();
}

/// The calls that look up a named property of a project or of the JVM.
std::optional<ScriptValue> BuildReader::callOnProperties(const GradleObject& object, const Call& call) {
  const std::string_view name = call.name;
  const bool isMap = object.kind == Kind::Project && isOneOf(object.route, {"ext", "properties", "systemProperties"});
  const bool asksWhether = isOneOf(name, {"hasProperty", "has", "containsKey"});
  const bool isLookUp = asksWhether || (isMap && isOneOf(name, {"get", "getAt", "getOrDefault", "find"})) ||
                        isOneOf(name, {"findProperty", "property", "getProperty"}) ||
                        (object.route == "providers" && isOneOf(name, {"gradleProperty", "systemProperty"}));
  const bool hasProperties = isMap || isOneOf(object.route, {"", "providers", "systemProperties"});
  if (object.route == "ext" && name == "set" && call.arguments.size() == 2 && call.first().isText()) {
    setProperty(*object.project, call.first().text, call.arguments[1]);
    return call.arguments[1];
  }
  if (!isLookUp || !hasProperties) return std::nullopt;
  if (!call.first().isText()) return ScriptValue();
  const std::string& key = call.arguments[0].text;
  const bool isOfJvm = object.route == "systemProperties" || name == "systemProperty";
  const ScriptValue value = isOfJvm ? systemProperty(key) : property(*object.project, key);
  if (value.kind == ScriptValue::Kind::Null)
    innermostReceiver().project->unsetProperties.insert((isOfJvm ? "-D" : "-P") + validUtf8(key));
  if (asksWhether) return applyMethod(value, "isPresent", {});
  const bool hasDefault = call.arguments.size() == 2 && call.type().empty();
  return hasDefault && value.kind == ScriptValue::Kind::Null ? call.arguments[1] : value;
}

/// The calls that change one property or collection of an object.
std::optional<ScriptValue> BuildReader::callOnProperty(const GradleObject& object, const Call& call) {
  const std::string_view name = call.name;
  const std::string setter = withoutBeanPrefix(name, "set");
  const auto value = [&] { return call.arguments.size() == 1 ? call.first() : ScriptValue::ofItems(call.arguments); };
  if (holdsDependencies(object) || (object.route.empty() && setter.empty())) return std::nullopt;
  if (isOneOf(name, {"set", "setFrom", "convention", "value", "assign", "clear"}))
    note(object, Operation::Set, {value()});
  else if (isOneOf(name, {"add", "addAll", "putAll", "from"}) && !call.hasClosure())
    note(object, Operation::Add, call.arguments);
  else if (name == "put" && call.arguments.size() == 2)
    note(object, Operation::Add, {ScriptValue::ofItems(call.arguments, ScriptValue::Kind::Map)});
  else if (!setter.empty())
    setMember(object, setter, value());
  else
    return std::nullopt;
  return ScriptValue::ofObject(object);
}

/// Any other call is noted, and its closure configures the member of that name.
ScriptValue BuildReader::callOnMember(const GradleObject& object, const Call& call) {
  std::string_view name = call.name;
  ScriptValues arguments = call.arguments;
  const bool namesElement =
      isOneOf(name, {"named", "getByName", "findByName", "getAt", "get", "create", "register", "maybeCreate"}) ||
      (holdsDependencies(object) && name == "add");
  if (namesElement && !arguments.empty()) {
    name = arguments[0].isText() ? std::string_view(arguments[0].text) : anySetting;
    arguments = arguments.subspan(1);
  } else if (isOneOf(name, {"configureEach", "each", "forEach"})) {
    name = "all";
  } else if (isOneOf(name, {"findLibrary", "findBundle", "findVersion"})) {
    const std::string section = name == "findBundle" ? "bundles." : "versions.";
    return ScriptValue::ofObject(object.below((name == "findLibrary" ? "" : section) + accessorOf(call.first().text)));
  } else if (const std::string getter = withoutBeanPrefix(name, "get"); !getter.empty() && arguments.empty()) {
    return memberOf(ScriptValue::ofObject(object), getter);
  } else if (isOneOf(name, {"platform", "enforcedPlatform", "testFixtures"})) {
    return ScriptValue::ofPair(name, call.first());
  }
  if (object.is(Kind::Project) && !call.hasClosure() && !isOneOf(name, {"dependsOn", "defaultTasks"})) {
    noteHandedOver(call);
    if (call.isStatement && contains(name, "Test") && !findTestTask(*object.project, name))
      object.project->unseen.push_back({"the function " + std::string(name) + " may configure the tests", here_.place});
  }
  const bool isDependency = holdsDependencies(object) && !arguments.empty();
  ScriptValue member = memberOf(ScriptValue::ofObject(object), name);
  const bool isPlainMember = member.isObject() && member.object.kind == object.kind && !member.object.route.empty();
  const size_t dependency = object.project->settings.size();
  if (isPlainMember || !member.isObject())
    note(object.below(name), Operation::Call, {arguments.begin(), arguments.end()});
  if (isDependency && object.project->settings.size() > dependency)
    member = ScriptValue::ofObject({Kind::Dependency, object.project, dependency});
  if (!call.hasClosure()) return member;
  if (!member.isObject()) member = ScriptValue::ofObject(object.below(name));
  // Other tasks, and Gradle's hooks, act only in some builds.
  const std::string& route = member.object.route;
  const bool mayNotRun = isAtOrBelow(route, "gradle") || route.starts_with("tasks.") ||
                         isOneOf(name, {"doFirst", "doLast", "matching", anySetting});
  runIf(mayNotRun ? std::nullopt : std::optional(true), [&] { configure(member.object, call.closure); });
  return member;
}

void BuildReader::setMember(const GradleObject& object, std::string_view name, ScriptValue value) {
  GradleProject& project = *object.project;
  if (isInSettings_ && object.is(Kind::Project) && describeProject(project, name, value)) return;
  if (object.route == "ext" || object.is(Kind::Project) || object.is(Kind::Settings)) {
    setProperty(project, name, std::move(value));
  } else if (object.is(Kind::TestTask, "systemProperties")) {
    note(object, Operation::Add, {ScriptValue::ofPair(name, std::move(value))});
  } else {
    const std::string flag = withoutBeanPrefix(name, "is");
    note(object.below(flag.empty() ? name : flag), Operation::Set, {std::move(value)});
  }
}

void BuildReader::note(const GradleObject& target, Operation operation, std::vector<ScriptValue> arguments) {
  GradleProject& project = *target.project;
  GradleSetting setting{target.route, operation, std::move(arguments), here_.condition == 0, here_.place};
  if (target.kind == Kind::TestTask && !target.route.starts_with("suite.dependencies.") &&
      !target.route.starts_with("suite.sources.")) {
    DeclaredTestTask& task = project.tasks[target.index];
    setting.isCertain |= here_.condition == task.condition;
    task.settings.push_back(std::move(setting));
  } else if (target.kind == Kind::TestTask) {
    // A suite's dependencies and sources are those of its source set.
    const std::string& suite = project.tasks[target.index].name;
    std::string rest = target.route.substr(target.route.find('.', std::string_view("suite.").size()) + 1);
    if (rest.ends_with(".bundle")) rest.resize(rest.rfind('.'));
    const bool isSources = target.route.starts_with("suite.sources.");
    setting.route = isSources ? "sourceSets." + suite + '.' + rest : "dependencies." + suite + capitalized(rest);
    project.settings.push_back(std::move(setting));
  } else if (target.kind == Kind::Dependency) {
    project.settings[target.index].details.push_back(std::move(setting));
  } else if (target.kind == Kind::Settings) {
    build_.settings.push_back(std::move(setting));
  } else if (target.route.starts_with("tasks.*") || target.route.starts_with("tasks.?")) {
    const size_t end = target.route.find('.', std::string_view("tasks.").size());
    if (end == std::string::npos) return;
    const std::string rest = target.route.substr(end + 1);
    // A task whose name is computed is of another type if it has members that Test lacks.
    if (target.route.starts_with("tasks.?") && !findTaskMember(rest)) return;
    forEveryTask(target.at(target.route.substr(0, end)), [this, rest, setting](const GradleObject& task) {
      note(task.at(rest), setting.operation, setting.arguments);
    });
  } else {
    if (target.route == "layout.buildDirectory" && operation == Operation::Set)
      setProperty(project, "buildDir", setting.arguments[0]);
    project.settings.push_back(std::move(setting));
  }
}

}  // namespace afv::build
