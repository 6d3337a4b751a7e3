#pragma once

#include <span>
#include <string>
#include <vector>

#include "graph/selector.hpp"
#include "model/analysis.hpp"

namespace afv::launch {

/// The tests to run, in an analysis that holds the scopes of the build's tasks, and after them one with all tests of
/// each module, marked as left out by the build.
struct Choice {
  explicit Choice(size_t scopeCount) : anywhere(scopeCount), pinned(scopeCount) {}

  graph::Selection anywhere;  ///< They also run in any other `<test>` of their task that turns out to hold them.
  graph::Selection pinned;    ///< They run in this scope only.
  std::vector<std::string> notes;

  bool isEmpty() const;
};

/// Takes each test where the build runs it. A selector may end in `@CONTEXT`. A test that the build leaves out is
/// taken only if its selector names nothing else. Throws UserError for a bad selector, or if none of the tests can run.
Choice chooseTests(std::span<const Scope> scopes, std::span<const std::string> selectors);

/// All that the selectors match, whether or not it runs.
graph::Selection selectInContexts(std::span<const Scope> scopes, std::span<const std::string> selectors);

/// Of the scopes that have a test, keeps those of the one command that people would start for it; and the module's
/// own scope only if no task runs it. Returns a sentence on the other commands, or nothing.
std::string keepUsualContexts(std::span<const Scope> scopes, graph::Selection& selection);

}  // namespace afv::launch
