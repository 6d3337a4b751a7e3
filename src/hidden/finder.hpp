#pragma once

// Hidden dependencies: a test reads a field that only other tests assign, and declares no dependency on them.

#include <span>
#include <vector>

#include "hidden/needs.hpp"

namespace afv::hidden {

/// It holds what all scopes of one analysis share. Any thread may use it.
class Finder {
 public:
  /// Sorts the assignments of all declared classes, on all cores.
  Finder(workspace::Workspace& workspace, const Declarations& declarations);

  const CodeIndex& index() const { return index_; }

  /// The variables that the tests of these classes may share. It tokenizes nothing.
  std::vector<Sharing> sharingsOf(std::span<const ClassDecl* const> classes) const;

  /// Adds an edge to an ordered scope for each pair of tests, unless that would close a cycle.
  void link(Scope& scope) const;
  /// The same, where the sharings of its classes are known. Gives what it has found.
  std::vector<Need> link(Scope& scope, std::span<const Sharing> sharings) const;

 private:
  CodeIndex index_;
  OpenFields openFields_;
};

}  // namespace afv::hidden
