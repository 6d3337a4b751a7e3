// Writes diagnostics as a SARIF log, for code scanning.

#include "render/data/sarif.hpp"

#include <fmt/core.h>

#include "diagnostics/codes.hpp"
#include "render/local_paths.hpp"
#include "render/severity_name.hpp"
#include "support/json_writer.hpp"
#include "support/text.hpp"
#include "version.hpp"

namespace afv::render {
namespace {

std::string_view sarifLevel(Severity severity) { return severity == Severity::Info ? "note" : severityName(severity); }

std::string asUriReference(std::string_view path) {
  std::string uri;
  for (const char letter : path) {
    const bool isPlain = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                         (letter >= '0' && letter <= '9') || contains("/-._~", std::string_view(&letter, 1));
    uri += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return uri;
}

/// In a SARIF message, square brackets make a link and braces a placeholder.
void writeSarifMessage(JsonWriter& json, std::string_view key, std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '[' || letter == ']') escaped += '\\';
    if (letter == '{' || letter == '}') escaped += letter;
    escaped += letter;
  }
  json.key(key).object([&] { json.field("text", escaped); });
}

void writeArtifactLocation(JsonWriter& json, std::string_view file) {
  json.key("artifactLocation").object([&] {
    json.field("uri", asUriReference(shareablePath(file)));
    json.field("uriBaseId", "%SRCROOT%");
  });
}

void writeSarifRegion(JsonWriter& json, std::string_view key, const Span& span) {
  json.key(key).object([&] {
    json.field("startLine", span.line);
    if (span.column != 0) json.field("startColumn", span.column);
    if (span.endLine != 0) json.field("endLine", span.endLine);
    if (span.endColumn != 0) json.field("endColumn", span.endColumn);
  });
}

void writePhysicalLocation(JsonWriter& json, std::string_view file, const Span& span) {
  json.key("physicalLocation").object([&] {
    writeArtifactLocation(json, file);
    writeSarifRegion(json, "region", span.line == 0 ? Span{.line = 1} : span);
  });
}

void writeOnlyItem(JsonWriter& json, std::string_view key, const auto& writeFields) {
  json.key(key).array([&] { json.object(writeFields); });
}

void writeSarifFix(JsonWriter& json, std::string_view file, const Fix& fix) {
  writeSarifMessage(json, "description", fix.title);
  writeOnlyItem(json, "artifactChanges", [&] {
    writeArtifactLocation(json, file);
    json.key("replacements").array(fix.edits, [&](const SourceEdit& edit) {
      json.object([&] {
        writeSarifRegion(json, "deletedRegion", edit.span);
        json.key("insertedContent").object([&] { json.field("text", edit.text); });
      });
    });
  });
}

/// GitHub refuses a whole log in which a result has no location, so what is about no file is put on the build's.
std::string_view fileOfProject(const View& view) {
  for (const Module& module : view.analysis.modules)
    if (!module.buildFile.empty()) return module.buildFile;
  for (const std::string_view name : {"pom.xml", "build.gradle", "build.gradle.kts"})
    if (view.readSource && view.readSource(name).ok()) return name;
  return ".";
}

void writeSarifResult(JsonWriter& json, const Diagnostic& diagnostic, const View& view) {
  json.field("ruleId", diagnostic.code);
  json.field("level", sarifLevel(diagnostic.severity));
  std::string message = diagnostic.message;
  for (const Note& note : diagnostic.notes)
    if (note.file.empty()) message += "\n" + note.message;
  writeSarifMessage(json, "message", shareableText(view, message));
  const std::string_view file = diagnostic.file.empty() ? fileOfProject(view) : diagnostic.file;
  writeOnlyItem(json, "locations", [&] { writePhysicalLocation(json, file, diagnostic.span); });
  int id = 0;
  json.key("relatedLocations").array(diagnostic.notes, [&](const Note& note) {
    if (note.file.empty()) return;
    json.object([&] {
      json.field("id", ++id);
      writeSarifMessage(json, "message", shareableText(view, note.message));
      writePhysicalLocation(json, note.file, note.span);
    });
  });
  const Fix fix = diagnostic.replacement.empty()
                      ? diagnostic.fix
                      : Fix{"Write " + diagnostic.replacement, {{diagnostic.span, diagnostic.replacement}}};
  if (!fix.edits.empty()) writeOnlyItem(json, "fixes", [&] { writeSarifFix(json, diagnostic.file, fix); });
}

void writeSarifDriver(JsonWriter& json) {
  json.field("name", "autoflowview");
  json.field("semanticVersion", programVersion);
  json.key("rules").array(diagnosticCodes, [&](const DiagnosticCode& rule) {
    json.object([&] {
      json.field("id", rule.code);
      writeSarifMessage(json, "shortDescription", rule.summary);
      json.key("defaultConfiguration").object([&] { json.field("level", sarifLevel(rule.severity)); });
    });
  });
}

}  // namespace

std::string sarif(const View& view) {
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    json.field("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json.field("version", "2.1.0");
    writeOnlyItem(json, "runs", [&] {
      json.key("tool").object([&] { json.key("driver").object([&] { writeSarifDriver(json); }); });
      json.field("columnKind", "utf16CodeUnits");
      json.key("results").array(view.analysis.diagnostics, [&](const Diagnostic& diagnostic) {
        json.object([&] { writeSarifResult(json, diagnostic, view); });
      });
    });
  });
  return validUtf8(text) + '\n';
}

}  // namespace afv::render
