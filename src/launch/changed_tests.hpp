#pragma once

#include <span>
#include <string>

#include "launch/choice.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {

/// It points into the scopes.
struct ChangedSources {
  std::string revision;  ///< As the user named it.
  /// Those whose file has changed, or that of a supertype, an outer class or a class that their annotations name.
  HashSet<const ClassDecl*> classes;
  HashSet<const MethodDecl*> setUp;  ///< The configuration methods that a changed class declares.
  HashSet<std::string_view> suiteFiles;
};

/// The tests that have changed, or whose set-up or suite has, and all that needs them, each where the build runs it.
/// With selectors, only the changed tests among those count. A test that the build leaves out is taken only if the run
/// `isAlone`. The choice is empty if nothing is left, and its notes say why.
Choice chooseChangedTests(std::span<const Scope> scopes, const ChangedSources& changed,
                          std::span<const std::string> selectors, bool isAlone);

}  // namespace afv::launch
