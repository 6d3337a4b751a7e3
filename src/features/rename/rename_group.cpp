// Renames a group: it works out the edits, tries them on a copy of the project, and refuses unless the tests then run
// as they did before.
#include "features/rename/rename_group.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "build/group_lists.hpp"
#include "features/rename/group_in_builds.hpp"
#include "features/rename/leftovers.hpp"
#include "features/rename/whole_project.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

using testng::Mention;

/// An editor asks before each rename in Java, which should not wait until the whole project has been read.
bool mayBeOnGroup(std::string_view javaText, Position position) {
  const std::string_view before = javaText.substr(0, offsetOf(javaText, position));
  const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
  const std::string_view statement = before.substr(before.find_last_of(';') + 1);
  return contains(line, "\"") || contains(statement, "groups") || contains(statement, "Groups");
}

std::optional<GroupAtCursor> findGroupAt(const WholeProject& whole, const Cursor& cursor) {
  const std::string file = whole.project.fileOf(cursor.path);
  const auto isAtCursor = [&](Location place) { return place.file == file && touches(place.span, cursor.position); };
  for (const Mention& mention : whole.mentions) {
    if (mention.kind != testng::NameKind::Group) continue;
    const std::optional<Location> text = mention.editableText();
    if (text && isAtCursor(*text)) return GroupAtCursor{text->span, std::string(mention.text)};
    // An answer here would take the Java name of the constant away from Java's language server.
    if (text && isAtCursor(mention.name))
      throw UserError(fmt::format("To rename the group, go to its text \"{}\" at {}:{}.", mention.text, text->file,
                                  text->span.line));
    if (isAtCursor(mention.name) && mention.isKnown) return GroupAtCursor{mention.name.span, std::string(mention.text)};
  }
  return {};
}

/// Any other letter has a meaning in a pattern, in a list of groups, or in XML.
void requirePlainName(std::string_view name) {
  const auto isPlain = [](unsigned char letter) {
    return letter >= 0x80 || std::isalnum(letter) || letter == '_' || letter == '-' || letter == '.';
  };
  if (name.empty() || !std::ranges::all_of(name, isPlain))
    throw UserError(R"(The new name may have only letters, digits, "_", "-" and ".".)");
}

void applyToCopy(Project& project, const FileEdits& edits) {
  for (const auto& [path, byPlace] : edits) {
    const std::string file = project.fileOf(path);
    project.workspace().setBuffer(file, withEdits(withoutByteOrderMark(project.workspace().read(file).text), byPlace));
  }
}

RenamedGroup renameIn(WholeProject& whole, testng::GroupRename rename) {
  requirePlainName(rename.to);
  const std::vector<const Mention*> mentions = testng::mentionsToRename(whole.mentions, rename.from);
  testng::requireFittingName(whole.mentions, rename);
  requireAllRead(whole, rename.from);

  BuildEdits ofBuild = editsOfBuildFiles(whole, rename);
  RenamedGroup renamed{.edits = std::move(ofBuild.edits), .warnings = warningsAboutCode(whole, mentions)};
  append(renamed.warnings, warningsAboutSettings(whole, ofBuild.settings));
  for (const Mention* mention : mentions)
    if (const std::optional<Location> text = mention->editableText())
      renamed.edits[whole.project.pathOf(text->file)][text->span] = rename.to;

  applyToCopy(whole.project, renamed.edits);
  analysis::Request request = whole.request;
  if (renameInArguments(request.buildArguments, rename))
    renamed.warnings.emplace_back("Change the name in your build arguments too.");
  const Analysis after = analysis::analyse(whole.project.workspace(), request);
  testng::requireOtherValuesKept(*whole.analysis.declarations, *after.declarations, rename);
  requireSameRuns(whole.analysis, after, rename);
  append(renamed.warnings, warningsAboutLeftovers(whole, rename.from));
  return renamed;
}

/// Calls `answer` with the group at the cursor, and says of which group a refusal speaks.
template <class Result>
std::optional<Result> withGroupAt(OpenProjects& projects, const Cursor& cursor, const auto& answer) {
  const Project* open = projects.findForOpenFile(cursor.path);
  if (!open) return {};
  if (workspace::isJavaFile(cursor.path) && !mayBeOnGroup(*projects.buffer(cursor.path), cursor.position)) return {};
  WholeProject whole(projects, *open);
  const std::optional<GroupAtCursor> group = findGroupAt(whole, cursor);
  if (!group) return {};
  try {
    return answer(whole, *group);
  } catch (const UserError& reason) {
    throw UserError(fmt::format("Cannot rename the group \"{}\". {}", group->name, reason.what()));
  }
}

}  // namespace

std::optional<GroupAtCursor> prepareGroupRename(OpenProjects& projects, const Cursor& cursor) {
  return withGroupAt<GroupAtCursor>(projects, cursor, [](WholeProject& whole, const GroupAtCursor& group) {
    // The user need not think of a name if none would do.
    testng::mentionsToRename(whole.mentions, group.name);
    return group;
  });
}

bool mayBeEditedByRename(std::string_view path) {
  return workspace::isJavaFile(path) || workspace::isXmlFile(path) || build::mayListGroups(path);
}

std::optional<RenamedGroup> renameGroup(OpenProjects& projects, const Cursor& cursor, std::string_view newName) {
  return withGroupAt<RenamedGroup>(projects, cursor, [&](WholeProject& whole, const GroupAtCursor& group) {
    return group.name == newName ? RenamedGroup() : renameIn(whole, {group.name, newName});
  });
}

}  // namespace afv::features
