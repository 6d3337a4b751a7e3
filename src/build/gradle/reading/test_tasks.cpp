// Follows the ways in which scripts declare and reach tasks of type Test. All of a project's, present and future, have
// the route `tasks.*`; those that a closure picks have its number after that.

#include <algorithm>
#include <utility>

#include "build/gradle/reading/reader.hpp"
#include "build/gradle/task_members.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

constexpr std::string_view allTasks = "tasks.*";

bool visitsEach(std::string_view name) {
  return isOneOf(name, {"configureEach", "all", "each", "forEach", "whenTaskAdded", "whenObjectAdded", "configure"});
}

}  // namespace

std::optional<GradleObject> findTestTask(GradleProject& project, std::string_view name) {
  const auto found = std::ranges::find(project.tasks, name, &DeclaredTestTask::name);
  if (found == project.tasks.end() || name.empty()) return std::nullopt;
  return GradleObject{GradleObject::Kind::TestTask, &project, static_cast<size_t>(found - project.tasks.begin())};
}

std::optional<ScriptValue> BuildReader::callOnTasks(const GradleObject& tasks, const Call& call) {
  const std::string_view name = call.name;
  const std::string_view route = tasks.route;
  const bool isSuites = route == "testing.suites";
  if (route.empty() && name == "task") return createTask(tasks.at("tasks"), call);
  if (route == "android.testOptions.unitTests" && name == "all") return callOnTasks(tasks.at("tasks"), call);
  const bool isSelection = route.starts_with(allTasks) && route.find('.', allTasks.size()) == std::string::npos;
  if (route != "tasks" && !isSelection && !isSuites) return std::nullopt;
  const std::string type = call.type();
  if (isOneOf(name, {"register", "create", "maybeCreate"})) return createTask(tasks, call);
  if (isSuites && type == "JvmTestSuite" && !isOneOf(name, {"withType", "named", "getByName"}))
    return createTask(tasks, {"create", {ScriptValue::ofText(std::string(name))}, call.closure});
  if (isOneOf(name, {"named", "getByName", "findByName", "getAt"}) && call.first().isText()) {
    const bool isUndeclared = !findTestTask(*tasks.project, call.first().text) && (type == "Test" || isSelection);
    // A plugin declares it.
    if (isUndeclared && !tasks.project->isAndroid())
      note(declareTask(*tasks.project, {call.first().text}).below(anySetting), Operation::Call, {});
    return callOnMember(isSuites ? tasks : tasks.at("tasks"), call);
  }
  return selectTasks(tasks, call);
}

/// The calls that narrow a collection of tasks, or configure each task of it.
std::optional<ScriptValue> BuildReader::selectTasks(const GradleObject& tasks, const Call& call) {
  const std::string_view name = call.name;
  const std::string type = call.type();
  const bool isSuites = tasks.route == "testing.suites";
  if (isOneOf(type, {"JavaCompile", "AbstractCompile"}))
    return callOnObject(tasks.at(javaCompileTasks), {"configure", {}, call.closure});
  if ((name == "withType" || (visitsEach(name) && !type.empty())) &&
      !isOneOf(type, {"Test", "AbstractTestTask", "JvmTestSuite"}))
    return ScriptValue::ofObject(tasks.at("otherTasks"));
  if (isOneOf(name, {"matching", "findAll", "filter"}) && !isSuites) {
    taskFilters_.push_back(tasks.route.size() > allTasks.size() ? ScriptValue() : call.closure);
    return ScriptValue::ofObject(tasks.at(std::string(allTasks) + std::to_string(taskFilters_.size())));
  }
  if (name != "withType" && !visitsEach(name)) return std::nullopt;
  const GradleObject selection = tasks.route == "tasks" ? tasks.at(allTasks) : tasks;
  if (call.hasClosure())
    forEveryTask(selection, [this, isSuites, closure = call.closure](const GradleObject& task) {
      if (!isSuites || task.project->tasks[task.index].isSuite) configure(task.at(isSuites ? "suite" : ""), closure);
    });
  return ScriptValue::ofObject(selection);
}

ScriptValue BuildReader::createTask(const GradleObject& tasks, const Call& call) {
  const bool isSuite = tasks.route == "testing.suites";
  const std::string type = call.type();
  const ScriptValue name = call.first().kind == ScriptValue::Kind::Map ? call.first().at("name") : call.first();
  if (!isSuite && !type.ends_with("Test") && !tasks.route.starts_with(allTasks)) {
    const GradleObject other = tasks.at("tasks.other");
    runIf(std::nullopt, [&] { configure(other, call.closure); });
    return ScriptValue::ofObject(other);
  }
  GradleObject task = declareTask(*tasks.project, {.name = name.isText() ? name.text : "", .isSuite = isSuite});
  if (!isSuite && !type.empty() && type != "Test") note(task.below(anySetting), Operation::Call, {});
  if (isSuite) task.route = "suite";
  configure(task, call.closure);
  return ScriptValue::ofObject(task);
}

std::optional<ScriptValue> BuildReader::callOnTestTask(const GradleObject& task, const Call& call) {
  const std::string_view name = call.name;
  ScriptValue self = ScriptValue::ofObject(task);
  const TaskMember* member = findTaskMember(task.below(name).route);
  if (member && member->meaning == TaskMember::Meaning::RunsAfterwards) return self;
  if (task.route == "suite.targets") return callOnTargets(task, call);
  if (task.route == "suite" && name.starts_with("use")) {
    note(task.below(name), Operation::Call, call.arguments);
    return self;
  }
  // A call whose value is used only asks for something.
  const bool isQuestion = !call.isStatement && !call.hasClosure() && !member && !name.starts_with("get");
  if ((isQuestion && !task.route.starts_with("suite")) || task.route.starts_with("onlyIf")) return ScriptValue();
  if (!task.route.empty()) return std::nullopt;
  if (isOneOf(name, {"useTestNG", "useJUnit", "useJUnitPlatform"})) {
    note(task.below(name), Operation::Call, {});
    configure(task.below("options"), call.closure);
    return ScriptValue::ofObject(task.below("options"));
  }
  if (name == "doFirst") {
    // It runs just before the tests, when Gradle has already fixed some of the task's settings.
    runIf(std::nullopt, [&] { configure(task, call.closure); });
  } else if (name == "onlyIf") {
    afterAllProjects_.push_back(forLater([this, task, self, closure = call.closure] {
      note(task.below("onlyIf"), Operation::Call,
           {ScriptValue::ofBoolean(runClosure(closure, {&self, 1}, task.at("onlyIf.closure")).truth())});
    }));
  } else if (isOneOf(name, {"include", "exclude"}) && call.hasClosure()) {
    note(task.below(name), Operation::Call, {ScriptValue()});
  } else {
    return std::nullopt;
  }
  return self;
}

/// A JVM test suite has a task for each of its targets. The first has the suite's name.
ScriptValue BuildReader::callOnTargets(const GradleObject& targets, const Call& call) {
  GradleProject& project = *targets.project;
  const std::string suite = project.tasks[targets.index].name;
  if (call.first().isText()) {
    const GradleObject target =
        declareTask(project, {.name = call.first().text, .suiteOfTarget = suite}).at("suite.target");
    configure(target, call.closure);
    return ScriptValue::ofObject(target);
  }
  forEveryTask({Kind::Project, &project, 0, std::string(allTasks)},
               [this, suite, closure = call.closure](const GradleObject& task) {
                 if (task.project->tasks[task.index].suite() == suite) configure(task.at("suite.target"), closure);
               });
  return {};
}

ScriptValue BuildReader::memberOfTestTask(const GradleObject& task, std::string_view name) {
  const DeclaredTestTask& declared = task.project->tasks[task.index];
  if (name == "name" && isOneOf(task.route, {"", "suite"}))
    return declared.name.empty() ? ScriptValue() : ScriptValue::ofText(declared.name);
  if (name == "project") return ScriptValue::ofObject({.project = task.project});
  if (name == "testTask") return ScriptValue::ofObject(task.at(""));
  if (task.route == "testFramework" && name == "options") return ScriptValue::ofObject(task.at(name));
  if (task.route == "suite.sources" && name == "output")
    return ScriptValue::ofObject({Kind::Project, task.project, 0, "sourceSets." + declared.name + ".output"});
  return task.route.size() > deepestNesting ? ScriptValue() : ScriptValue::ofObject(task.below(name));
}

GradleObject BuildReader::declareTask(GradleProject& project, DeclaredTestTask task) {
  if (const auto known = findTestTask(project, task.name)) {
    project.tasks[known->index].isNamed = true;
    return *known;
  }
  isPastLimit_ |= project.tasks.size() > mostTestTasks;
  task.place = here_.place;
  task.condition = here_.condition;
  project.tasks.push_back(std::move(task));
  const size_t index = project.tasks.size() - 1;
  // A copy, because they may add to the list.
  for (const auto& action : std::vector(waiting_[&project].forTasks)) action(index);
  return {Kind::TestTask, &project, index};
}

void BuildReader::forEveryTask(const GradleObject& tasks, const std::function<void(const GradleObject&)>& action) {
  std::optional<ScriptValue> filter;
  if (tasks.route == "tasks.?") filter.emplace();
  for (size_t number = 1; number <= taskFilters_.size(); ++number)
    if (tasks.route == std::string(allTasks) + std::to_string(number)) filter = taskFilters_[number - 1];
  const auto visit = [this, filter, action, project = tasks.project,
                      position = Position{here_.scope, here_.place, here_.condition}](size_t index) {
    isPastLimit_ |= ++steps_ > mostSteps;
    if (isPastLimit_) return;
    const Position before = std::exchange(here_, position);
    const ScriptValue task = ScriptValue::ofObject({Kind::TestTask, project, index});
    runIf(filter ? runClosure(*filter, {&task, 1}, task.object).truth() : true, [&] { action(task.object); });
    here_ = before;
  };
  const size_t present = tasks.project->tasks.size();
  waiting_[tasks.project].forTasks.emplace_back(visit);
  for (size_t index = 0; index < present; ++index) visit(index);
}

/// As `tasks.withType(Test)*.useTestNG { }`.
ScriptValue BuildReader::callOnEveryTask(const GradleObject& object, const Call& call) {
  const size_t end = std::min(object.route.find('.', std::string_view("tasks.").size()), object.route.size());
  const std::string rest = object.route.substr(std::min(end + 1, object.route.size()));
  forEveryTask(object.at(object.route.substr(0, end)),
               [this, rest, name = std::string(call.name), call](const GradleObject& task) {
                 callOnObject(task.at(rest), {name, call.arguments, call.closure});
               });
  return {};
}

}  // namespace afv::build
