#include "server/run_commands.hpp"

#include <algorithm>
#include <utility>

#include "graph/selector.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::server {
namespace {

void writeBuildCommand(JsonWriter& json, const Project& project, const launch::Invocation& invocation) {
  const std::string folder = project.pathOf(invocation.folder);
  std::vector<std::string> arguments = invocation.arguments;
  if (arguments[0].find_first_of("/\\") != std::string::npos) arguments[0] = joinPath(folder, arguments[0]);
  json.object([&] {
    json.key("argv").array(arguments, [&](const std::string& argument) { json.value(validUtf8(argument)); });
    json.field("cwd", folder);
    json.key("env").object([&] {
      for (const auto& [name, value] : invocation.environment) json.field(name, validUtf8(value));
    });
  });
}

std::vector<std::string> argumentsOfRun(const Project& project, const std::string& version, const RunChoice& choice) {
  std::vector<std::string> arguments = {"run", "--root", project.root()};
  if (!version.empty()) arguments.insert(arguments.end(), {"--testng-version", version});
  if (!choice.suiteFile.empty()) arguments.insert(arguments.end(), {"--suite", project.pathOf(choice.suiteFile)});
  for (const std::string& glob : choice.reportGlobs) arguments.insert(arguments.end(), {"--reports", glob});
  arguments.insert(arguments.end(), choice.selectors.begin(), choice.selectors.end());
  return arguments;
}

}  // namespace

void writeRunCommands(JsonWriter& json, Projects& projects, const Target& target, RunChoice choice, RunHosts& hosts) {
  OpenTarget open = openTarget(projects, target);
  Project& project = open.project;
  analysis::Request& request = open.request;
  project.workspace().list(request.paths);
  if (choice.suiteFile.empty() && workspace::isXmlFile(request.paths[0])) choice.suiteFile = request.paths[0];
  // Set-up that a step needs may lie anywhere in its module.
  if (choice.module.empty()) choice.module = project.workspace().moduleOf(joinPath(request.paths[0], "pom.xml")).path;
  request.paths = {choice.suiteFile.empty() ? choice.module : choice.suiteFile};
  choice.reportGlobs = globsFromRoot(projects, target, std::move(choice.reportGlobs));

  const Analysis analysis = analysis::analyse(project.workspace(), request, target.declarations);
  const graph::Selection selection = graph::select(analysis.scopes, choice.selectors, graph::Ambiguity::Refuse);
  launch::Host& host = hosts.emplace_back(project.workspace(), [&](const std::vector<std::string>& suiteFiles) {
    return analysis::analyse(project.workspace(), project.request(suiteFiles, Detail::Flows), target.declarations);
  });
  const launch::Plan plan = launch::planRun(analysis, selection, host.request());
  json.object([&] {
    json.key("tests").array(plan.tests, [&](const StepId& id) { json.value(id.text()); });
    json.key("notes").array(plan.notes, [&](const std::string& note) { json.value(validUtf8(note)); });
    json.key("commands").array(plan.commands, [&](const launch::Command& it) {
      writeBuildCommand(json, project, it.invocation);
    });
    json.key("run").object([&] {
      json.key("arguments").values(argumentsOfRun(project, request.testngVersion, choice));
      json.field("cwd", project.pathOf(choice.module));
    });
  });
}

}  // namespace afv::server
