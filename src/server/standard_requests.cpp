#include <utility>

#include "server/methods.hpp"
#include "server/names.hpp"

namespace afv::server {
namespace {

/// Null unless the file is open, and is Java or a suite.
Project* servedProject(Projects& projects, const std::string& path) {
  const std::string* text = projects.buffer(path);
  return text && (workspace::isJavaFile(path) || workspace::findSuiteElement(*text)) ? projects.find(path) : nullptr;
}

/// A suite file can name any module's classes, so only a Java file is answered on the editing thread.
template <void (*Write)(JsonWriter&, Project&, const Cursor&, const Heirs*)>
void nameRequest(Service& service, const Params& params, const Reply& reply) {
  const Cursor cursor{service.openPathOf(documentOf(params)), params["position"].position()};
  const auto answer = [cursor](JsonWriter& json, Projects& projects, const Heirs* heirs) {
    Project* project = servedProject(projects, cursor.path);
    project ? Write(json, *project, cursor, heirs) : json.null();
  };
  if (workspace::isJavaFile(cursor.path)) {
    service.answerForFile(
        reply, [answer](JsonWriter& json, Projects& projects, const Heirs& heirs) { answer(json, projects, &heirs); });
  } else {
    service.answerForProject(reply,
                             [answer](JsonWriter& json, Projects& projects) { answer(json, projects, nullptr); });
  }
}

void referencesRequest(Service& service, const Params& params, const Reply& reply) {
  const Cursor cursor{service.openPathOf(documentOf(params)), params["position"].position()};
  const bool includesDeclarations = params["context"]["includeDeclaration"].flagOr(false);
  service.answerForProject(reply, [=](JsonWriter& json, Projects& projects) {
    Project* project = servedProject(projects, cursor.path);
    project ? writeReferences(json, *project, cursor, includesDeclarations) : json.null();
  });
}

void codeLensRequest(Service& service, const Params& params, const Reply& reply) {
  const std::string path = service.openPathOf(documentOf(params));
  service.answerForFile(reply, [path](JsonWriter& json, Projects& projects, const Heirs& heirs) {
    Project* project = servedProject(projects, path);
    project ? writeCodeLenses(json, *project, path, heirs) : json.null();
  });
}

void codeActionRequest(Service& service, const Params& params, const Reply& reply) {
  service.quickFixes(reply, service.openPathOf(documentOf(params)), params["range"].range());
}

}  // namespace

RequestHandler findStandardRequest(std::string_view method) {
  if (method == "textDocument/completion") return nameRequest<writeCompletion>;
  if (method == "textDocument/definition") return nameRequest<writeDefinition>;
  if (method == "textDocument/hover") return nameRequest<writeHover>;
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
