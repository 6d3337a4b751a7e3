// Writes ranges, locations, diagnostics and edits in the protocol's form, where lines and columns start at 0.
#include "server/protocol/lsp_json.hpp"

#include <algorithm>

#include "features/editor/text_edit.hpp"
#include "server/protocol/uri.hpp"

namespace afv::server {
namespace {

void writePosition(JsonWriter& json, features::Position position) {
  json.object([&] {
    json.field("line", std::max(position.line, 1U) - 1);
    json.field("character", std::max(position.column, 1U) - 1);
  });
}

}  // namespace

void writeRange(JsonWriter& json, const Span& span) {
  json.key("range").object([&] {
    writePosition(json.key("start"), features::startOf(span));
    writePosition(json.key("end"), std::max(features::startOf(span), features::endOf(span)));
  });
}

void writeLocation(JsonWriter& json, std::string_view path, const Span& span) {
  json.object([&] {
    json.field("uri", uriOfPath(path));
    writeRange(json, span);
  });
}

void writeDiagnostic(JsonWriter& json, const Diagnostic& diagnostic) {
  json.object([&] {
    writeRange(json, diagnostic.span);
    json.field("severity", static_cast<int>(diagnostic.severity) + 1);
    json.field("code", diagnostic.code);
    json.field("source", "autoflowview");
    json.field("message", diagnostic.message);
    if (diagnostic.notes.empty()) return;
    json.key("relatedInformation").array(diagnostic.notes, [&](const Note& note) {
      json.object([&] {
        const bool hasPlace = !note.file.empty();
        writeLocation(json.key("location"), hasPlace ? note.file : diagnostic.file,
                      hasPlace ? note.span : diagnostic.span);
        json.field("message", note.message);
      });
    });
  });
}

void writeTextEdit(JsonWriter& json, const Span& span, std::string_view text) {
  json.object([&] {
    writeRange(json, span);
    json.field("newText", text);
  });
}

}  // namespace afv::server
