// Analyses as much as a question about a name needs, and finds the name that the cursor touches.
#include "features/editor/names_at_cursor.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "workspace/file_kinds.hpp"
#include "workspace/walk.hpp"

namespace afv::features {
namespace {

Analysis analyseWithSuites(Project& project, const std::vector<analysis::SuiteInput>& suites) {
  std::vector<std::string> files = project.contents;
  for (const analysis::SuiteInput& input : suites) files.push_back(input.path);
  return project.analyse({.paths = std::move(files)}, Detail::Flows);
}

}  // namespace

std::vector<const testng::Suite*> pointersTo(const std::vector<analysis::SuiteInput>& suites) {
  std::vector<const testng::Suite*> pointers;
  std::ranges::transform(suites, std::back_inserter(pointers), [](const auto& input) { return input.suite.get(); });
  return pointers;
}

std::vector<analysis::SuiteInput> suitesOf(Project& project) {
  workspace::Workspace& workspace = project.workspace();
  std::vector<std::string> named;
  std::ranges::copy_if(project.contents, std::back_inserter(named), workspace::isXmlFile);
  std::vector<analysis::SuiteInput> suites = analysis::loadNamedSuites(workspace, named);
  analysis::addSuitesInFolders(workspace, workspace.list(project.contents).xmlFiles, analysis::Focus(project.contents),
                               suites);
  return suites;
}

NamesAtCursor::NamesAtCursor(Project& project, const Cursor& cursor) : NamesAtCursor(project, cursor, nullptr) {}

NamesAtCursor::NamesAtCursor(Project& project, const Cursor& cursor, const NearestSubclasses& subclasses)
    : NamesAtCursor(project, cursor, workspace::isJavaFile(cursor.path) ? &subclasses : nullptr) {}

NamesAtCursor::NamesAtCursor(Project& project, const Cursor& cursor, const NearestSubclasses* subclasses)
    : suites_(subclasses ? std::vector<analysis::SuiteInput>() : suitesOf(project)),
      analysis_(subclasses ? analyseAround(project, cursor.path, *subclasses, Detail::Flows)
                           : analyseWithSuites(project, suites_)),
      index_(analysis_, pointersTo(suites_)) {
  const std::string file = project.fileOf(cursor.path);
  for (const testng::Mention& mention : index_.mentions())
    if (touches(mention.name.span, cursor.position) && mention.name.file == file) atCursor_ = &mention;
}

std::vector<const testng::Mention*> NamesAtCursor::declarations() {
  std::vector<const testng::Mention*> found = index_.related(*atCursor_);
  std::erase_if(found, [](const testng::Mention* it) {
    return !it->declares || (it->kind == testng::NameKind::Provider && it->value);
  });
  return found;
}

}  // namespace afv::features
