#pragma once

#include <memory>
#include <span>
#include <string>

#include "changes/comparison.hpp"
#include "features/project.hpp"

namespace afv::features {

/// One state of the project.
struct DiffSide {
  std::string revision;   ///< As workspace::Git takes it; empty for the working tree.
  UserSettings settings;  ///< Those that only this side has.
};

struct DiffRequest : changes::Sides<DiffSide> {
  std::string title;  ///< A phrase such as "since main" or "from v1 to v2".
};

/// `revisions` are as the user typed them: none, one, two or a range. Throws UserError if there is nothing to compare.
DiffRequest diffRequestOf(std::span<const std::string> revisions, changes::Sides<UserSettings> settings);

/// A comparison, with all that it points into.
struct Diff {
  changes::Sides<std::unique_ptr<Project>> projects;
  changes::Sides<std::unique_ptr<const Analysis>> analyses;
  changes::Comparison comparison;
};

/// What differs below the target's folders. Throws UserError if a revision cannot be read.
Diff getDiff(Project& project, const Target& target, const DiffRequest& request);

}  // namespace afv::features
