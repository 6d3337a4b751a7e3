#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "server/methods.hpp"
#include "server/uri.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::server {
namespace {

/// The endings of the files that an analysis reads.
constexpr std::array<std::string_view, 8> inputEndings = {
    ".java", ".xml", ".gradle", ".kts", ".properties", ".toml", ".gitignore", "org.testng.ITestNGListener"};

void didOpen(Service& service, const Params& params) {
  const Params document = params["textDocument"];
  const std::optional<std::string> path = document["uri"].path();
  if (path && (isJavaFile(*path) || isXmlFile(*path)))
    service.openFile(*path, document["uri"].text(), document["version"].integer(), document["text"].text());
}

void didChange(Service& service, const Params& params) {
  std::vector<TextEdit> edits;
  for (const Params& change : params["contentChanges"].items())
    edits.push_back({change["range"] ? std::optional(change["range"].range()) : std::nullopt, change["text"].text()});
  if (const std::optional<std::string> path = params["textDocument"]["uri"].path())
    service.editFile(*path, params["textDocument"]["version"].integer(), std::move(edits));
}

void didClose(Service& service, const Params& params) {
  if (const std::optional<std::string> path = params["textDocument"]["uri"].path()) service.closeFile(*path);
}

void didSave(Service& service, const Params& params) {
  if (const std::optional<std::string> path = params["textDocument"]["uri"].path()) service.noteChanges({*path});
}

/// Editors tell of a folder that comes or goes, and not of the files in it. A build writes many files that are neither.
bool mayMatter(const std::string& path, bool isDeleted) {
  if (contains(path, "/.git/") || path.ends_with(".class")) return false;
  if (std::ranges::any_of(inputEndings, [&](std::string_view ending) { return path.ends_with(ending); })) return true;
  std::error_code error;
  return isDeleted || std::filesystem::is_directory(toNativePath(path), error);
}

void didChangeWatchedFiles(Service& service, const Params& params) {
  constexpr int deleted = 3;
  std::vector<std::string> paths;
  for (const Params& change : params["changes"].items()) {
    const std::optional<std::string> asSent = pathOfUri(change["uri"].text());
    if (asSent && mayMatter(*asSent, change["type"].integer() == deleted)) paths.push_back(*change["uri"].path());
  }
  service.noteChanges(std::move(paths));
}

void didChangeWorkspaceFolders(Service& service, const Params& params) {
  service.changeFolders(foldersOf(params["event"]["added"]), foldersOf(params["event"]["removed"]));
}

}  // namespace

NotificationHandler findNotification(std::string_view method) {
  if (method == "textDocument/didOpen") return didOpen;
  if (method == "textDocument/didChange") return didChange;
  if (method == "textDocument/didClose") return didClose;
  if (method == "textDocument/didSave") return didSave;
  if (method == "workspace/didChangeWatchedFiles") return didChangeWatchedFiles;
  if (method == "workspace/didChangeWorkspaceFolders") return didChangeWorkspaceFolders;
  return nullptr;
}

std::vector<std::string> foldersOf(const Params& list) {
  std::vector<std::string> folders;
  for (const Params& folder : list.items())
    if (std::optional<std::string> path = folder["uri"].path()) folders.push_back(std::move(*path));
  return folders;
}

void writeWatchers(JsonWriter& json) {
  const auto writeWatcher = [&](std::string_view glob, int kinds) {
    json.object([&] {
      json.field("globPattern", glob);
      json.field("kind", kinds);
    });
  };
  constexpr int changed = 2;
  constexpr int createdOrDeleted = 5;
  const auto writeRegistration = [&] {
    json.field("id", "files");
    json.field("method", "workspace/didChangeWatchedFiles");
    json.key("registerOptions").object([&] {
      json.key("watchers").array([&] {
        writeWatcher("**/*", createdOrDeleted);
        for (const std::string_view ending : inputEndings) writeWatcher(std::string("**/*").append(ending), changed);
      });
    });
  };
  json.object([&] { json.key("registrations").array([&] { json.object(writeRegistration); }); });
}

}  // namespace afv::server
