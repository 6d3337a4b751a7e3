// Writes scopes and diagnostics as the JSON of docs/json.md.

#include "render/data/json.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <numeric>

#include "graph/flow.hpp"
#include "graph/layer_notices.hpp"
#include "render/build_facts.hpp"
#include "render/data/history_json.hpp"
#include "render/data/run_json.hpp"
#include "render/data/suites_json.hpp"
#include "render/severity_name.hpp"
#include "render/step_summary.hpp"
#include "support/json_writer.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// File names need not be UTF-8. Nearly all output is ASCII, which is far quicker to rule on.
void repairEncoding(std::string& text) {
  const auto allBits = std::accumulate(text.begin(), text.end(), uint8_t{0}, std::bit_or<>());
  if (allBits >= 0x80) text = validUtf8(text);
}

void writeListUnlessEmpty(JsonWriter& json, std::string_view key, const auto& items) {
  if (!items.empty()) json.key(key).values(items);
}

void writeNodeIds(JsonWriter& json, std::string_view key, const Scope& scope, const std::vector<NodeIndex>& nodes) {
  json.key(key).array(nodes, [&](NodeIndex node) { json.value(scope.nodes[node].id.text()); });
}

void writeTestNode(JsonWriter& json, const TestNode& node) {
  // In the order of NodeKind.
  static constexpr std::array kinds = {"test", "config", "stub"};
  json.object([&] {
    json.field("id", node.id.text());
    json.field("kind", std::string_view(kinds.at(static_cast<size_t>(node.kind))));
    json.field("runs", node.runs());
    json.fieldUnlessEmpty("whyNotRun", describe(node.whyNotRun));
    json.fieldUnlessEmpty("whyLeftOut", describe(node.whyLeftOut));
    if (node.isContext) json.field("context", true);
    json.field("declaringClass", node.declaringClass());
    json.fieldUnlessEmpty("file", node.location.file);
    if (!node.location.file.empty() && node.location.span.line != 0) json.field("line", node.location.span.line);
    json.fieldUnlessEmpty("library", libraryOf(node));
    json.field("layer", node.layer);
    json.fieldUnlessEmpty("description", node.description);
    writeListUnlessEmpty(json, "groups", node.groups);
    writeListUnlessEmpty(json, "params", node.params);
    json.fieldUnlessEmpty("dataProvider", node.dataProvider);
    if (node.priority != 0) json.field("priority", node.priority);
    if (node.alwaysRun) json.field("alwaysRun", true);
    if (node.kind == NodeKind::Config) json.field("config", toString(node.configRoles.front().kind));
    if (node.configRoles.size() > (node.kind == NodeKind::Config ? 1 : 0))
      json.key("configs").array(node.configRoles, [&](const ConfigRole& role) { json.value(toString(role.kind)); });
    if (node.method) writeListUnlessEmpty(json, "callsSuper", node.method->superCalls);
  });
}

void writeSourcePlace(JsonWriter& json, std::string_view file, const Span& span) {
  json.field("file", file);
  json.field("line", span.line);
  json.field("column", span.column);
  if (span.endLine == 0) return;
  json.field("endLine", span.endLine);
  json.field("endColumn", span.endColumn);
}

void writeSharedField(JsonWriter& json, const SharedField& field) {
  json.object([&] {
    json.field("name", field.name);
    json.key("read").object([&] { writeSourcePlace(json, field.read.file, field.read.span); });
    json.key("write").object([&] { writeSourcePlace(json, field.write.file, field.write.span); });
  });
}

void writeEdgesOfKind(JsonWriter& json, std::string_view key, const Scope& scope, Edge::Kind kind) {
  json.key(key).array(scope.edges, [&](const Edge& edge) {
    if (edge.kind != kind) return;
    json.object([&] {
      json.field("from", scope.nodes[edge.from].id.text());
      json.field("to", scope.nodes[edge.to].id.text());
      if (kind == Edge::Kind::Hidden)
        json.key("fields").array(edge.fields, [&](const SharedField& field) { writeSharedField(json, field); });
    });
  });
}

void writeUnknownBases(JsonWriter& json, const Scope& scope) {
  const ClassDecl* previous = nullptr;
  json.key("unknownBaseClasses").object([&] {
    for (const TestNode& node : scope.nodes) {
      if (node.runningClass != previous)
        json.fieldUnlessEmpty(node.className(), graph::unknownBaseOf(*node.runningClass));
      previous = node.runningClass;
    }
  });
}

void writeScopeGraph(JsonWriter& json, const Scope& scope) {
  json.key("nodes").array(scope.nodes, [&](const TestNode& node) { writeTestNode(json, node); });
  writeEdgesOfKind(json, "edges", scope, Edge::Kind::Dependency);
  if (scope.framework == Framework::JUnit) writeEdgesOfKind(json, "sequenceEdges", scope, Edge::Kind::Sequence);
  if (std::ranges::count(scope.edges, Edge::Kind::Hidden, &Edge::kind) > 0)
    writeEdgesOfKind(json, "hiddenEdges", scope, Edge::Kind::Hidden);
  json.key("groupDependencies").array(scope.groupDependencies, [&](const GroupDependency& group) {
    json.object([&] {
      json.field("group", group.group);
      writeNodeIds(json, "members", scope, group.members);
      writeNodeIds(json, "dependents", scope, group.dependents);
    });
  });
  writeUnknownBases(json, scope);
}

void writeScopeOrder(JsonWriter& json, const Scope& scope) {
  // In the order of OrderReason::Cause.
  static constexpr std::array causes = {"first",        "dependency", "group", "priority", "classOrder",
                                        "includeOrder", "name",       "hash",  "sequence"};
  writeNodeIds(json, "order", scope, scope.order);
  json.field("orderIsCertain", scope.orderIsCertain());
  if (!scope.orderIsCertain())
    json.key("orderDoubts").array(scope.orderDoubts, [&](const OrderDoubt& doubt) { json.value(doubt.sentence); });
  if (!scope.orderReasons.empty()) {
    json.key("orderReasons").array(scope.orderReasons, [&](const OrderReason& reason) {
      json.object([&] {
        json.field("cause", std::string_view(causes.at(static_cast<size_t>(reason.cause))));
        json.field("text", reason.text);
      });
    });
  }
  json.key("lifecycle").array(scope.lifecycle, [&](const Call& call) { json.value(scope.nodes[call.node].id.text()); });
}

void writeScopeTask(JsonWriter& json, const View& view, const Scope& scope) {
  json.fieldUnlessEmpty("task", scope.task);
  if (scope.isLeftOutByBuild) json.field("leftOutByBuild", true);
  if (scope.command.empty()) return;
  json.key("command").values(withUsersArguments(view, scope.command));
  json.field("commandFolder", commandFolderOf(view.analysis, scope));
}

std::string scopeAsJson(const View& view, const Scope& scope, JsonContent content) {
  constexpr size_t usualNodeSize = 512;
  std::string text;
  text.reserve(scope.nodes.size() * usualNodeSize);
  JsonWriter json(text);
  json.object([&] {
    json.field("name", scope.name);
    json.field("framework", std::string_view(scope.framework == Framework::TestNg ? "testng" : "junit"));
    json.fieldUnlessEmpty("frameworkVersion", scope.frameworkVersion);
    if (scope.isVersionAssumed) json.field("frameworkVersionIsAssumed", true);
    json.field("module", scope.module);
    json.fieldUnlessEmpty("suiteFile", scope.suiteFile);
    writeScopeTask(json, view, scope);
    if (const Module* module = view.analysis.findModule(scope.module); module && scope.suiteFile.empty())
      writeListUnlessEmpty(json, "buildSuiteFiles", module->suiteFiles);
    json.fieldUnlessEmpty("parallel", scope.parallel);
    if (content == JsonContent::Flows) writeScopeGraph(json, scope);
    writeScopeOrder(json, scope);
  });
  repairEncoding(text);
  return text;
}

void writeFix(JsonWriter& json, const Diagnostic& diagnostic) {
  json.field("title", diagnostic.fix.title);
  json.key("edits").array(diagnostic.fix.edits, [&](const SourceEdit& edit) {
    json.object([&] {
      writeSourcePlace(json, diagnostic.file, edit.span);
      json.field("text", edit.text);
    });
  });
}

void writeDiagnosticFields(JsonWriter& json, const Diagnostic& diagnostic) {
  json.field("code", diagnostic.code);
  json.field("severity", severityName(diagnostic.severity));
  json.field("message", diagnostic.message);
  writeSourcePlace(json, diagnostic.file, diagnostic.span);
  json.key("tests").array(diagnostic.tests, [&](const StepId& id) { json.value(id.text()); });
  if (diagnostic.count > 1) json.field("count", diagnostic.count);
  json.fieldUnlessEmpty("replacement", diagnostic.replacement);
  if (!diagnostic.fix.edits.empty()) json.key("fix").object([&] { writeFix(json, diagnostic); });
  if (diagnostic.notes.empty()) return;
  json.key("notes").array(diagnostic.notes, [&](const Note& note) {
    json.object([&] {
      json.field("message", note.message);
      if (!note.file.empty()) writeSourcePlace(json, note.file, note.span);
    });
  });
}

/// The items of an array, without its brackets.
std::string diagnosticsAsJson(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  JsonWriter json(text);
  json.array(diagnostics, [&](const Diagnostic& item) { writeDiagnostic(json, item); });
  repairEncoding(text);
  return text.substr(1, text.size() - 2);
}

}  // namespace

void writeDiagnostic(JsonWriter& json, const Diagnostic& diagnostic) {
  json.object([&] { writeDiagnosticFields(json, diagnostic); });
}

void writeJson(const View& view, JsonContent content, const Sink& sink) {
  const Analysis& analysis = view.analysis;
  const bool hasScopes = content == JsonContent::Order || content == JsonContent::Flows;
  const size_t scopeCount = hasScopes ? analysis.scopes.size() : 0;
  std::vector<std::string> scopes(scopeCount);
  std::vector<std::string> notices(content == JsonContent::Flows ? scopeCount : 0);
  // A scope's text and its notices are separate jobs, so that a single big scope keeps two cores busy.
  parallelFor(scopes.size() + notices.size(), [&](size_t job) {
    const Scope& scope = analysis.scopes[job % scopeCount];
    if (job < scopeCount)
      scopes[job] = scopeAsJson(view, scope, content);
    else
      notices[job - scopeCount] = diagnosticsAsJson(graph::parallelLayerNotices(scope));
  });
  std::vector<std::string> diagnostics = {diagnosticsAsJson(analysis.diagnostics)};
  if (view.run) diagnostics.push_back(diagnosticsAsJson(view.run->diagnostics));
  if (view.history) diagnostics.push_back(diagnosticsAsJson(view.history->diagnostics));
  std::ranges::move(notices, std::back_inserter(diagnostics));
  std::erase(diagnostics, "");

  constexpr size_t pieceSize = size_t{256} << 10U;
  std::string text;
  JsonWriter writer(text);
  const auto passOnPiece = [&] {
    if (text.size() < pieceSize) return;
    sink(text);
    text.clear();
  };
  const auto writePart = [&](const std::string& part) {
    writer.raw(part);
    passOnPiece();
  };
  writer.object([&] {
    writer.field("schemaVersion", 1);
    if (hasScopes) writer.key("scopes").array(scopes, writePart);
    if (content == JsonContent::DeclaredRuns) writeDeclaredRuns(writer, view);
    writer.key("diagnostics").array(diagnostics, writePart);
    if (view.run) writeRun(writer.key("run"), *view.run, analysis, passOnPiece);
    if (view.history) writeHistory(writer.key("history"), *view.history, passOnPiece);
  });
  sink(text += '\n');
}

std::string json(const View& view, JsonContent content) {
  std::string text;
  writeJson(view, content, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace afv::render
