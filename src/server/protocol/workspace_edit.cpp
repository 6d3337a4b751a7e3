// Writes the edits of a fix or a rename, with the version of each open file if the editor takes that.
#include "server/protocol/workspace_edit.hpp"

#include "server/protocol/lsp_json.hpp"
#include "server/protocol/uri.hpp"

namespace afv::server {
namespace {

void writeEditsOfFile(JsonWriter& json, const std::map<Span, std::string>& edits) {
  json.array(edits, [&](const auto& edit) { writeTextEdit(json, edit.first, edit.second); });
}

std::string uriOfFile(const std::string& path, const OpenVersions& versions) {
  const auto open = versions.byPath.find(path);
  return open == versions.byPath.end() ? uriOfPath(path) : open->second.uri;
}

void writeVersionedFile(JsonWriter& json, const std::string& path, const OpenVersions& versions) {
  json.object([&] {
    json.field("uri", uriOfFile(path, versions));
    const auto open = versions.byPath.find(path);
    open == versions.byPath.end() ? json.key("version").null() : json.field("version", open->second.version);
  });
}

}  // namespace

void writeWorkspaceEdit(JsonWriter& json, const features::FileEdits& edits, const OpenVersions& versions) {
  json.object([&] {
    if (!versions.areChecked) {
      json.key("changes").object([&] {
        for (const auto& [path, ofFile] : edits) writeEditsOfFile(json.key(uriOfFile(path, versions)), ofFile);
      });
      return;
    }
    json.key("documentChanges").array(edits, [&](const auto& file) {
      json.object([&] {
        writeVersionedFile(json.key("textDocument"), file.first, versions);
        writeEditsOfFile(json.key("edits"), file.second);
      });
    });
  });
}

}  // namespace afv::server
