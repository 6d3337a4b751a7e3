#include "server/run_commands.hpp"

#include "graph/selector.hpp"

namespace afv::server {

void writeRunCommands(JsonWriter& json, Projects& projects, const Target& target, const RunChoice& choice) {
  const auto [project, request] = openTarget(projects, target);
  const Analysis analysis = analysis::analyse(project.workspace(), request, target.declarations);
  graph::select(analysis.scopes, choice.selectors);

  std::vector<std::string> arguments = {"run", "--root", project.root()};
  if (!request.testngVersion.empty()) arguments.insert(arguments.end(), {"--testng-version", request.testngVersion});
  if (!choice.suiteFile.empty()) arguments.insert(arguments.end(), {"--suite", project.pathOf(choice.suiteFile)});
  arguments.insert(arguments.end(), choice.selectors.begin(), choice.selectors.end());
  json.object([&] {
    json.key("run").object([&] {
      json.key("arguments").values(arguments);
      json.field("cwd", project.pathOf(choice.module));
    });
  });
}

}  // namespace afv::server
