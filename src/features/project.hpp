#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/analyse.hpp"
#include "features/project_settings.hpp"
#include "model/analysis.hpp"
#include "workspace/workspace.hpp"

namespace afv::features {

/// What a question is about.
struct Target {
  std::vector<std::string> paths = {"."};  ///< Java files, folders and suite files, from the root; at least one.
  /// The classes as an IDE has resolved them, in place of our parser's; may be null.
  std::shared_ptr<const Declarations> declarations;
  std::vector<Diagnostic> problems;    ///< Those that the IDE met in reading them.
  std::vector<std::string> baseFiles;  ///< As in analysis::Request.
};

/// All that lies below one root, with the user's settings. A `path` is absolute, and a `file` is relative to the root.
/// One thread at a time may use it.
class Project {
 public:
  Project(const std::filesystem::path& root, UserSettings settings);
  /// The project with other files, such as those of a git revision. It has today's settings, with `own` over them.
  Project(const Project& today, std::shared_ptr<const workspace::FileTree> files, const UserSettings& own = {});

  const std::string& root() const { return root_; }
  /// Those of the settings file as it was last read, with the user's own over them.
  const ProjectSettings& settings() const { return settings_; }
  const UserSettings& usersOwnSettings() const { return usersOwn_; }
  void changeUsersOwnSettings(UserSettings settings);
  /// Call it when the settings file may have changed.
  void readSettings();
  workspace::Workspace& workspace() { return workspace_; }
  std::string fileOf(std::string_view path) const;
  std::string pathOf(std::string_view file) const;

  /// The one place where the user's settings enter an analysis.
  analysis::Request request(std::vector<std::string> files, Detail detail,
                            analysis::Subject subject = analysis::Subject::Sources) const;
  Analysis analyse(const Target& target, Detail detail, analysis::Subject subject = analysis::Subject::Sources);

  /// What an IDE must resolve before it can give a target its `declarations`.
  WantedSources wantedSources(const Target& target);

  /// What an editor has open of it, from the root: its workspace folders, and the open files outside those.
  std::vector<std::string> contents;

 private:
  std::string root_;
  UserSettings usersOwn_;
  ProjectSettings settings_;
  workspace::Workspace workspace_;
};

}  // namespace afv::features
