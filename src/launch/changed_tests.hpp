#pragma once

#include <span>
#include <string>

#include "launch/choice.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {

struct ChangedClasses {
  std::string revision;  ///< As the user named it.
  HashSet<const ClassDecl*> classes;
};

/// The tests of the changed classes and all that needs them, each where the build runs it. With selectors, only the
/// changed tests among those count. A test that the build leaves out is taken only if the run `isAlone`. The choice is
/// empty if nothing is left, and its notes say why.
Choice chooseChangedTests(std::span<const Scope> scopes, const ChangedClasses& changed,
                          std::span<const std::string> selectors, bool isAlone);

}  // namespace afv::launch
