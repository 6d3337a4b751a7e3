#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/analyse.hpp"
#include "server/settings.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::server {

/// All that lies below one root. A `path` is absolute, and a `file` is relative to the root.
class Project {
 public:
  Project(std::string root, std::string testngVersion);

  const std::string& root() const { return root_; }
  workspace::Workspace& workspace() { return workspace_; }
  std::string fileOf(std::string_view path) const;
  std::string pathOf(std::string_view file) const;

  void setBuffer(std::string_view path, std::string text);

  analysis::Request request(std::vector<std::string> files, Detail detail) const;

  /// The workspace folders in it, and the open files outside those.
  std::vector<std::string> contents;

 private:
  std::string root_;
  std::string testngVersion_;
  workspace::Workspace workspace_;
};

/// The editor's folders and open files, sorted into projects. One thread at a time may use it.
class Projects {
 public:
  explicit Projects(Settings settings) : settings_(std::move(settings)) {}

  void setFolders(std::vector<std::string> folders);
  void setBuffer(const std::string& path, std::shared_ptr<const std::string> text);
  void dropBuffer(const std::string& path);
  /// A file or folder was created, changed or deleted on disk.
  void noteChange(std::string_view path);
  /// Anything on disk may have changed.
  void forgetDisk();

  /// Null if the file is not open.
  const std::string* buffer(std::string_view path) const;
  /// Whether the editor can be expected to tell of changes there.
  bool isInFolders(std::string_view path) const { return !folderAround(path).empty(); }
  /// The innermost workspace folder that holds the path; empty if none does.
  std::string_view folderAround(std::string_view path) const;

  /// The innermost project that holds the path; null if none does.
  Project* find(std::string_view path);
  /// Opens a project if need be. Throws UserError for a path outside a fixed root.
  Project& open(std::string_view path);
  /// Those that have contents.
  std::vector<Project*> all();

 private:
  Project& withRootOf(std::string_view path);
  void sortIntoProjects();

  Settings settings_;
  std::vector<std::string> folders_;
  std::map<std::string, std::shared_ptr<const std::string>, std::less<>> buffers_;
  std::map<std::string, Project, std::less<>> projects_;
};

}  // namespace afv::server
