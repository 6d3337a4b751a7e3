#include "server/projects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "server/uri.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace afv::server {
namespace {

/// The editor has decoded the text already, so the encoding that it declares is no longer its own. Nothing moves.
void blankOutEncoding(std::string& xml) {
  if (!xml.starts_with("<?xml")) return;
  const std::string_view declaration = std::string_view(xml).substr(0, xml.find('>'));
  const size_t start = declaration.find("encoding");
  const size_t opening = declaration.find_first_of("\"'", start);
  if (opening == std::string_view::npos) return;
  const size_t closing = declaration.find(declaration[opening], opening + 1);
  if (closing == std::string_view::npos) return;
  for (size_t at = start; at <= closing; ++at)
    if (xml[at] != '\r' && xml[at] != '\n') xml[at] = ' ';
}

}  // namespace

Project::Project(std::string root, std::string testngVersion)
    : root_(std::move(root)), testngVersion_(std::move(testngVersion)), workspace_(toNativePath(root_)) {}

std::string Project::fileOf(std::string_view path) const { return relativePath(toNativePath(path), workspace_.root()); }

std::string Project::pathOf(std::string_view file) const { return joinPath(root_, file); }

void Project::setBuffer(std::string_view path, std::string text) {
  if (workspace::isXmlFile(path)) blankOutEncoding(text);
  workspace_.setBuffer(fileOf(path), std::move(text));
}

analysis::Request Project::request(std::vector<std::string> files, Detail detail) const {
  return {.paths = std::move(files), .testngVersion = testngVersion_, .detail = detail};
}

void Projects::setFolders(std::vector<std::string> folders) {
  folders_ = std::move(folders);
  if (!settings_.root.empty()) {
    std::erase_if(folders_, [this](const std::string& folder) { return !liesIn(folder, settings_.root); });
    if (folders_.empty()) folders_ = {settings_.root};
  }
  sortIntoProjects();
}

void Projects::setBuffer(const std::string& path, std::shared_ptr<const std::string> text) {
  // An editor opens a new or renamed file before its watcher tells of it.
  if (!buffers_.contains(path)) noteChange(path);
  for (auto& [root, project] : projects_)
    if (liesIn(path, root)) project.setBuffer(path, *text);
  buffers_.insert_or_assign(path, std::move(text));
  if (!isInFolders(path)) sortIntoProjects();
}

void Projects::dropBuffer(const std::string& path) {
  for (auto& [root, project] : projects_)
    if (liesIn(path, root)) project.workspace().dropBuffer(project.fileOf(path));
  buffers_.erase(path);
  if (!isInFolders(path)) sortIntoProjects();
}

void Projects::noteChange(std::string_view path) {
  for (auto& [root, project] : projects_)
    if (liesIn(path, root)) project.workspace().noteChange(project.fileOf(path));
}

void Projects::forgetDisk() {
  for (auto& [root, project] : projects_) project.workspace().noteChange(".");
}

const std::string* Projects::buffer(std::string_view path) const {
  const auto found = buffers_.find(path);
  return found == buffers_.end() ? nullptr : found->second.get();
}

std::string_view Projects::folderAround(std::string_view path) const {
  std::string_view innermost;
  for (const std::string& folder : folders_)
    if (liesIn(path, folder) && folder.size() > innermost.size()) innermost = folder;
  return innermost;
}

Project* Projects::find(std::string_view path) {
  Project* innermost = nullptr;
  for (auto& [root, project] : projects_)
    if (liesIn(path, root) && !project.contents.empty()) innermost = &project;
  return innermost;
}

Project& Projects::open(std::string_view path) {
  if (!settings_.root.empty() && !liesIn(path, settings_.root))
    throw UserError(fmt::format("{} lies outside the root, {}", path, settings_.root));
  return isInFolders(path) ? *find(path) : withRootOf(path);
}

std::vector<Project*> Projects::all() {
  std::vector<Project*> projects;
  for (auto& [root, project] : projects_)
    if (!project.contents.empty()) projects.push_back(&project);
  return projects;
}

Project& Projects::withRootOf(std::string_view path) {
  const std::string root = settings_.root.empty() ? toUtf8(workspace::findRoot({toNativePath(path)})) : settings_.root;
  const auto [entry, isNew] = projects_.try_emplace(root, root, settings_.testngVersion);
  Project& project = entry->second;
  for (const auto& [open, text] : buffers_)
    if (isNew && liesIn(open, root)) project.setBuffer(open, *text);
  return project;
}

void Projects::sortIntoProjects() {
  for (auto& [root, project] : projects_) project.contents.clear();
  const auto add = [this](std::string_view path) {
    Project& project = withRootOf(path);
    project.contents.push_back(project.fileOf(path));
  };
  std::ranges::for_each(folders_, add);
  for (const auto& [path, text] : buffers_) {
    const bool isServed = settings_.root.empty() || liesIn(path, settings_.root);
    if (isServed && !isInFolders(path) && (workspace::isJavaFile(path) || workspace::findSuiteElement(*text)))
      add(path);
  }
  std::erase_if(projects_, [](const auto& entry) { return entry.second.contents.empty(); });
}

}  // namespace afv::server
