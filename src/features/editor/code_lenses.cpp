// Places "show" and "run" links above the test classes and tests of a Java file, and above a suite.
#include "features/editor/code_lenses.hpp"

#include <set>
#include <string_view>

#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

CodeLens suiteLens(std::string_view text) {
  const auto line =
      static_cast<uint32_t>(splitLines(text.substr(0, workspace::findSuiteElement(text).value_or(0))).size());
  return {LensAction::ShowFlow, {line, 1, line, 1}};
}

std::vector<CodeLens> javaLenses(const Analysis& analysis, std::string_view file) {
  std::vector<CodeLens> lenses;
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
          lenses.push_back({LensAction::ShowFlow, base.nameSpan});
        continue;
      }
      const auto add = [&](LensAction action, const Span& span, std::string_view method = {}) {
        lenses.push_back({action, span, scope.module, type.name, std::string(method)});
      };
      if (shown.insert(&type).second) add(LensAction::ShowFlow, type.nameSpan);
      if (node.runs() && runnable.insert(&type).second) add(LensAction::RunWithPrerequisites, type.nameSpan);
      if (node.isInherited()) continue;
      // Above its annotations, and not between them and the method.
      const Span start{node.method->headerSpan.line, node.method->headerSpan.column};
      add(LensAction::ShowFlow, start, node.name());
      if (node.runs()) add(LensAction::RunWithPrerequisites, start, node.name());
    }
  }
  return lenses;
}

}  // namespace

std::vector<CodeLens> getCodeLenses(Project& project, const std::string& path, const NearestSubclasses& subclasses) {
  const std::string file = project.fileOf(path);
  if (workspace::isXmlFile(path)) return {suiteLens(project.workspace().read(file).text)};
  return javaLenses(analyseAround(project, path, subclasses, Detail::Flows), file);
}

}  // namespace afv::features
