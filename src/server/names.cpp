#include "server/names.hpp"

#include <algorithm>
#include <iterator>

#include "workspace/walk.hpp"

namespace afv::server {
namespace {

Analysis analyseWithSuites(Project& project, const std::vector<analysis::SuiteInput>& suites) {
  std::vector<std::string> files = project.contents;
  for (const analysis::SuiteInput& input : suites) files.push_back(input.path);
  return analysis::analyse(project.workspace(), project.request(files, Detail::Flows));
}

std::vector<const testng::Suite*> pointersTo(const std::vector<analysis::SuiteInput>& suites) {
  std::vector<const testng::Suite*> pointers;
  std::ranges::transform(suites, std::back_inserter(pointers), [](const auto& input) { return input.suite.get(); });
  return pointers;
}

}  // namespace

std::vector<analysis::SuiteInput> suitesOf(Project& project) {
  workspace::Workspace& workspace = project.workspace();
  std::vector<std::string> named;
  std::ranges::copy_if(project.contents, std::back_inserter(named), workspace::isXmlFile);
  std::vector<analysis::SuiteInput> suites = analysis::loadNamedSuites(workspace, named);
  analysis::addSuitesInFolders(workspace, workspace.list(project.contents).xmlFiles, analysis::Focus(project.contents),
                               suites);
  return suites;
}

Names::Names(Project& project, const Cursor& cursor, const Heirs* heirs)
    : suites_(heirs ? std::vector<analysis::SuiteInput>() : suitesOf(project)),
      analysis_(heirs ? analyseAround(project, cursor.path, *heirs, Detail::Flows)
                      : analyseWithSuites(project, suites_)),
      index_(analysis_, pointersTo(suites_)) {
  const std::string file = project.fileOf(cursor.path);
  for (const testng::Mention& mention : index_.mentions())
    if (touches(mention.name.span, cursor.position) && mention.name.file == file) atCursor_ = &mention;
}

std::vector<const testng::Mention*> Names::declarations() {
  std::vector<const testng::Mention*> found = index_.related(*atCursor_);
  std::erase_if(found, [](const testng::Mention* it) {
    return !it->declares || (it->kind == testng::NameKind::Provider && it->value);
  });
  return found;
}

}  // namespace afv::server
