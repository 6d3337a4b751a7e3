#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/analysis.hpp"

namespace afv::graph {

/// For each scope, the sorted nodes that are chosen.
using Selection = std::vector<std::vector<NodeIndex>>;

enum class Ambiguity : uint8_t {
  Allow,
  Refuse,  ///< A selector without a wildcard must not match several classes, unless it names a group.
};

/// The tests that any of the selectors choose: `Class`, `Class::method`, `Class#method`, `method` or `group:NAME`, with
/// `*` as a wildcard and the package optional. `+x` adds all that x needs, and `x+` all that needs x.
/// Throws UserError for a selector that is malformed, matches nothing (naming the nearest) or is refused as ambiguous.
Selection select(std::span<const Scope> scopes, std::span<const std::string> selectors,
                 Ambiguity ambiguity = Ambiguity::Allow);

/// The simple name of the one class that a selector seems to name; empty for a group or a wildcard.
/// Throws UserError if it is malformed.
std::string simpleClassNameIn(std::string_view selector);

/// The analysis with only the selected steps, their direct prerequisites as context, and their diagnostics.
Analysis narrow(const Analysis& analysis, const Selection& selection);

}  // namespace afv::graph
