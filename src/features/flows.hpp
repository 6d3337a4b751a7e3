#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "features/project.hpp"
#include "graph/selector.hpp"
#include "model/analysis.hpp"

namespace afv::features {

/// The steps of a target, with what each needs and the order they run in. It does not refer to its project, so any
/// thread may use it.
struct Flows {
  std::string root;  ///< Absolute.
  Target target;
  Analysis whole;
  std::vector<std::string> selectors;
  std::optional<Analysis> selected;  ///< What the selectors chose, with its direct prerequisites.

  const Analysis& shown() const { return selected ? *selected : whole; }
};

/// Without selectors, all steps are shown. Throws ExplainedError for a selector that matches none of the tests.
Flows getFlows(Project& project, Target target, std::vector<std::string> selectors = {}, Detail detail = Detail::Flows);

/// What the selectors choose. One that matches nothing may be for a file that could not be read, so the ExplainedError
/// lists those.
graph::Selection selectSteps(const Analysis& analysis, std::span<const std::string> selectors,
                             graph::Ambiguity ambiguity);

/// A heading for some paths from the root: their names, or past `mostNames` the first one with a count.
std::string titleOf(std::string_view root, std::span<const std::string> paths, size_t mostNames);

}  // namespace afv::features
