// Asks the editor to report changes on disk, and knows where it will not.
#include "server/session/watchers.hpp"

#include <algorithm>
#include <set>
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

/// The parameters that register or unregister the watchers of a root. `list` is the name of their one field.
WriteJson registrationOf(std::string_view list, const std::string& root, bool hasOptions) {
  return [=](JsonWriter& json) {
    const auto writeFields = [&] {
      json.field("id", "files" + root);
      json.field("method", "workspace/didChangeWatchedFiles");
      if (hasOptions) json.key("registerOptions").object([&] { writeWatchers(json.key("watchers"), root); });
    };
    json.object([&] { json.key(list).array([&] { json.object(writeFields); }); });
  };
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
  askToWatch("");
  watchRoots();
}

bool Watchers::coverProjectOf(std::string_view path) const {
  return std::ranges::any_of(rootsByFolder_, [&](const auto& entry) {
    const std::string& root = entry.second;
    const auto asked = isWatchedByRoot_.find(isInFolders(root) ? "" : root);
    return features::liesIn(path, root) && asked != isWatchedByRoot_.end() && asked->second;
  });
}

bool Watchers::isInFolders(std::string_view path) const {
  return std::ranges::any_of(rootsByFolder_, [&](const auto& entry) { return features::liesIn(path, entry.first); });
}

void Watchers::watchRoots() {
  if (!isStarted_ || !editor_.watchesOutsideFolders) return;
  std::set<std::string> wanted = {""};
  for (const auto& [folder, root] : rootsByFolder_)
    if (!isInFolders(root)) wanted.insert(root);
  std::erase_if(isWatchedByRoot_, [&](const auto& asked) {
    if (wanted.contains(asked.first)) return false;
    // The protocol spells it so.
    if (asked.second)
      client_.ask("client/unregisterCapability", registrationOf("unregisterations", asked.first, false));
    return true;
  });
  for (const std::string& root : wanted)
    if (!isWatchedByRoot_.contains(root)) askToWatch(root);
}

void Watchers::askToWatch(const std::string& root) {
  isWatchedByRoot_[root] = true;
  client_.ask("client/registerCapability", registrationOf("registrations", root, true),
              [this, root] { isWatchedByRoot_[root] = false; });
}

}  // namespace afv::server
