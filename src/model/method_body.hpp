// The little that is read of a method's body: enough to tell what a listener changes and what a factory makes.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace afv {

struct ClassDecl;

/// A call that names no other class or object, and has a parameter of the caller as one whole argument.
struct HelperCall {
  std::string name;
  size_t argument = 0;  ///< Which of its arguments that is.
  size_t argumentCount = 0;
};

/// What a body does with one of its parameters. Comparing it, or adding it to a text, does not count.
struct ParameterUse {
  std::vector<std::string> calls;  ///< The names of the methods that are called on it.
  std::vector<HelperCall> helperCalls;
  bool isReturned = false;
  bool escapes = false;  ///< It is used in another way, such as being stored or handed to another object.
};

struct MethodBody {
  std::vector<ParameterUse> parameters;
  std::optional<size_t> returnedParameter;  ///< The one that every `return` gives.
  /// If it plainly returns an array of new objects and nothing else: their classes.
  std::vector<const ClassDecl*> returnedClasses;
};

}  // namespace afv
