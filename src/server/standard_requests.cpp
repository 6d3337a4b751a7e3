#include "server/methods.hpp"

namespace afv::server {
namespace {

void codeActionRequest(Service& service, const Params& params, const Reply& reply) {
  service.quickFixes(reply, params["textDocument"]["uri"].path().value_or(""), params["range"].range());
}

}  // namespace

RequestHandler findStandardRequest(std::string_view method) {
  if (method == "textDocument/codeAction") return codeActionRequest;
  return nullptr;
}

void writeCapabilities(JsonWriter& json) {
  json.raw(R"({"positionEncoding":"utf-16",)"
           R"("textDocumentSync":{"openClose":true,"change":2,"save":true},)"
           R"("codeActionProvider":{"codeActionKinds":["quickfix"]},)"
           R"("workspace":{"workspaceFolders":{"supported":true,"changeNotifications":true}}})");
}

}  // namespace afv::server
