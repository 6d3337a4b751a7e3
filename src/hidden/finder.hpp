#pragma once

// Hidden dependencies: a test reads a field that only other tests assign, and declares no dependency on them.

#include <span>
#include <vector>

#include "hidden/needs.hpp"

namespace afv::hidden {

using ClassSet = HashSet<const ClassDecl*>;

/// Adds the classes of all that the steps of these classes depend on, and so on.
ClassSet withNeededClasses(const Scope& scope, ClassSet classes);

/// It holds what all scopes of one analysis share, and looks at a class when it is first asked to. Any thread may use
/// it.
class Finder {
 public:
  Finder(workspace::Workspace& workspace, const Declarations& declarations)
      : index_(workspace, declarations), openFields_(index_) {}

  const CodeIndex& index() const { return index_; }

  /// The variables that the tests of these classes may share: at least those that a wanted class takes part in.
  std::vector<Sharing> sharingsOf(std::span<const ClassDecl* const> classes, const ClassTest& isWanted) const;
  /// For an ordered scope.
  std::vector<Need> needsOf(const Scope& scope, std::span<const Sharing> sharings) const;

  /// Adds an edge to an ordered scope for each pair of tests, unless that would close a cycle. It may pass over the
  /// classes that no wanted class needs.
  void link(Scope& scope, const ClassTest& isWanted) const;
  /// The same, for a scope that was made of these classes. Gives what it has found.
  std::vector<Need> link(Scope& scope, std::span<const ClassDecl* const> classes, const ClassTest& isWanted) const;

 private:
  /// At least those of the wanted classes, and of all that these need.
  std::vector<Need> needsOfWanted(const Scope& scope, std::span<const ClassDecl* const> classes,
                                  const ClassTest& isWanted) const;

  CodeIndex index_;
  OpenFields openFields_;
};

}  // namespace afv::hidden
