// Joins a root's files to the user's settings, which is what every feature starts from.
#include "features/project.hpp"

#include <utility>

#include "support/containers.hpp"
#include "support/paths.hpp"

namespace afv::features {

Project::Project(const std::filesystem::path& root, UserSettings settings)
    : root_(toUtf8(root)), usersOwn_(std::move(settings)), workspace_(root) {
  readSettings();
}

Project::Project(const Project& today, std::shared_ptr<const workspace::FileTree> files, const UserSettings& own)
    : root_(today.root_),
      usersOwn_(today.usersOwn_),
      settings_(today.settings_),
      workspace_(today.workspace_.root(), std::move(files)) {
  if (!own.testngVersion.empty()) settings_.testngVersion = own.testngVersion;
  append(settings_.buildArguments, own.buildArguments);
}

void Project::changeUsersOwnSettings(UserSettings settings) {
  usersOwn_ = std::move(settings);
  readSettings();
}

void Project::readSettings() {
  std::optional<FileText> file;
  if (workspace_.files().kindOf(settingsFileName)) file = workspace_.read(settingsFileName);
  settings_ = readProjectSettings(file, usersOwn_);
}

std::string Project::fileOf(std::string_view path) const { return relativePath(toNativePath(path), workspace_.root()); }

std::string Project::pathOf(std::string_view file) const { return joinPath(root_, file); }

analysis::Request Project::request(std::vector<std::string> files, Detail detail, analysis::Subject subject) const {
  return {.paths = std::move(files),
          .testngVersion = settings_.testngVersion,
          .detail = detail,
          .subject = subject,
          .buildArguments = settings_.buildArguments,
          .leftOutPaths = settings_.leftOutPaths};
}

Analysis Project::analyse(const Target& target, Detail detail, analysis::Subject subject) {
  analysis::Request asked = request(target.paths, detail, subject);
  asked.baseFiles = target.baseFiles;
  Analysis analysis = analysis::analyse(workspace_, asked, target.declarations, target.problems);
  applySeverities(settings_, analysis.diagnostics);
  return analysis;
}

WantedSources Project::wantedSources(const Target& target) {
  return analysis::wantedSources(workspace_, request(target.paths, Detail::Flows));
}

}  // namespace afv::features
