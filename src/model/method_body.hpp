// The little that is read of a method's body: enough to tell what a listener changes and what a factory makes.

#pragma once

#include <optional>
#include <string>
#include <vector>

namespace afv {

struct ClassDecl;

/// What a body does with one of its parameters.
struct ParameterUse {
  std::vector<std::string> calls;  ///< The names of the methods that are called on it, each once.
  bool escapes = false;            ///< It is stored or handed on to code that was not read, which may do anything.
};

struct MethodBody {
  std::vector<ParameterUse> parameters;
  std::optional<size_t> returnedParameter;  ///< The one that every `return` gives.
  /// If it plainly returns an array of new objects and nothing else: the class of each, in order.
  std::vector<const ClassDecl*> returnedObjects;
};

}  // namespace afv
