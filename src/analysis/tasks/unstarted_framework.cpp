// A build that starts another framework stays green while all its TestNG tests never run.

#include "analysis/tasks/unstarted_framework.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "analysis/tasks/task_run.hpp"
#include "build/task_filter.hpp"
#include "diagnostics/reporter.hpp"
#include "support/text.hpp"

namespace afv::analysis {

std::vector<Diagnostic> reportUnstartedTestng(const Module& module, const Scope& ofAllClasses) {
  const auto isCause = [](const TestTask& task) {
    return !task.isSkipped && !startsTestng(task) && !task.whyNoTestNg.empty();
  };
  const auto cause = std::ranges::find_if(module.tasks, isCause);
  if (cause == module.tasks.end()) return {};
  const build::TaskFilter ofCause(*cause);
  std::deque<build::TaskFilter> starting;
  for (const TestTask& task : module.tasks)
    if (startsTestng(task)) starting.emplace_back(task);

  constexpr std::string_view code = "testng-not-started";
  std::vector<const ClassDecl*> classes;
  for (const TestNode& node : ofAllClasses.nodes) {
    const ClassDecl* type = node.runningClass;
    // A nested class is mostly a specimen that a JUnit test hands to TestNG itself.
    if (node.kind != NodeKind::Test || type->outer || (!classes.empty() && classes.back() == type)) continue;
    const auto readsIt = [type](const build::TaskFilter& filter) { return filter.readsFolderOf(*type); };
    if (readsIt(ofCause) && std::ranges::none_of(starting, readsIt) && !isSuppressed({type}, code))
      classes.push_back(type);
  }
  if (classes.empty()) return {};

  Reporter reporter;
  const ClassDecl& first = *classes.front();
  Diagnostic& warning = *reporter.open(code, Severity::Warning, {first.file, first.nameSpan}, {&first});
  const std::string others =
      classes.size() > 1 ? " and " + counted(classes.size() - 1, "other class", "other classes") : "";
  warning.message = fmt::format("the build does not start TestNG, so the tests of {}{} never run",
                                withoutPackage(first.name), others);
  addNote(warning, cause->whyNoTestNg, {cause->place.file, cause->place.span});
  return reporter.take();
}

}  // namespace afv::analysis
