#pragma once

// What text and JSON alike say about the build's tasks, and about the tests that they leave out.

#include <string>
#include <string_view>
#include <vector>

#include "model/analysis.hpp"
#include "render/view.hpp"

namespace afv::render {

/// A task's command with the user's own arguments. One that is empty stays so.
std::vector<std::string> withUsersArguments(const View& view, std::vector<std::string> command);

/// Where the command of the scope's task runs, from the root.
std::string commandFolderOf(const Analysis& analysis, const Scope& scope);

/// A test that no declared run has.
struct IdleTest {
  const TestNode* node = nullptr;
  std::string_view module;
  std::string_view why;
};

/// Each list is sorted by id, and has a test once.
struct IdleTests {
  std::vector<IdleTest> leftOut;          ///< Their framework would call them.
  std::vector<IdleTest> disabled;         ///< It would not.
  std::vector<IdleTest> probablyLeftOut;  ///< Only a parent pom that cannot be read might run them.
};

IdleTests idleTestsOf(const Analysis& analysis);

}  // namespace afv::render
