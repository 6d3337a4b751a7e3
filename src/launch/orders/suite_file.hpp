#pragma once

#include <string>

#include "graph/selector.hpp"
#include "launch/jobs.hpp"

namespace afv::launch {

/// A testng.xml that runs the selected TestNG tests with their prerequisites and set-up, and with the parameters and
/// listeners of the suites that they stand in. Throws UserError if the selection has no TestNG test.
std::string suiteFileFor(const Analysis& analysis, const graph::Selection& selection);

/// The same for batches of TestNG tests, of which there is at least one, out of these scopes.
std::string suiteFileFor(std::span<const Batch> batches, std::span<const Scope* const> scopes);

/// The same for a job whose task cannot be narrowed as it is. One that runs alone has only its own classes' set-up.
std::string suiteFileFor(const Job& job);

}  // namespace afv::launch
