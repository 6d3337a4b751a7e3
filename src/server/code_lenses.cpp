#include <set>

#include "server/lsp_json.hpp"
#include "server/names.hpp"
#include "server/uri.hpp"
#include "support/text.hpp"

namespace afv::server {
namespace {

/// What a lens's command is about. All but the file may be empty.
struct LensStep {
  std::string uri;
  std::string_view module;
  std::string_view className;
  std::string_view method;
};

enum class LensAction : uint8_t { Show, Run };

void writeLens(JsonWriter& json, LensAction action, const Span& span, const LensStep& step) {
  const auto writeStep = [&] {
    json.field("uri", step.uri);
    json.fieldUnlessEmpty("module", step.module);
    json.fieldUnlessEmpty("className", step.className);
    json.fieldUnlessEmpty("method", step.method);
  };
  json.object([&] {
    writeRange(json, span);
    json.key("command").object([&] {
      json.field("title", action == LensAction::Show ? "Show flow" : "Run with prerequisites");
      json.field("command", action == LensAction::Show ? "autoflowview.showFlow" : "autoflowview.runWithPrerequisites");
      json.key("arguments").array([&] { json.object(writeStep); });
    });
  });
}

void writeSuiteLens(JsonWriter& json, std::string_view text, const std::string& uri) {
  const auto line =
      static_cast<uint32_t>(splitLines(text.substr(0, workspace::findSuiteElement(text).value_or(0))).size());
  writeLens(json, LensAction::Show, {line, 1, line, 1}, {uri});
}

void writeJavaLenses(JsonWriter& json, const Analysis& analysis, std::string_view file, const std::string& uri) {
  std::set<const ClassDecl*> shown;
  std::set<const ClassDecl*> runnable;
  for (const Scope& scope : analysis.scopes) {
    for (const TestNode& node : scope.nodes) {
      if (node.kind != NodeKind::Test) continue;
      const ClassDecl& type = *node.runningClass;
      if (type.file != file) {
        // An abstract class stands for those that inherit from it.
        const ClassDecl& base = *node.method->owner;
        if (base.file == file && base.isAbstract && shown.insert(&base).second)
          writeLens(json, LensAction::Show, base.nameSpan, {uri});
        continue;
      }
      const LensStep ofClass{uri, scope.module, type.name};
      if (shown.insert(&type).second) writeLens(json, LensAction::Show, type.nameSpan, ofClass);
      if (node.runs() && runnable.insert(&type).second) writeLens(json, LensAction::Run, type.nameSpan, ofClass);
      if (node.isInherited()) continue;
      const LensStep step{uri, scope.module, type.name, node.name()};
      // Above its annotations, and not between them and the method.
      const Span start{node.method->headerSpan.line, node.method->headerSpan.column};
      writeLens(json, LensAction::Show, start, step);
      if (node.runs()) writeLens(json, LensAction::Run, start, step);
    }
  }
}

}  // namespace

void writeCodeLenses(JsonWriter& json, Project& project, const std::string& path, const Heirs& heirs) {
  const std::string file = project.fileOf(path);
  json.array([&] {
    if (workspace::isXmlFile(path)) {
      writeSuiteLens(json, project.workspace().read(file).text, uriOfPath(path));
    } else {
      writeJavaLenses(json, analyseAround(project, path, heirs, Detail::Flows), file, uriOfPath(path));
    }
  });
}

}  // namespace afv::server
