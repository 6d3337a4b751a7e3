// The messages that need no answer: files that open, change and close, changes on disk, and runs.
#include <utility>

#include "features/editor/watched_files.hpp"
#include "features/rename/rename_group.hpp"
#include "server/requests/methods.hpp"

namespace afv::server {
namespace {

void didOpen(Service& service, const Params& params) {
  const Params document = params["textDocument"];
  if (const std::string path = documentOf(params); features::mayBeEditedByRename(path))
    service.openFile(path, document["uri"].text(), document["version"].integer(), document["text"].text());
}

void didChange(Service& service, const Params& params) {
  std::vector<features::TextEdit> edits;
  for (const Params& change : params["contentChanges"].items())
    edits.push_back({change["range"] ? std::optional(change["range"].range()) : std::nullopt, change["text"].text()});
  service.editFile(documentOf(params), params["textDocument"]["version"].integer(), std::move(edits));
}

void didClose(Service& service, const Params& params) { service.closeFile(documentOf(params)); }

void didSave(Service& service, const Params& params) {
  if (const std::string path = documentOf(params); !path.empty()) service.noteSave(path);
}

void didChangeWatchedFiles(Service& service, const Params& params) {
  constexpr int deleted = 3;
  std::vector<std::string> paths;
  for (const Params& change : params["changes"].items()) {
    std::optional<std::string> path = change["uri"].path();
    if (path && features::mayMatter(*path, change["type"].integer() == deleted)) paths.push_back(std::move(*path));
  }
  service.noteChanges(std::move(paths));
}

void initialized(Service& service, const Params& /*params*/) { service.startWatching(); }

void didChangeWorkspaceFolders(Service& service, const Params& params) {
  service.changeFolders(foldersOf(params["event"]["added"]), foldersOf(params["event"]["removed"]));
}

void didStartRun(Service& service, const Params& params) { service.followedRuns().start(params["events"].text()); }

void didEndRun(Service& service, const Params& params) { service.followedRuns().end(params["events"].text()); }

}  // namespace

NotificationHandler findNotification(std::string_view method) {
  if (method == "initialized") return initialized;
  if (method == "textDocument/didOpen") return didOpen;
  if (method == "textDocument/didChange") return didChange;
  if (method == "textDocument/didClose") return didClose;
  if (method == "textDocument/didSave") return didSave;
  if (method == "workspace/didChangeWatchedFiles") return didChangeWatchedFiles;
  if (method == "workspace/didChangeWorkspaceFolders") return didChangeWorkspaceFolders;
  if (method == "autoflowview/didStartRun") return didStartRun;
  if (method == "autoflowview/didEndRun") return didEndRun;
  return nullptr;
}

std::vector<std::string> foldersOf(const Params& list) {
  std::vector<std::string> folders;
  for (const Params& folder : list.items())
    if (std::optional<std::string> path = folder["uri"].path()) folders.push_back(std::move(*path));
  return folders;
}

std::string documentOf(const Params& params) { return params["textDocument"]["uri"].path().value_or(""); }

}  // namespace afv::server
