// Renames a group in poms and Gradle scripts, and makes sure that each task then runs the tests that it ran before.
#include "features/rename/group_in_builds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>

#include "build/group_lists.hpp"
#include "build/repository/machine.hpp"
#include "diagnostics/line_counter.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace afv::features {
namespace {

/// Surefire reads its lists as expressions, and refuses most other names.
void requireNameForSurefire(std::string_view name, std::string_view file) {
  const std::string word = build::inSmallLetters(name);
  if (word == "and" || word == "or" || word == "not" ||
      std::ranges::any_of(name, [](unsigned char byte) { return byte >= 0x80; }))
    throw UserError(fmt::format("{} names it, and Surefire cannot read \"{}\" as a group.", file, name));
}

/// A build has one list for TestNG's groups and JUnit's tags.
void requireNoSuchTag(const Analysis& analysis, std::string_view name, std::string_view file) {
  for (const Scope& scope : analysis.scopes)
    for (const TestNode& node : scope.nodes)
      if (scope.framework == Framework::JUnit && std::ranges::count(node.groups, name) > 0)
        throw UserError(
            fmt::format("{} names it, and may also mean JUnit's tag \"{}\" of {}.", file, name, node.id.text()));
}

std::string whereGroupsOf(const TestTask& task) {
  const BuildPlace& place = task.groupsPlace.file.empty() ? task.place : task.groupsPlace;
  return place.span.line == 0 ? place.file : fmt::format("{}:{}", place.file, place.span.line);
}

bool listsGroup(const TestTask& task, std::string_view name) {
  const auto namesIt = [&](const std::string& item) { return !build::findGroupName(item, name).empty(); };
  return task.testngRunner != TestNgRunner::None &&
         (std::ranges::any_of(task.groups, namesIt) || std::ranges::any_of(task.excludedGroups, namesIt));
}

void requireNotListed(const Analysis& analysis, std::string_view name, fmt::format_string<std::string> reason) {
  for (const Module& module : analysis.modules)
    for (const TestTask& task : module.tasks)
      if (listsGroup(task, name)) throw UserError(fmt::format(reason, whereGroupsOf(task)));
}

void requireSameTasks(const Analysis& before, const Scope& scope, const TestNode& former, const TestNode& present) {
  const uint32_t changed = former.runningTasks ^ present.runningTasks;
  if (changed == 0) return;
  const auto index = static_cast<size_t>(std::countr_zero(changed));
  const TestTask& task = before.findModule(scope.module)->tasks.at(index);
  throw UserError(fmt::format("\"{}\" would {} run {}. See the groups at {}.", join(task.command, " "),
                              ((former.runningTasks >> index) & 1U) != 0 ? "no longer" : "also", former.id.text(),
                              whereGroupsOf(task)));
}

}  // namespace

BuildEdits editsOfBuildFiles(WholeProject& whole, testng::GroupRename rename) {
  std::map<std::string_view, std::string> texts;
  std::vector<build::BuildText> files;
  // A build file among resources is a template or test data, whose Java files are not edited either.
  for (const std::string& file : whole.files)
    if (build::mayListGroups(file) && !contains(file, "/resources/"))
      files.push_back({file, texts[file] = withoutByteOrderMark(whole.project.workspace().read(file).text)});

  BuildEdits changed;
  for (const auto& [file, list, setting] : build::findGroupLists(files)) {
    for (const size_t offset : build::findGroupName(list, rename.from)) {
      if (!contains(file, "gradle")) requireNameForSurefire(rename.to, file);
      requireNoSuchTag(whole.analysis, rename.from, file);
      requireNoSuchTag(whole.analysis, rename.to, file);
      const size_t start = static_cast<size_t>(list.data() - texts[file].data()) + offset;
      if (!setting.empty()) changed.settings.insert(setting);
      changed.edits[whole.project.pathOf(file)][LineCounter(texts[file]).spanOf(start, start + rename.from.size())] =
          rename.to;
    }
  }
  return changed;
}

bool renameInArguments(std::vector<std::string>& buildArguments, testng::GroupRename rename) {
  bool isNamed = false;
  for (std::string& argument : buildArguments) {
    const size_t equals = argument.find('=');
    if (!contains(build::inSmallLetters(argument.substr(0, equals)), "group")) continue;
    const std::vector<size_t> offsets = build::findGroupName(argument, rename.from);
    for (const size_t offset : offsets | std::views::reverse) argument.replace(offset, rename.from.size(), rename.to);
    isNamed = isNamed || !offsets.empty();
  }
  return isNamed;
}

void requireSameRuns(const Analysis& before, const Analysis& after, testng::GroupRename rename) {
  requireNotListed(before, rename.to, "The new name is taken: the build has it at {}.");
  requireNotListed(after, rename.from,
                   "The build gets it at {} from a place that is not safe to edit. Write the name there as plain text, "
                   "or in a property with \"group\" in its name.");
  for (size_t scope = 0; scope < std::min(before.scopes.size(), after.scopes.size()); ++scope) {
    const std::vector<TestNode>& former = before.scopes[scope].nodes;
    const std::vector<TestNode>& present = after.scopes[scope].nodes;
    for (size_t node = 0; node < std::min(former.size(), present.size()); ++node)
      requireSameTasks(before, before.scopes[scope], former[node], present[node]);
  }
}

}  // namespace afv::features
