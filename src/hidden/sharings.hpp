#pragma once

#include <functional>
#include <span>
#include <vector>

#include "hidden/open_fields.hpp"

namespace afv::hidden {

/// A running class whose code can reach a field.
struct Sharer {
  const ClassCode* code = nullptr;
  const OpenField* open = nullptr;  ///< Null unless its own tests assign the field.
};

/// One variable at run time, which tests assign: a static field, or a field of the object of one running class.
struct Sharing {
  Field field;
  const ClassCode* holder = nullptr;  ///< The class of that object; null for a static field.
  std::vector<Sharer> sharers;
  std::vector<const ClassCode*> suspects;  ///< The classes that may hold a reader, if they have been looked for.
};

/// Any thread may call it.
using ClassTest = std::function<bool(const ClassDecl&)>;

/// For classes that run together, in an order that depends on theirs alone. The fields of an object may be left out if
/// its class is not wanted.
std::vector<Sharing> sharingsOf(const CodeIndex& index, const OpenFields& openFields,
                                std::span<const ClassDecl* const> classes, const ClassTest& isWanted);

}  // namespace afv::hidden
