#include <algorithm>
#include <span>

#include "server/flows.hpp"
#include "server/lsp_json.hpp"
#include "server/uri.hpp"

namespace afv::server {
namespace {

void writeFlowsOfScope(JsonWriter& json, const Project& project, const Scope& scope) {
  for (auto first = scope.nodes.begin(); first != scope.nodes.end();) {
    const ClassDecl& type = *first->runningClass;
    const auto end =
        std::find_if(first, scope.nodes.end(), [&](const TestNode& node) { return node.runningClass != &type; });
    const auto tests =
        std::count_if(first, end, [](const TestNode& node) { return node.kind == NodeKind::Test && !node.isContext; });
    first = end;
    if (tests == 0) continue;
    json.object([&] {
      json.field("className", type.name);
      json.field("tests", tests);
      writeLocation(json.key("location"), project.pathOf(type.file), type.nameSpan);
    });
  }
}

void writeModule(JsonWriter& json, const Project& project, const Module& module, std::span<const Scope> scopes) {
  const auto isOfModule = [&](const Scope& scope) { return scope.module == module.path && scope.suiteFile.empty(); };
  if (std::ranges::none_of(scopes, isOfModule)) return;
  json.object([&] {
    json.field("name", module.name);
    json.field("path", module.path);
    json.field("uri", uriOfPath(project.pathOf(module.path)));
    json.key("suiteFiles").array(module.suiteFiles, [&](const std::string& file) {
      json.value(uriOfPath(project.pathOf(file)));
    });
    json.key("flows").array([&] {
      for (const Scope& scope : scopes)
        if (isOfModule(scope)) writeFlowsOfScope(json, project, scope);
    });
  });
}

}  // namespace

void writeFlowList(JsonWriter& json, Projects& projects) {
  json.array([&] {
    for (Project* project : projects.all()) {
      const Analysis analysis =
          analysis::analyse(project->workspace(), project->request(project->contents, Detail::Flows));
      for (const Module& module : analysis.modules)
        if (projects.find(project->pathOf(module.path)) == project)
          writeModule(json, *project, module, analysis.scopes);
    }
  });
}

}  // namespace afv::server
