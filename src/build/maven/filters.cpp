// Applies a task's patterns and groups as Surefire's DirectoryScanner, its method selectors for TestNG and its
// JUnitPlatformProvider do.

#include "build/maven/filters.hpp"

#include <algorithm>

#include "build/maven/surefire_versions.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

std::vector<std::string> defaultIncludesOf(TestTask::Kind kind, std::string_view version) {
  if (kind == TestTask::Kind::Failsafe) return {"**/IT*.java", "**/*IT.java", "**/*ITCase.java"};
  std::vector<std::string> includes = {"**/*Test.java", "**/Test*.java", "**/*TestCase.java"};
  if (isSurefireFrom(version, "2.20")) includes.emplace_back("**/*Tests.java");
  return includes;
}

std::vector<TestPattern> patternsOf(const TestTask& task, std::string_view version) {
  std::vector<TestPattern> patterns;
  const bool hasNames = !task.includedNames.empty();
  const auto add = [&](const std::vector<std::string>& entries, bool isExcluded) {
    for (const std::string& entry : entries) {
      if (isSurefireFrom(version, "2.19"))
        append(patterns, readTestPatterns(entry, isExcluded));
      else
        patterns.push_back(readEarlyTestPattern(entry, isExcluded, hasNames));
    }
  };
  if (hasNames) {
    add(task.includedNames, false);
  } else {
    add(task.includes.empty() ? defaultIncludesOf(task.kind, version) : task.includes, false);
    add(task.excludes.empty() ? std::vector<std::string>{"**/*$*"} : task.excludes, true);
  }
  return patterns;
}

/// With no method, it asks about the class as a whole, which a pattern for some methods does not exclude.
Picked passesPatterns(const std::vector<TestPattern>& patterns, std::string_view classFile, std::string_view method) {
  const auto matchesAny = [&](bool ofExcluded) {
    Picked answer = Picked::No;
    for (const TestPattern& pattern : patterns) {
      if (pattern.isExcluded != ofExcluded || (ofExcluded && method.empty() && !pattern.method.isAbsent())) continue;
      const Picked ofMethod = method.empty() ? Picked::Yes : pattern.method.matches(method);
      if (ofMethod != Picked::No) answer = std::max(answer, std::min(ofMethod, pattern.classFile.matches(classFile)));
      if (answer == Picked::Yes) break;
    }
    return answer;
  };
  const Picked included = std::ranges::all_of(patterns, &TestPattern::isExcluded) ? Picked::Yes : matchesAny(false);
  return included == Picked::No ? included : std::min(included, opposite(matchesAny(true)));
}

GroupExpression conditionOf(const TestTask& task, const auto& read) {
  GroupExpression all{.kind = GroupExpression::Kind::All};
  if (!task.groups.empty()) all.operands.push_back(read(task.groups));
  if (!task.excludedGroups.empty())
    all.operands.push_back({.kind = GroupExpression::Kind::Not, .operands = {read(task.excludedGroups)}});
  return all;
}

}  // namespace

GroupExpression tagConditionOf(const TestTask& task) { return conditionOf(task, readTagExpressions); }

SurefireFilter::VersionFilter SurefireFilter::rulesOf(const TestTask& task, std::string_view version) {
  const GroupExpression takesAll{.kind = GroupExpression::Kind::All};
  const bool isDirect = task.testngRunner == TestNgRunner::Direct;
  const bool isFrom36 = isSurefireFrom(version, "3.6.0-M1");
  VersionFilter rules{.patterns = patternsOf(task, version),
                      .triesSuperclasses = isDirect && isSurefireFrom(version, "2.21")};
  rules.namesMethods =
      std::ranges::any_of(rules.patterns, [](const auto& pattern) { return !pattern.method.isAbsent(); });
  rules.isMethodListUnknown = rules.namesMethods && !isSurefireFrom(version, "2.19") &&
                              (task.includedNames.size() > 1 || contains(task.includedNames[0], "+"));

  rules.tags = tagConditionOf(task);
  if (isDirect ? !task.suiteFiles.empty() : isFrom36)
    rules.groups = conditionOf(task, readTestNgGroups);
  else if (!isDirect)
    rules.groups = rules.tags;
  else if (rules.namesMethods)
    rules.groups = takesAll;  // TestNG heeds only the last of its selectors, which is the one for methods.
  else
    rules.groups = conditionOf(task, [&](const auto& items) { return readSurefireGroups(join(items, ","), version); });

  // What Surefire 3.6 and TestNG's mode for JUnit make of categories is left unknown.
  if (task.runsJupiter && !isFrom36)
    rules.categories = rules.tags;
  else if (!isFrom36 && !isDirect)
    rules.categories = conditionOf(task, [](const auto& items) { return readSurefireCategories(join(items, ",")); });

  // 3.6.0 gives the groups to TestNG alone if it is there, and else reads them as categories if JUnit 4 is.
  if (isFrom36 && !isSurefireFrom(version, "3.6.1") && !rules.tags.operands.empty()) {
    if (task.testngRunner != TestNgRunner::None)
      rules.tags = takesAll;
    else if (task.runsJUnit4)
      rules.tags = {};
  }
  return rules;
}

SurefireFilter::SurefireFilter(const TestTask& task) {
  rules_.push_back(rulesOf(task, task.version.empty() ? assumedSurefireVersion : task.version));
  // A module with Jupiter cannot be meant for a Surefire that does not know it.
  if (task.isVersionAssumed && task.kind == TestTask::Kind::Surefire && !task.runsJupiter)
    rules_.push_back(rulesOf(task, oldestDefaultSurefireVersion));
}

Picked SurefireFilter::agreedAnswer(const auto& ask) const {
  const Picked answer = ask(rules_.front());
  return rules_.size() == 1 || ask(rules_.back()) == answer ? answer : Picked::Unknown;
}

Picked SurefireFilter::picksClass(std::string_view binaryName) const {
  const std::string classFile = classFileOf(binaryName);
  return agreedAnswer([&](const VersionFilter& rules) { return passesPatterns(rules.patterns, classFile, {}); });
}

Picked SurefireFilter::picksMethod(std::span<const std::string_view> classes, std::string_view method) const {
  return agreedAnswer([&](const VersionFilter& rules) {
    if (!rules.namesMethods) return Picked::Yes;
    if (rules.isMethodListUnknown || classes.empty()) return Picked::Unknown;
    Picked answer = Picked::No;
    for (const std::string_view type : rules.triesSuperclasses ? classes : classes.first(1))
      answer = std::max(answer, passesPatterns(rules.patterns, classFileOf(type), method));
    return answer;
  });
}

Picked SurefireFilter::takesGroups(std::span<const std::string_view> groups) const {
  return agreedAnswer([&](const VersionFilter& rules) { return rules.groups.takes(groups); });
}

Picked SurefireFilter::takesTags(std::span<const std::string_view> tags) const {
  return agreedAnswer([&](const VersionFilter& rules) { return rules.tags.takes(tags); });
}

Picked SurefireFilter::takesCategories(std::span<const std::string_view> named,
                                       std::span<const std::string_view> supertypes) const {
  return agreedAnswer([&](const VersionFilter& rules) { return rules.categories.takes(named, supertypes); });
}

}  // namespace afv::build
