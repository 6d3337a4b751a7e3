// Finds the root of each folder and file that an editor opens, and lays unsaved text over the disk.
#include "features/editor/open_projects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

void layOverDisk(Project& project, std::string_view path, std::string text) {
  project.workspace().setBuffer(project.fileOf(path), std::move(text));
}

void noteChangeIn(Project& project, std::string_view file) {
  project.workspace().noteChange(file);
  if (file == "." || file == settingsFileName) project.readSettings();
}

bool isJavaOrSuite(std::string_view path, std::string_view text) {
  return workspace::isJavaFile(path) || workspace::findSuiteElement(text);
}

bool isOnDisk(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(toNativePath(path), ignored);
}

}  // namespace

bool liesIn(std::string_view path, std::string_view folder) {
  return folder.ends_with('/') ? path.starts_with(folder) : isWithin(path, folder);
}

void OpenProjects::setFolders(std::vector<std::string> folders) {
  folders_ = std::move(folders);
  if (!fixedRoot_.empty()) {
    std::erase_if(folders_, [this](const std::string& folder) { return !liesIn(folder, fixedRoot_); });
    if (folders_.empty()) folders_ = {fixedRoot_};
  }
  sortIntoProjects();
}

void OpenProjects::setBuffer(const std::string& path, std::shared_ptr<const std::string> text) {
  deletedBuffers_.erase(path);
  // An editor opens a new or renamed file before its watcher tells of it.
  if (!buffers_.contains(path)) noteChange(path);
  noteWhetherSaved(path, *text);
  for (auto& [root, project] : projects_)
    if (liesIn(path, root)) layOverDisk(project, path, *text);
  buffers_.insert_or_assign(path, std::move(text));
  if (!isInFolders(path)) sortIntoProjects();
}

void OpenProjects::dropBuffer(const std::string& path) {
  for (auto& [root, project] : projects_)
    if (liesIn(path, root)) project.workspace().dropBuffer(project.fileOf(path));
  buffers_.erase(path);
  savedBuffers_.erase(path);
  deletedBuffers_.erase(path);
  if (!isInFolders(path)) sortIntoProjects();
}

void OpenProjects::noteChange(std::string_view path) {
  for (auto& [root, project] : projects_)
    if (liesIn(path, root)) noteChangeIn(project, project.fileOf(path));
  followDeletions(path);
}

void OpenProjects::forgetDisk() {
  for (auto& [root, project] : projects_) noteChangeIn(project, ".");
  for (const std::string& folder : folders_) followDeletions(folder);
}

void OpenProjects::noteWhetherSaved(const std::string& path, std::string_view text) {
  const FileText file = readFile(toNativePath(path));
  if (file.ok() && withoutByteOrderMark(file.text) == withoutByteOrderMark(text))
    savedBuffers_.insert(path);
  else
    savedBuffers_.erase(path);
}

void OpenProjects::followDeletions(std::string_view folder) {
  // These loops go over copies, as they change what is open.
  for (const auto& [path, text] : std::map(buffers_)) {
    if (!liesIn(path, folder)) continue;
    if (isOnDisk(path)) {
      noteWhetherSaved(path, *text);
    } else if (savedBuffers_.contains(path)) {
      dropBuffer(path);
      deletedBuffers_[path] = text;
    }
  }
  for (const auto& [path, text] : std::map(deletedBuffers_))
    if (liesIn(path, folder) && isOnDisk(path)) setBuffer(path, text);
}

const std::string* OpenProjects::buffer(std::string_view path) const {
  const auto found = buffers_.find(path);
  return found == buffers_.end() ? nullptr : found->second.get();
}

std::string_view OpenProjects::folderAround(std::string_view path) const {
  std::string_view innermost;
  for (const std::string& folder : folders_)
    if (liesIn(path, folder) && folder.size() > innermost.size()) innermost = folder;
  return innermost;
}

Project* OpenProjects::find(std::string_view path) {
  Project* innermost = nullptr;
  for (auto& [root, project] : projects_)
    if (liesIn(path, root) && !project.contents.empty()) innermost = &project;
  return innermost;
}

Project* OpenProjects::findForOpenFile(std::string_view path) {
  const std::string* text = buffer(path);
  return text && isJavaOrSuite(path, *text) ? find(path) : nullptr;
}

Project& OpenProjects::open(std::string_view path) {
  if (!fixedRoot_.empty() && !liesIn(path, fixedRoot_))
    throw UserError(fmt::format("{} lies outside the root, {}", path, fixedRoot_));
  return isInFolders(path) ? *find(path) : withRootOf(path);
}

std::vector<Project*> OpenProjects::all() {
  std::vector<Project*> projects;
  for (auto& [root, project] : projects_)
    if (!project.contents.empty()) projects.push_back(&project);
  return projects;
}

Project& OpenProjects::withRootOf(std::string_view path) {
  const std::string root = fixedRoot_.empty() ? toUtf8(workspace::findRoot({toNativePath(path)})) : fixedRoot_;
  const auto [entry, isNew] = projects_.try_emplace(root, toNativePath(root), settings_);
  if (isNew) layBuffersOver(entry->second);
  return entry->second;
}

void OpenProjects::layBuffersOver(Project& project) const {
  for (const auto& [path, text] : buffers_)
    if (liesIn(path, project.root())) layOverDisk(project, path, *text);
}

void OpenProjects::sortIntoProjects() {
  for (auto& [root, project] : projects_) project.contents.clear();
  const auto add = [this](std::string_view path) {
    Project& project = withRootOf(path);
    project.contents.push_back(project.fileOf(path));
  };
  std::ranges::for_each(folders_, add);
  for (const auto& [path, text] : buffers_) {
    const bool isServed = fixedRoot_.empty() || liesIn(path, fixedRoot_);
    if (isServed && !isInFolders(path) && isJavaOrSuite(path, *text)) add(path);
  }
  std::erase_if(projects_, [](const auto& entry) { return entry.second.contents.empty(); });
}

}  // namespace afv::features
