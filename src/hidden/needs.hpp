#pragma once

#include <span>
#include <vector>

#include "hidden/sharings.hpp"
#include "model/scope.hpp"

namespace afv::hidden {

/// A test that reads a field which only other tests assign, with no declared dependency on one of those.
struct Need {
  NodeIndex reader = 0;
  NodeIndex writer = 0;  ///< The one whose value it gets: the last before it. If there is none, the first after it.
  SharedField field;
  const resolve::FieldSyntax* declaration = nullptr;
  bool isWriterEarlier = false;        ///< In the scope's order.
  bool hasWriterInOtherClass = false;  ///< Be it not the one that is named.
};

/// The variables and classes that may take part in a need.
struct Suspects {
  std::vector<Sharing> sharings;
  std::vector<const ClassDecl*> classes;
};

/// The scope needs no order, and this costs few tokens.
Suspects suspectsOf(const CodeIndex& index, const Scope& scope, std::span<const Sharing> sharings);

/// Sorted by reader.
std::vector<Need> needsOf(const CodeIndex& index, const OpenFields& openFields, const Scope& scope,
                          std::span<const Sharing> sharings);

}  // namespace afv::hidden
