// The protocol's own requests about a place in a file: each reads its parameters, calls a feature and writes its value.
#include <string>

#include "server/protocol/standard_results.hpp"
#include "server/protocol/uri.hpp"
#include "server/requests/methods.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::server {
namespace {

using features::NearestSubclasses;
using features::OpenProjects;

features::Cursor cursorOf(const Service& service, const Params& params) {
  return {service.openPathOf(documentOf(params)), params["position"].position()};
}

/// A suite file can name any module's classes, so only a Java file is answered on the editing thread.
template <auto Feature>
void nameRequest(Service& service, const Params& params, const Reply& reply) {
  const features::Cursor cursor = cursorOf(service, params);
  const auto answer = [cursor](JsonWriter& json, OpenProjects& projects, const NearestSubclasses& subclasses) {
    features::Project* project = projects.findForOpenFile(cursor.path);
    project ? writeResult(json, Feature(*project, cursor, subclasses)) : json.null();
  };
  if (workspace::isJavaFile(cursor.path))
    service.answerForFile(reply, answer);
  else
    service.answerForProject(reply, [answer](JsonWriter& json, OpenProjects& projects) { answer(json, projects, {}); });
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
  service.quickFixes(reply, service.openPathOf(documentOf(params)), params["range"].range());
}

}  // namespace

RequestHandler findStandardRequest(std::string_view method) {
  if (method == "textDocument/completion") return nameRequest<features::getCompletions>;
  if (method == "textDocument/definition") return nameRequest<features::getDefinitions>;
  if (method == "textDocument/hover") return nameRequest<features::getHover>;
  if (method == "textDocument/references") return referencesRequest;
  if (method == "textDocument/codeLens") return codeLensRequest;
  if (method == "textDocument/codeAction") return codeActionRequest;
  return nullptr;
}

void writeCapabilities(JsonWriter& json) {
  json.raw(R"({"positionEncoding":"utf-16",)"
           R"("textDocumentSync":{"openClose":true,"change":2,"save":true},)"
           R"("completionProvider":{"triggerCharacters":["\"","."]},)"
           R"("definitionProvider":true,"hoverProvider":true,"referencesProvider":true,"codeLensProvider":{},)"
           R"("codeActionProvider":{"codeActionKinds":["quickfix"]},)"
           R"("workspace":{"workspaceFolders":{"supported":true,"changeNotifications":true}}})");
}

}  // namespace afv::server
