// Words the reasons why a class or a method may exist although the sources do not show it.

#include "frameworks/testng/plan/unknowns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace afv::testng {

std::string whyMethodsMayBeHidden(const ClassFacts& facts) {
  if (!facts.partlyKnown) return {};
  const std::string_view name = withoutPackage(facts.partlyKnown->name);
  if (facts.partlyKnown->isIncomplete) return fmt::format("{} could be read only in part", name);
  return fmt::format("{} extends {}, which is not in the sources", name, facts.partlyKnown->unknownSuperclass);
}

std::string whyBuildMayAddClasses(const RunSettings& settings) {
  if (!settings.module) return {};
  const std::span<const TestTask> tasks = settings.task ? std::span(settings.task, 1) : settings.module->tasks;
  if (std::ranges::any_of(tasks, &TestTask::generatesSources)) return "the build may generate more test classes";
  if (!settings.suiteTest && std::ranges::any_of(tasks, &TestTask::scansLibraries))
    return "the build also runs the tests in some dependencies";
  return {};
}

std::string whyClassMayExist(const Context& context, std::string_view name) {
  const std::string_view package = packageOf(name);
  if (package.empty() && !context.settings.hasBuild) return {};
  const auto known = context.inventory.declarations().packages.find(package);
  if (known == context.inventory.declarations().packages.end()) {
    const ModuleDecl* module = context.findModule();
    if (module && module->hasWholeClassPath)
      return fmt::format("no library has {}, but the build may generate it", name);
    return fmt::format("{} may come from a library", name);
  }
  if (known->second.mayHoldMore) return "its package has sources that could not be read as Java";
  return whyBuildMayAddClasses(context.settings);
}

}  // namespace afv::testng
