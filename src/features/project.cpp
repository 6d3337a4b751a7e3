// Joins a root's files to the user's settings, which is what every feature starts from.
#include "features/project.hpp"

#include <utility>

#include "support/paths.hpp"

namespace afv::features {

Project::Project(const std::filesystem::path& root, UserSettings settings)
    : root_(toUtf8(root)), settings_(std::move(settings)), workspace_(root) {}

std::string Project::fileOf(std::string_view path) const { return relativePath(toNativePath(path), workspace_.root()); }

std::string Project::pathOf(std::string_view file) const { return joinPath(root_, file); }

analysis::Request Project::request(std::vector<std::string> files, Detail detail, analysis::Subject subject) const {
  return {.paths = std::move(files),
          .testngVersion = settings_.testngVersion,
          .detail = detail,
          .subject = subject,
          .buildArguments = settings_.buildArguments};
}

Analysis Project::analyse(const Target& target, Detail detail, analysis::Subject subject) {
  analysis::Request asked = request(target.paths, detail, subject);
  asked.baseFiles = target.baseFiles;
  return analysis::analyse(workspace_, asked, target.declarations, target.problems);
}

WantedSources Project::wantedSources(const Target& target) {
  return analysis::wantedSources(workspace_, request(target.paths, Detail::Flows));
}

}  // namespace afv::features
