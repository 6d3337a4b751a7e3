// Reads the capabilities of the editor, and writes those of the server.
#include "server/protocol/editor_traits.hpp"

#include <string>
#include <vector>

namespace afv::server {

EditorTraits readEditorTraits(const Params& initialize) {
  const Params workspace = initialize["capabilities"]["workspace"];
  const Params document = initialize["capabilities"]["textDocument"];
  const std::vector<std::string> hoverFormats = document["hover"]["contentFormat"].texts();
  return {.wantsDiagnostics = initialize["initializationOptions"]["diagnostics"].flagOr(true),
          .watchesFiles = workspace["didChangeWatchedFiles"]["dynamicRegistration"].flagOr(false),
          .watchesOutsideFolders = workspace["didChangeWatchedFiles"]["relativePatternSupport"].flagOr(false),
          .refreshesLenses = workspace["codeLens"]["refreshSupport"].flagOr(false),
          .checksVersionsOfEdits = workspace["workspaceEdit"]["documentChanges"].flagOr(false),
          .preparesRenames = document["rename"]["prepareSupport"].flagOr(false),
          // An editor that lists its kinds promises to cope with all others too.
          .knowsEnumMembers = static_cast<bool>(document["completion"]["completionItemKind"]["valueSet"]),
          .showsMarkdown = hoverFormats.empty() || hoverFormats.front() == "markdown",
          .showsNotes = document["publishDiagnostics"]["relatedInformation"].flagOr(!document["publishDiagnostics"]),
          .takesFixes = !document["codeAction"] || document["codeAction"]["codeActionLiteralSupport"]};
}

void writeCapabilities(JsonWriter& json, const EditorTraits& editor) {
  json.object([&] {
    // Every editor must know UTF-16, whatever else it offers.
    json.field("positionEncoding", "utf-16");
    json.key("textDocumentSync").raw(R"({"openClose":true,"change":2,"save":true})");
    json.key("completionProvider").raw(R"({"triggerCharacters":["\"","."]})");
    json.field("definitionProvider", true);
    json.field("hoverProvider", true);
    json.field("referencesProvider", true);
    json.key("codeLensProvider").raw("{}");
    json.key("codeActionProvider").raw(editor.takesFixes ? R"({"codeActionKinds":["quickfix"]})" : "false");
    json.key("renameProvider").raw(editor.preparesRenames ? R"({"prepareProvider":true})" : "true");
    json.key("workspace").raw(R"({"workspaceFolders":{"supported":true,"changeNotifications":true}})");
  });
}

}  // namespace afv::server
