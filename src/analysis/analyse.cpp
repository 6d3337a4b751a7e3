// The pipeline from a request to an analysis: read the sources, apply each framework's rules, and keep what was asked
// for.

#include "analysis/analyse.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <ranges>
#include <utility>

#include "analysis/diagnostics.hpp"
#include "analysis/modules.hpp"
#include "analysis/project_rules.hpp"
#include "analysis/service_listeners.hpp"
#include "analysis/sources.hpp"
#include "diagnostics/merge.hpp"
#include "frameworks/junit/junit.hpp"
#include "support/containers.hpp"
#include "support/program_end.hpp"

namespace afv::analysis {
namespace {

/// The suite files that the scopes point into.
struct SuiteTexts {
  std::shared_ptr<const std::vector<SuiteInput>> ofRequest;
  std::shared_ptr<const TaskSuites> ofTasks;
};

bool hasOwnTest(const Scope& scope) {
  return std::ranges::any_of(scope.nodes,
                             [](const TestNode& node) { return node.kind == NodeKind::Test && !node.isContext; });
}

/// Goes class by class, as the first one mostly settles it.
bool hasChosenJUnitTest(std::span<const std::vector<const ClassDecl*>> classes, const Focus& focus) {
  const auto isChosenTest = [&](const TestNode& node) {
    return node.kind == NodeKind::Test && focus.hasChosen(*node.runningClass);
  };
  return std::ranges::any_of(classes | std::views::join, [&](const ClassDecl* type) {
    const std::optional<Scope> scope = junit::analyseModule({}, {&type, 1}, Detail::Faults);
    return scope && std::ranges::any_of(scope->nodes, isChosenTest);
  });
}

Analysis analyseInputs(workspace::Workspace& workspace, const Request& request, Inputs& inputs,
                       std::shared_ptr<const Declarations> declarations, std::vector<Diagnostic> problems) {
  Focus& focus = inputs.focus;

  Analysis analysis{.diagnostics = inputs.listing.problems, .declarations = std::move(declarations)};
  append(analysis.diagnostics, std::move(problems));
  if (!analysis.declarations)
    analysis.declarations = std::make_shared<Declarations>(declareSources(workspace, inputs, analysis.diagnostics));
  const Declarations& declared = *analysis.declarations;
  const Background<std::vector<std::vector<const ClassDecl*>>> sorting([&] {
    analysis.modules = inputs.modules.get();
    focus.choose(declared);
    return classesByModule(workspace, inputs.modules.get(), declared, focus, analysis.diagnostics);
  });
  const auto testng =
      makeForAnalysis<TestngRules>(declared, workspace.textSource(), inputs.listing.javaFiles, request.testngVersion);
  const auto hidden = makeForAnalysis<hidden::Finder>(workspace, declared);
  const auto& classes = sorting.get();

  ProjectFindings findings = applyRules({workspace, request, inputs, declared, *testng, *hidden}, classes);
  analysis.scopes = std::move(findings.scopes);
  analysis.runs = std::move(findings.declared.runs);
  analysis.scopesOfRuns = std::move(findings.declared.scopes);
  analysis.taskOutlines = std::move(findings.taskOutlines);
  for (const Scope& scope : analysis.scopes)
    if (!scope.suiteFile.empty()) focus.widenToClassesOf(scope);
  std::erase_if(analysis.diagnostics, [&](const Diagnostic& problem) { return !focus.concerns(problem); });
  analysis.diagnostics = withoutSuppressed(analysis.diagnostics, *analysis.declarations);
  append(analysis.diagnostics, std::move(findings.diagnostics));
  std::erase_if(analysis.diagnostics, [&](const Diagnostic& finding) { return focus.leavesOut(finding.file); });
  if (inputs.suitePaths.empty() && std::ranges::none_of(analysis.scopes, hasOwnTest) &&
      (request.detail != Detail::Faults || !hasChosenJUnitTest(classes, focus)))
    analysis.diagnostics.push_back(
        noTestsFound(inputs.sourcePaths, inputs.listing.javaFiles, focus, *analysis.declarations));
  mergeDiagnostics(analysis.diagnostics);
  analysis.suites = std::make_shared<SuiteTexts>(SuiteTexts{inputs.suites, inputs.taskSuites.get()});
  return analysis;
}

/// Whether a jar registers a listener in a module that has an error. It might put that right at run time.
bool mayJarExcuseErrors(workspace::Workspace& workspace, const Inputs& inputs, const Analysis& analysis) {
  std::vector<const Module*> faulty;
  for (const Diagnostic& diagnostic : analysis.diagnostics)
    if (diagnostic.severity == Severity::Error && !diagnostic.tests.empty())
      if (const Module* module = findModuleOf(diagnostic.file, analysis.modules, workspace)) faulty.push_back(module);
  dropRepeats(faulty);
  std::vector<Module> copies;
  copies.reserve(faulty.size());
  for (const Module* module : faulty) copies.push_back(*module);
  return !copies.empty() && addListenersOfJars(workspace, inputs.builds, copies);
}

}  // namespace

Analysis analyse(workspace::Workspace& workspace, const Request& request) {
  return analyse(workspace, request, nullptr);
}

Analysis analyse(workspace::Workspace& workspace, const Request& request,
                 std::shared_ptr<const Declarations> declarations, std::vector<Diagnostic> problems) {
  if (!request.testngVersion.empty()) testng::requireVersion(request.testngVersion);
  // A check shows no order, so the listeners of jars matter only to its errors, which are rare.
  if (request.detail == Detail::Faults) {
    const auto inputs = makeForAnalysis<Inputs>(workspace, request, false);
    Analysis analysis = analyseInputs(workspace, request, *inputs, declarations, problems);
    if (!mayJarExcuseErrors(workspace, *inputs, analysis)) return analysis;
  }
  const auto inputs = makeForAnalysis<Inputs>(workspace, request, true);
  return analyseInputs(workspace, request, *inputs, std::move(declarations), std::move(problems));
}

}  // namespace afv::analysis
