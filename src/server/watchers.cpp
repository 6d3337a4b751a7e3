#include "server/watchers.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "server/uri.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/workspace.hpp"

namespace afv::server {
namespace {

/// The endings of the files that an analysis reads.
constexpr std::array<std::string_view, 8> inputEndings = {
    ".java", ".xml", ".gradle", ".kts", ".properties", ".toml", ".gitignore", "org.testng.ITestNGListener"};
/// It notes only that these exist, as they may hold a class that no Java file does.
constexpr std::array<std::string_view, 3> otherSourceEndings = {".kt", ".groovy", ".scala"};
/// A test run writes here all the time, which would put off the whole check until it ends.
constexpr std::array<std::string_view, 6> foldersWithoutInput = {
    "/.git/",       "/target/surefire-reports/", "/target/failsafe-reports/", "/build/test-results/", "/build/reports/",
    "/test-output/"};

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
    for (const std::string_view ending : inputEndings) writeWatcher(std::string("**/*").append(ending), changed);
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

bool mayMatter(const std::string& path, bool isDeleted) {
  const auto isEnding = [&](std::string_view ending) { return path.ends_with(ending); };
  if (isEnding(".class")) return false;
  if (std::ranges::any_of(foldersWithoutInput, [&](std::string_view folder) { return contains(path, folder); }))
    return isEnding(".java");
  if (std::ranges::any_of(inputEndings, isEnding) || std::ranges::any_of(otherSourceEndings, isEnding)) return true;
  // Editors tell of a folder that comes or goes, and not of the files in it.
  std::error_code error;
  return isDeleted || std::filesystem::is_directory(toNativePath(path), error);
}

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
           return liesIn(path, root) && (isInFolders(root) || watchedRoots_.contains(root));
         });
}

bool Watchers::isInFolders(std::string_view path) const {
  return std::ranges::any_of(rootsByFolder_, [&](const auto& entry) { return liesIn(path, entry.first); });
}

void Watchers::watchRoots() {
  if (!isStarted_ || !editor_.watchesOutsideFolders) return;
  for (const auto& [folder, root] : rootsByFolder_)
    if (!isInFolders(root) && watchedRoots_.insert(root).second) askToWatch(client_, root);
}

}  // namespace afv::server
