#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "features/project.hpp"
#include "features/user_settings.hpp"

namespace afv::features {

/// Whether the absolute `path` is `folder` or lies below it.
bool liesIn(std::string_view path, std::string_view folder);

/// The editor's folders and open files, sorted into projects. All paths are absolute. One thread at a time may use it.
class OpenProjects {
 public:
  /// If there is a `fixedRoot`, it is the root of every file, and files outside it are not served.
  OpenProjects(std::string fixedRoot, UserSettings settings)
      : fixedRoot_(std::move(fixedRoot)), settings_(std::move(settings)) {}

  void setFolders(std::vector<std::string> folders);
  void setBuffer(const std::string& path, std::shared_ptr<const std::string> text);
  void dropBuffer(const std::string& path);
  /// A file or folder was created, changed or deleted on disk. Editors keep a deleted file open. Unless it has
  /// unsaved edits, its text is put aside until it is edited or the file is back.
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
  /// The same, but null unless the file is open, and is Java or a suite.
  Project* findForOpenFile(std::string_view path);
  /// Opens a project if need be. Throws UserError for a path outside a fixed root.
  Project& open(std::string_view path);
  /// Gives a new project the unsaved text of the open files in its root.
  void layBuffersOver(Project& project) const;
  /// Those that have contents.
  std::vector<Project*> all();

 private:
  Project& withRootOf(std::string_view path);
  void sortIntoProjects();
  void noteWhetherSaved(const std::string& path, std::string_view text);
  void followDeletions(std::string_view folder);

  std::string fixedRoot_;
  UserSettings settings_;
  std::vector<std::string> folders_;
  std::map<std::string, std::shared_ptr<const std::string>, std::less<>> buffers_;
  std::set<std::string> savedBuffers_;  ///< Those that had no unsaved edits when we last looked.
  std::map<std::string, std::shared_ptr<const std::string>> deletedBuffers_;
  std::map<std::string, Project, std::less<>> projects_;
};

}  // namespace afv::features
