// Answers "what does this change do to the flows?".
#include "features/diff/diff.hpp"

#include <algorithm>
#include <utility>

#include "features/check.hpp"
#include "support/parallel.hpp"
#include "workspace/disk_tree.hpp"
#include "workspace/java_files.hpp"
#include "workspace/revision_tree.hpp"

namespace afv::features {
namespace {

/// Null for the working tree.
using Revision = std::shared_ptr<const workspace::RevisionTree>;

Revision readLater(const std::filesystem::path& root, const DiffSide& side) {
  return side.revision.empty() ? nullptr : std::make_shared<workspace::RevisionTree>(root, side.revision);
}

Revision readEarlier(const std::filesystem::path& root, const DiffSide& side, const Revision& later) {
  if (side.revision.empty()) return nullptr;
  auto earlier = std::make_shared<workspace::RevisionTree>(root, side.revision, later.get());
  if (!later) earlier->dropFilesNotCheckedOut();
  return earlier;
}

std::unique_ptr<Project> projectAt(Project& today, const Revision& revision, const DiffSide& side) {
  if (revision) return std::make_unique<Project>(today, revision, side.settings);
  return std::make_unique<Project>(today, std::make_shared<workspace::DiskTree>(today.workspace().root()),
                                   side.settings);
}

std::string_view idIfChangedIn(const Revision& revision, std::string_view file) {
  return revision ? revision->idIfChanged(file) : "";
}

std::unique_ptr<const Analysis> analyseSide(Project& side, const Target& target) {
  return std::make_unique<Analysis>(side.analyse(target, Detail::Flows, analysis::Subject::ScopesOfRuns));
}

changes::State stateOf(Project& side, const Analysis& analysis) {
  changes::State state{&analysis, side.workspace().textSource()};
  for (const Diagnostic& problem : analysis.diagnostics)
    if (!problem.file.empty() && (tellsOfUnreadInput(problem) || problem.code == "invalid-suite"))
      state.unreadFiles.push_back(problem.file);
  std::ranges::sort(state.unreadFiles);
  return state;
}

}  // namespace

Diff getDiff(Project& project, const Target& target, const DiffRequest& request) {
  const std::filesystem::path& root = project.workspace().root();
  const Revision later = readLater(root, request.after);
  Revision earlier;
  std::unique_ptr<Project> before;
  const BackgroundJob listing([&] {
    earlier = readEarlier(root, request.before, later);
    before = projectAt(project, earlier, request.before);
    before->workspace().list(target.paths);
  });
  std::unique_ptr<Project> after = projectAt(project, later, request.after);
  std::unique_ptr<const Analysis> ofAfter = analyseSide(*after, target);

  // Most files are the same on both sides, and are parsed once.
  listing.wait();
  before->workspace().javaFiles().takeOver(after->workspace().javaFiles(), [&](std::string_view file) {
    return idIfChangedIn(earlier, file) == idIfChangedIn(later, file);
  });
  std::unique_ptr<const Analysis> ofBefore = analyseSide(*before, target);

  const changes::Sides<changes::State> states{stateOf(*before, *ofBefore), stateOf(*after, *ofAfter)};
  const bool hasSameArguments = request.before.settings.buildArguments == request.after.settings.buildArguments;
  changes::Comparison comparison =
      changes::compare(states, hasSameArguments ? changes::Runs::All : changes::Runs::Active);
  return {{std::move(before), std::move(after)}, {std::move(ofBefore), std::move(ofAfter)}, std::move(comparison)};
}

}  // namespace afv::features
