// Reads the executions of Surefire and Failsafe from a pom.

#include "build/maven/surefire.hpp"

#include <algorithm>

#include "build/jvm_options.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// An element, with the pom that it is written in.
struct PomElement {
  pugi::xml_node node;
  const Pom* pom = nullptr;
};

/// Elements that Maven merges into one; the first to speak wins.
using Merged = std::vector<PomElement>;

Merged childrenOf(const Merged& elements, const char* name) {
  Merged children;
  for (const auto& [node, pom] : elements) {
    const pugi::xml_node child = node.child(name);
    if (child) children.push_back({child, pom});
    const auto overrides = [](pugi::xml_node at) {
      return at.attribute("combine.self").value() == std::string_view("override");
    };
    if (overrides(node) || overrides(child)) break;
  }
  return children;
}

bool reaches(const Pom& module, const Pom* writtenIn, pugi::xml_node element) {
  return writtenIn == &module || textOf(element, "inherited") != "false";
}

void addPlugins(Merged& plugins, const Pom& module, std::string_view artifact, bool managed) {
  for (const Pom* pom = &module; pom; pom = pom->parent) {
    for (const pugi::xml_node section : pom->sections) {
      const pugi::xml_node build = section.child("build");
      for (const pugi::xml_node plugin : (managed ? build.child("pluginManagement") : build).child("plugins"))
        if (textOf(plugin, "artifactId") == artifact && reaches(module, pom, plugin)) plugins.push_back({plugin, pom});
    }
  }
}

/// Reads the parameters of one execution.
class ExecutionReader {
 public:
  ExecutionReader(const Pom& module, Merged configuration)
      : module_(module), configuration_(std::move(configuration)) {}

  void readInto(TestTask& task) const {
    const std::string_view plugin = task.kind == TestTask::Kind::Failsafe ? "failsafe" : "surefire";
    task.includes = list("includes");
    task.excludes = list("excludes");
    task.groups = list("groups", "groups");
    task.excludedGroups = list("excludedGroups", "excludedGroups");
    for (const std::string& file : list("suiteXmlFiles", std::string(plugin) + ".suiteXmlFiles"))
      task.suiteFiles.push_back(pathOf(file));
    if (const Merged suites = childrenOf(configuration_, "suiteXmlFiles"); !suites.empty()) {
      if (suites[0].node.first_child() || *suites[0].node.child_value()) {
        task.suiteFilesPlace.file = suites[0].pom->path;
        task.suiteFilesPlace.span = suites[0].pom->nameSpanOf(suites[0].node);
      }
    }
    readListeners(task);
    readSystemProperties(task);
    const std::vector<std::string> yes = {"true"};
    task.isSkipped = list("skip") == yes || list("skipTests") == yes;
    const std::vector<std::string> forks = list("forkCount", "forkCount");
    task.splitsClasses = list("reuseForks", "reuseForks") == std::vector<std::string>{"false"} ||
                         (!forks.empty() && forks[0] != "0" && forks[0] != "1");
    std::vector<std::string> folder = list("reportsDirectory");
    if (folder.empty()) addItems(folder, "${project.build.directory}/" + std::string(plugin) + "-reports");
    if (!folder.empty()) task.reportFolder = pathOf(folder[0]);
  }

 private:
  std::string pathOf(std::string written) const {
    std::ranges::replace(written, '\\', '/');
    return joinPath(folderOf(module_.path), written);
  }

  void addItems(std::vector<std::string>& items, std::string_view written) const {
    const std::string text = module_.resolve(written).value_or("");
    for (const std::string_view item : split(text, ','))
      if (!trim(item).empty()) items.emplace_back(trim(item));
  }

  /// A parameter written as elements or with commas. The user property counts only if the pom does not set it.
  std::vector<std::string> list(const char* parameter, const std::string& userProperty = {}) const {
    std::vector<std::string> items;
    const Merged written = childrenOf(configuration_, parameter);
    if (written.empty() && !userProperty.empty()) addItems(items, "${" + userProperty + "}");
    for (const auto& [node, pom] : written) {
      addItems(items, node.child_value());
      for (const pugi::xml_node item : node.children()) addItems(items, item.child_value());
      const bool isEmpty = !node.first_child() && !*node.child_value();
      if (!isEmpty && node.attribute("combine.children").value() != std::string_view("append")) break;
    }
    return items;
  }

  void readListeners(TestTask& task) const {
    for (const auto& [properties, pom] : childrenOf(configuration_, "properties")) {
      pugi::xml_node value = properties.child("listener");
      for (const pugi::xml_node property : properties.children("property"))
        if (textOf(property, "name") == "listener") value = property.child("value");
      if (!value) continue;
      addItems(task.listeners, value.child_value());
      return;
    }
  }

  void readSystemProperty(TestTask& task, pugi::xml_node property) const {
    const bool isPair = !property.child("name").empty();
    const std::string& name = task.systemProperties.emplace_back(isPair ? textOf(property, "name") : property.name());
    if (const auto value = module_.resolve(isPair ? textOf(property, "value") : property.child_value()))
      task.systemPropertyValues.emplace(name, *value);
  }

  void readSystemProperties(TestTask& task) const {
    for (const char* parameter : {"systemPropertyVariables", "systemProperties"})
      for (const auto& [properties, pom] : childrenOf(configuration_, parameter))
        for (const pugi::xml_node property : properties.children()) readSystemProperty(task, property);
    if (!childrenOf(configuration_, "systemPropertiesFile").empty()) task.systemProperties.emplace_back("*");
    const Merged argLines = childrenOf(configuration_, "argLine");
    const std::string argLine = argLines.empty() ? "${argLine}" : argLines[0].node.child_value();
    addSystemProperties(task, module_.resolve(argLine).value_or(argLine));
  }

  const Pom& module_;
  Merged configuration_;
};

std::string firstText(const Pom& module, const Merged& elements, const char* child) {
  const Merged found = childrenOf(elements, child);
  return found.empty() ? "" : module.resolve(found[0].node.child_value()).value_or("");
}

bool hasGoal(const Merged& execution, std::string_view goal) {
  for (const auto& [goals, pom] : childrenOf(execution, "goals"))
    for (const pugi::xml_node listed : goals.children())
      if (listed.child_value() == goal) return true;
  return false;
}

void addExecutions(std::vector<TestTask>& tasks, const Pom& module, TestTask::Kind kind) {
  const bool isSurefire = kind == TestTask::Kind::Surefire;
  const std::string_view artifact = isSurefire ? "maven-surefire-plugin" : "maven-failsafe-plugin";
  const std::string_view goal = isSurefire ? "test" : "integration-test";
  Merged plugins;
  addPlugins(plugins, module, artifact, false);
  if (plugins.empty() && !isSurefire) return;
  addPlugins(plugins, module, artifact, true);

  std::vector<std::pair<std::string_view, Merged>> executions;
  if (isSurefire) executions.emplace_back("default-test", Merged());
  for (const auto& [list, pom] : childrenOf(plugins, "executions")) {
    for (const pugi::xml_node execution : list.children("execution")) {
      if (!reaches(module, pom, execution)) continue;
      const std::string_view id = execution.child("id") ? textOf(execution, "id") : "default";
      auto known = std::ranges::find(executions, id, &decltype(executions)::value_type::first);
      if (known == executions.end()) known = executions.emplace(known, id, Merged());
      known->second.push_back({execution, pom});
    }
  }

  for (const auto& [id, execution] : executions) {
    if (!(isSurefire && id == "default-test") && !hasGoal(execution, goal)) continue;
    const bool hasPhase = !childrenOf(execution, "phase").empty();
    TestTask task{.kind = kind,
                  .name = std::string(id),
                  .phase = hasPhase ? firstText(module, execution, "phase") : std::string(goal),
                  .version = firstText(module, plugins, "version")};
    if (task.phase.empty() || task.phase == "none") continue;
    Merged owners = execution;
    owners.insert(owners.end(), plugins.begin(), plugins.end());
    ExecutionReader(module, childrenOf(owners, "configuration")).readInto(task);
    tasks.push_back(std::move(task));
  }
}

}  // namespace

std::vector<TestTask> testTasksOf(const Pom& pom) {
  std::vector<TestTask> tasks;
  addExecutions(tasks, pom, TestTask::Kind::Surefire);
  addExecutions(tasks, pom, TestTask::Kind::Failsafe);
  return tasks;
}

}  // namespace afv::build
