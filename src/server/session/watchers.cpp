// Asks the editor to report changes on disk, and knows where it will not.
#include "server/session/watchers.hpp"

#include <algorithm>
#include <utility>

#include "features/editor/open_projects.hpp"
#include "server/protocol/uri.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"
#include "workspace/workspace.hpp"

namespace afv::server {
namespace {

/// An empty `root` stands for the workspace folders.
void writeWatchers(JsonWriter& json, const std::string& root) {
  const auto writeWatcher = [&](std::string_view glob, int kinds) {
    json.object([&] {
      json.field("kind", kinds);
      if (root.empty()) {
        json.field("globPattern", glob);
        return;
      }
      json.key("globPattern").object([&] {
        json.field("baseUri", uriOfPath(root));
        json.field("pattern", glob);
      });
    });
  };
  constexpr int changed = 2;
  constexpr int createdOrDeleted = 5;
  json.array([&] {
    writeWatcher("**/*", createdOrDeleted);
    for (const std::string_view ending : workspace::endingsThatBearOnAnalysis)
      writeWatcher(std::string("**/*").append(ending), changed);
  });
}

void askToWatch(Client& client, const std::string& root) {
  const auto writeRegistration = [&](JsonWriter& json) {
    json.field("id", "files" + root);
    json.field("method", "workspace/didChangeWatchedFiles");
    json.key("registerOptions").object([&] { writeWatchers(json.key("watchers"), root); });
  };
  client.ask("client/registerCapability", [&](JsonWriter& json) {
    json.object([&] { json.key("registrations").array([&] { json.object([&] { writeRegistration(json); }); }); });
  });
}

}  // namespace

void Watchers::setFolders(const std::vector<std::string>& folders) {
  rootsByFolder_.clear();
  for (const std::string& folder : folders)
    rootsByFolder_[folder] = fixedRoot_.empty() ? toUtf8(workspace::findRoot({toNativePath(folder)})) : fixedRoot_;
  watchRoots();
}

void Watchers::start() {
  if (!editor_.watchesFiles || std::exchange(isStarted_, true)) return;
  askToWatch(client_, "");
  watchRoots();
}

bool Watchers::coverProjectOf(std::string_view path) const {
  return isStarted_ && std::ranges::any_of(rootsByFolder_, [&](const auto& entry) {
           const std::string& root = entry.second;
           return features::liesIn(path, root) && (isInFolders(root) || watchedRoots_.contains(root));
         });
}

bool Watchers::isInFolders(std::string_view path) const {
  return std::ranges::any_of(rootsByFolder_, [&](const auto& entry) { return features::liesIn(path, entry.first); });
}

void Watchers::watchRoots() {
  if (!isStarted_ || !editor_.watchesOutsideFolders) return;
  for (const auto& [folder, root] : rootsByFolder_)
    if (!isInFolders(root) && watchedRoots_.insert(root).second) askToWatch(client_, root);
}

}  // namespace afv::server
