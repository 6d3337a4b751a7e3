// Lists the test classes and suite files of each module, for an editor's tree.
#include "features/editor/flow_list.hpp"

#include <map>
#include <set>
#include <string_view>

#include "features/editor/names_at_cursor.hpp"

namespace afv::features {
namespace {

struct ModuleContents {
  std::set<std::string_view> suiteFiles;
  std::map<std::string_view, ListedFlow> flowsByClass;
};

void addModulesOf(Project& project, OpenProjects& projects, std::vector<ListedModule>& list) {
  const Analysis analysis = project.analyse({.paths = project.contents}, Detail::Flows);
  const std::vector<analysis::SuiteInput> suites = suitesOf(project);
  std::map<std::string, ModuleContents> modules;
  for (const Scope& scope : analysis.scopes) {
    for (const TestNode& node : scope.nodes) {
      if (node.kind != NodeKind::Test || node.isContext || !scope.suiteFile.empty()) continue;
      const ClassDecl& type = *node.runningClass;
      ListedFlow& flow = modules[scope.module].flowsByClass[type.name];
      if (flow.tests == 0)
        flow = {.className = type.name, .path = project.pathOf(type.file), .nameSpan = type.nameSpan};
      ++flow.tests;
    }
  }
  for (const analysis::SuiteInput& input : suites)
    for (const std::string_view file : testng::filesOf(*input.suite))
      modules[project.workspace().moduleOf(file).path].suiteFiles.insert(file);

  for (const auto& [folder, contents] : modules) {
    // A project that lies within this one lists its own.
    if (projects.find(project.pathOf(folder)) != &project) continue;
    ListedModule& module = list.emplace_back(ListedModule{folder, project.pathOf(folder)});
    for (const std::string_view file : contents.suiteFiles) module.suiteFiles.push_back(project.pathOf(file));
    for (const auto& [className, flow] : contents.flowsByClass) module.flows.push_back(flow);
  }
}

}  // namespace

std::vector<ListedModule> getFlowList(OpenProjects& projects) {
  std::vector<ListedModule> list;
  for (Project* project : projects.all()) addModulesOf(*project, projects, list);
  return list;
}

}  // namespace afv::features
