#include <algorithm>
#include <map>

#include "server/flows.hpp"
#include "server/lsp_json.hpp"
#include "server/names.hpp"
#include "server/uri.hpp"
#include "support/paths.hpp"

namespace afv::server {
namespace {

struct ListedModule {
  std::vector<std::string_view> suiteFiles;
  /// Each test class by its name, with its number of tests.
  std::map<std::string_view, std::pair<const ClassDecl*, size_t>> flows;
};

void writeModule(JsonWriter& json, const Project& project, const std::string& folder, const ListedModule& module) {
  const std::string path = project.pathOf(folder);
  json.field("name", fileNameOf(path));
  json.field("path", folder);
  json.field("uri", uriOfPath(path));
  json.key("suiteFiles").array(module.suiteFiles, [&](std::string_view file) {
    json.value(uriOfPath(project.pathOf(file)));
  });
  json.key("flows").array(module.flows, [&](const auto& flow) {
    const ClassDecl& type = *flow.second.first;
    json.object([&] {
      json.field("className", type.name);
      json.field("tests", flow.second.second);
      writeLocation(json.key("location"), project.pathOf(type.file), type.nameSpan);
    });
  });
}

void writeModulesOf(JsonWriter& json, Projects& projects, Project& project) {
  const Analysis analysis = analysis::analyse(project.workspace(), project.request(project.contents, Detail::Flows));
  const std::vector<analysis::SuiteInput> suites = suitesOf(project);
  std::map<std::string, ListedModule> modules;
  for (const Scope& scope : analysis.scopes) {
    for (const TestNode& node : scope.nodes) {
      if (node.kind != NodeKind::Test || node.isContext || !scope.suiteFile.empty()) continue;
      auto& [type, tests] = modules[scope.module].flows[node.className()];
      type = node.runningClass;
      ++tests;
    }
  }
  for (const analysis::SuiteInput& input : suites)
    for (const std::string_view file : testng::filesOf(*input.suite))
      modules[project.workspace().moduleOf(file).path].suiteFiles.push_back(file);
  for (auto& entry : modules) {
    std::vector<std::string_view>& files = entry.second.suiteFiles;
    std::ranges::sort(files);
    files.erase(std::ranges::unique(files).begin(), files.end());
    // A project that lies within this one lists its own.
    if (projects.find(project.pathOf(entry.first)) == &project)
      json.object([&] { writeModule(json, project, entry.first, entry.second); });
  }
}

}  // namespace

void writeFlowList(JsonWriter& json, Projects& projects) {
  json.array([&] {
    for (Project* project : projects.all()) writeModulesOf(json, projects, *project);
  });
}

}  // namespace afv::server
