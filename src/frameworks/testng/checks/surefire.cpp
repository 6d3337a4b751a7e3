// Surefire 3.6.0 hands TestNG one class at a time while it discovers tests, so a prerequisite in another class is
// missing there.

#include "frameworks/testng/checks/surefire.hpp"

#include <fmt/core.h>

#include "support/hash_map.hpp"
#include "support/version_number.hpp"

namespace afv::testng {

bool looksAtClassesAlone(const TestTask& task) {
  return VersionNumber::parse(task.version) == VersionNumber{3, 6, 0} && !task.isVersionAssumed;
}

void reportDependenciesAcrossClasses(const TestTask& task, const Scope& scope, Reporter& reporter) {
  if (!looksAtClassesAlone(task)) return;
  const auto warn = [&](const TestNode& dependent, Location origin, std::string_view needed) {
    if (dependent.kind != NodeKind::Test || !dependent.runs()) return;
    // With these, TestNG goes on without a prerequisite that it cannot find.
    if (dependent.alwaysRun || dependent.ignoresMissingDependencies) return;
    Diagnostic* diagnostic = reporter.open("unsupported-cross-class-dependency", Severity::Warning, origin,
                                           {dependent.runningClass, dependent.method});
    if (!diagnostic) return;
    diagnostic->message = fmt::format("{} needs {} from another class, which Surefire {} cannot find", dependent.name(),
                                      needed, task.version);
    addNote(*diagnostic, "it looks at each class alone, and then runs no test at all; version 3.6.1 fixes this");
  };
  for (const Edge& edge : scope.edges) {
    const TestNode& needed = scope.nodes[edge.from];
    if (needed.kind == NodeKind::Test && needed.runningClass != scope.nodes[edge.to].runningClass)
      warn(scope.nodes[edge.to], edge.origin, needed.name());
  }
  for (const GroupDependency& group : scope.groupDependencies) {
    HashSet<const ClassDecl*> classes;
    for (const NodeIndex member : group.members) classes.insert(scope.nodes[member].runningClass);
    for (size_t index = 0; index < group.dependents.size() && !classes.empty(); ++index)
      if (const TestNode& dependent = scope.nodes[group.dependents[index]]; !classes.contains(dependent.runningClass))
        warn(dependent, group.origins[index], fmt::format("group \"{}\"", group.group));
  }
}

}  // namespace afv::testng
