// The pipeline from a request to an analysis: read the sources, apply each framework's rules, and keep what was asked
// for.

#include "analysis/analyse.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <ranges>
#include <utility>

#include "analysis/diagnostics.hpp"
#include "analysis/modules.hpp"
#include "analysis/sources.hpp"
#include "diagnostics/merge.hpp"
#include "frameworks/junit/junit.hpp"
#include "graph/layers.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"

namespace afv::analysis {
namespace {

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

bool isOfParameter(const Diagnostic& diagnostic) { return diagnostic.code == "missing-parameter"; }

/// Applies the frameworks' rules to modules and suites.
class FrameworkRules {
 public:
  FrameworkRules(const Request& request, const Declarations& declarations, const Focus& focus)
      : request_(request), inventory_(testng::takeInventory(declarations)), focus_(focus) {}

  Findings forModule(const Module& module, std::span<const ClassDecl* const> classes, bool hasSuites) const {
    if (classes.empty()) return {};
    Findings findings = testng::analyseModule(*inventory_, module, classes, optionsFor(module, hasSuites));
    if (!findings.scopes.empty()) append(findings.diagnostics, module.buildWarnings);
    // JUnit's rules find no faults.
    if (request_.detail != Detail::Faults) {
      if (std::optional<Scope> scope = junit::analyseModule(module, neededByJUnit(classes), request_.detail))
        findings.scopes.push_back(std::move(*scope));
    }
    assignLayers(findings);
    std::erase_if(findings.diagnostics, [this](const Diagnostic& it) { return !focus_.concerns(it); });
    for (Scope& scope : std::exchange(findings.scopes, {}))
      if (focus_.narrow(scope)) findings.scopes.push_back(std::move(scope));
    return findings;
  }

  Findings forSuite(const Module& module, const SuiteInput& input) const {
    Findings findings = testng::analyseSuite(*inventory_, module, *input.suite, optionsFor(module, true));
    if (!input.isNamed) findings.scopes.clear();
    assignLayers(findings);
    return findings;
  }

 private:
  /// JUnit runs each class on its own, but for an inner class, which any subclass of its outer class may run.
  std::vector<const ClassDecl*> neededByJUnit(std::span<const ClassDecl* const> classes) const {
    std::vector<const ClassDecl*> chosen;
    for (const ClassDecl* type : classes) {
      if (!focus_.hasChosen(*type)) continue;
      if (type->outer && !type->isStatic) return {classes.begin(), classes.end()};
      chosen.push_back(type);
    }
    return chosen;
  }

  testng::Options optionsFor(const Module& module, bool hasSuites) const {
    return {request_.testngVersion.empty() ? module.testngVersion : request_.testngVersion, request_.detail, hasSuites};
  }

  void assignLayers(Findings& findings) const {
    if (request_.detail != Detail::Faults) std::ranges::for_each(findings.scopes, graph::assignLayers);
  }

  const Request& request_;
  std::shared_ptr<const testng::Inventory> inventory_;
  const Focus& focus_;
};

/// The findings of the suites, then those of the modules.
std::vector<Findings> applyRules(const FrameworkRules& rules, const workspace::Workspace& workspace,
                                 const Inputs& inputs, std::span<const std::vector<const ClassDecl*>> classes) {
  const std::vector<SuiteInput>& suites = *inputs.suites;
  const std::vector<Module>& modules = inputs.modules.get();
  std::vector<const Module*> modulesOfSuites;
  modulesOfSuites.reserve(suites.size());
  for (const SuiteInput& input : suites) modulesOfSuites.push_back(findModuleOf(input.path, modules, workspace));
  std::vector<Findings> findings(suites.size() + modules.size());
  // The largest module goes first, or the other threads would end up waiting for it.
  std::vector<size_t> jobs(findings.size());
  std::iota(jobs.begin(), jobs.end(), 0);
  std::ranges::stable_sort(jobs, std::greater{},
                           [&](size_t job) { return job < suites.size() ? 0 : classes[job - suites.size()].size(); });
  parallelFor(jobs.size(), [&](size_t turn) {
    const size_t job = jobs[turn];
    if (job < suites.size()) {
      findings[job] = rules.forSuite(*modulesOfSuites[job], suites[job]);
      return;
    }
    const size_t index = job - suites.size();
    const bool hasSuites = std::ranges::count(modulesOfSuites, &modules[index]) > 0;
    findings[job] = rules.forModule(modules[index], classes[index], hasSuites);
    // Suite files have the say on parameters even if the paths leave them out. Few modules need that search.
    std::vector<Diagnostic>& diagnostics = findings[job].diagnostics;
    if (std::ranges::any_of(diagnostics, isOfParameter) &&
        holdsSuite(workspace, inputs.listing.xmlFiles, modules[index]))
      std::erase_if(diagnostics, isOfParameter);
  });
  return findings;
}

}  // namespace

Analysis analyse(workspace::Workspace& workspace, const Request& request) {
  return analyse(workspace, request, nullptr);
}

Analysis analyse(workspace::Workspace& workspace, const Request& request,
                 std::shared_ptr<const Declarations> declarations, std::vector<Diagnostic> problems) {
  if (!request.testngVersion.empty()) testng::requireVersion(request.testngVersion);
  Inputs inputs(workspace, request);
  Focus& focus = inputs.focus;

  Analysis analysis{
      .diagnostics = inputs.listing.problems, .declarations = std::move(declarations), .suites = inputs.suites};
  append(analysis.diagnostics, std::move(problems));
  if (!analysis.declarations)
    analysis.declarations = std::make_shared<Declarations>(declareSources(workspace, inputs, analysis.diagnostics));
  focus.choose(*analysis.declarations);
  const auto classes =
      classesByModule(workspace, inputs.modules.get(), *analysis.declarations, focus, analysis.diagnostics);

  std::vector<Findings> findings =
      applyRules(FrameworkRules(request, *analysis.declarations, focus), workspace, inputs, classes);
  for (Findings& part : findings) append(analysis.scopes, std::move(part.scopes));
  for (const Scope& scope : analysis.scopes)
    if (!scope.suiteFile.empty()) focus.widenToClassesOf(scope);
  std::erase_if(analysis.diagnostics, [&](const Diagnostic& problem) { return !focus.concerns(problem); });
  analysis.diagnostics = withoutSuppressed(std::move(analysis.diagnostics), *analysis.declarations);
  for (Findings& part : findings) append(analysis.diagnostics, std::move(part.diagnostics));
  if (inputs.suitePaths.empty() && std::ranges::none_of(analysis.scopes, hasOwnTest) &&
      (request.detail != Detail::Faults || !hasChosenJUnitTest(classes, focus)))
    analysis.diagnostics.push_back(
        noTestsFound(inputs.sourcePaths, inputs.listing.javaFiles, focus, *analysis.declarations));
  mergeDiagnostics(analysis.diagnostics);
  analysis.modules = inputs.modules.get();
  return analysis;
}

}  // namespace afv::analysis
