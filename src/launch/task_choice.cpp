// Decides which Surefire or Failsafe execution, or which Gradle task, runs a test, by their includes and excludes.
#include "launch/task_choice.hpp"

#include <algorithm>
#include <tuple>

#include "support/glob.hpp"
#include "support/paths.hpp"

namespace afv::launch {
namespace {

using Patterns = std::vector<std::string>;

std::string withSlashes(std::string name) {
  std::ranges::replace(name, '.', '/');
  return name;
}

/// Surefire takes paths and class names, with or without their package and extension.
bool matchesSurefirePattern(std::string_view pattern, const ClassDecl& type) {
  pattern = pattern.substr(0, pattern.find('#'));
  for (const std::string_view extension : {".java", ".class", ".*"})
    if (pattern.ends_with(extension)) pattern.remove_suffix(extension.size());
  const ClassDecl* outermost = &type;
  while (outermost->outer) outermost = outermost->outer;
  return matchesGlob("**/" + withSlashes(std::string(pattern)), withSlashes(outermost->name));
}

bool passes(const Patterns& includes, const Patterns& excludes, const auto& matches) {
  return (includes.empty() || std::ranges::any_of(includes, matches)) && std::ranges::none_of(excludes, matches);
}

bool isInSourceSet(const TestTask& task, const ClassDecl& type) {
  return passes(task.sourceFolders, {}, [&](const std::string& folder) { return isWithin(type.file, folder); });
}

bool passesPathPatterns(const TestTask& task, const ClassDecl& type) {
  if (task.kind == TestTask::Kind::Gradle) {
    return passes(task.includes, task.excludes, [&](const std::string& pattern) {
      return matchesGlob(pattern.ends_with('/') ? pattern + "**" : pattern, withSlashes(type.name) + ".class");
    });
  }
  static const Patterns surefireDefaults = {"Test*", "*Test", "*Tests", "*TestCase"};
  static const Patterns failsafeDefaults = {"IT*", "*IT", "*ITCase"};
  const Patterns& defaults = task.kind == TestTask::Kind::Surefire ? surefireDefaults : failsafeDefaults;
  return passes(task.includes.empty() ? defaults : task.includes, task.excludes,
                [&](const std::string& pattern) { return matchesSurefirePattern(pattern, type); });
}

bool passesNamePatterns(const TestTask& task, const TestNode& node) {
  return passes(task.includedNames, task.excludedNames, [&](const std::string& pattern) {
    const bool isSimpleName = !pattern.empty() && pattern[0] >= 'A' && pattern[0] <= 'Z';
    const std::string type(isSimpleName ? withoutPackage(node.className()) : node.className());
    return matchesGlob(pattern, type) || matchesGlob(pattern, type + '.' + std::string(node.name()));
  });
}

bool passesGroups(const TestTask& task, const TestNode& node) {
  return passes(task.groups, task.excludedGroups,
                [&](const std::string& group) { return std::ranges::count(node.groups, group) > 0; });
}

}  // namespace

const TestTask& ownerOf(const Build& build, Framework framework, const TestNode& node) {
  return *std::ranges::max_element(build.tasks, {}, [&](const TestTask& task) {
    const bool hasFramework = task.kind != TestTask::Kind::Gradle ||
                              (task.testngRunner != TestNgRunner::None) == (framework == Framework::TestNg);
    return std::tuple(!task.isSkipped, isInSourceSet(task, *node.runningClass), hasFramework,
                      passesPathPatterns(task, *node.runningClass) && passesNamePatterns(task, node),
                      passesGroups(task, node));
  });
}

bool loadsClass(const TestTask& task, const ClassDecl& type) {
  return isInSourceSet(task, type) && passesPathPatterns(task, type);
}

}  // namespace afv::launch
