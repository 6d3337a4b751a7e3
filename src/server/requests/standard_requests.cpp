// The protocol's own requests about a place in a file: each reads its parameters, calls a feature and writes its value.
#include <algorithm>
#include <string>

#include "server/protocol/standard_results.hpp"
#include "server/protocol/uri.hpp"
#include "server/requests/methods.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::server {
namespace {

using features::NearestSubclasses;
using features::OpenProjects;

features::Cursor cursorOf(const Service& service, const Params& params) {
  return {service.openPathOf(documentOf(params)), params["position"].position()};
}

/// A suite file can name any module's classes, so only a Java file is answered on the editing thread.
void answerAtCursor(Service& service, const Params& params, const Reply& reply, const auto& write) {
  const features::Cursor cursor = cursorOf(service, params);
  const auto answer = [cursor, write](JsonWriter& json, OpenProjects& projects, const NearestSubclasses& subclasses) {
    features::Project* project = projects.findForOpenFile(cursor.path);
    project ? write(json, *project, cursor, subclasses) : json.null();
  };
  if (workspace::isJavaFile(cursor.path))
    service.answerForFile(reply, answer);
  else
    service.answerForProject(reply, [answer](JsonWriter& json, OpenProjects& projects) { answer(json, projects, {}); });
}

void completionRequest(Service& service, const Params& params, const Reply& reply) {
  answerAtCursor(service, params, reply, [editor = service.editor()](JsonWriter& json, auto&... place) {
    writeResult(json, features::getCompletions(place...), editor);
  });
}

void hoverRequest(Service& service, const Params& params, const Reply& reply) {
  answerAtCursor(service, params, reply, [editor = service.editor()](JsonWriter& json, auto&... place) {
    writeResult(json, features::getHover(place...), editor);
  });
}

void definitionRequest(Service& service, const Params& params, const Reply& reply) {
  answerAtCursor(service, params, reply,
                 [](JsonWriter& json, auto&... place) { writeResult(json, features::getDefinitions(place...)); });
}

void referencesRequest(Service& service, const Params& params, const Reply& reply) {
  const features::Cursor cursor = cursorOf(service, params);
  const bool includesDeclarations = params["context"]["includeDeclaration"].flagOr(false);
  service.answerForProject(reply, [=](JsonWriter& json, OpenProjects& projects) {
    features::Project* project = projects.findForOpenFile(cursor.path);
    project ? writeResult(json, features::getReferences(*project, cursor, includesDeclarations)) : json.null();
  });
}

void codeLensRequest(Service& service, const Params& params, const Reply& reply) {
  const std::string path = service.openPathOf(documentOf(params));
  service.answerForFile(reply, [path](JsonWriter& json, OpenProjects& projects, const NearestSubclasses& subclasses) {
    features::Project* project = projects.findForOpenFile(path);
    project ? writeResult(json, features::getCodeLenses(*project, path, subclasses), uriOfPath(path)) : json.null();
  });
}

void codeActionRequest(Service& service, const Params& params, const Reply& reply) {
  const Params only = params["context"]["only"];
  // The empty kind stands for all.
  const auto coversFixes = [](const std::string& kind) { return kind.empty() || kind == "quickfix"; };
  if (service.editor().takesFixes && (!only || std::ranges::any_of(only.texts(), coversFixes)))
    service.quickFixes(reply, service.openPathOf(documentOf(params)), params["range"].range());
  else
    reply.send([](JsonWriter& json) { json.array([] {}); });
}

void prepareRenameRequest(Service& service, const Params& params, const Reply& reply) {
  service.answerForProject(reply, [cursor = cursorOf(service, params)](JsonWriter& json, OpenProjects& projects) {
    writeResult(json, features::prepareGroupRename(projects, cursor));
  });
}

void renameRequest(Service& service, const Params& params, const Reply& reply) {
  const features::Cursor cursor = cursorOf(service, params);
  const std::string newName = params["newName"].text();
  const OpenVersions versions = service.openVersions();
  service.answerForProject(reply, [=, &client = service.client()](JsonWriter& json, OpenProjects& projects) {
    const std::optional<features::RenamedGroup> renamed = features::renameGroup(projects, cursor, newName);
    if (renamed && !renamed->warnings.empty()) client.showWarning(join(renamed->warnings, " "));
    renamed ? writeWorkspaceEdit(json, renamed->edits, versions) : json.null();
  });
}

}  // namespace

RequestHandler findStandardRequest(std::string_view method) {
  if (method == "textDocument/completion") return completionRequest;
  if (method == "textDocument/definition") return definitionRequest;
  if (method == "textDocument/hover") return hoverRequest;
  if (method == "textDocument/references") return referencesRequest;
  if (method == "textDocument/codeLens") return codeLensRequest;
  if (method == "textDocument/codeAction") return codeActionRequest;
  if (method == "textDocument/prepareRename") return prepareRenameRequest;
  if (method == "textDocument/rename") return renameRequest;
  return nullptr;
}

}  // namespace afv::server
