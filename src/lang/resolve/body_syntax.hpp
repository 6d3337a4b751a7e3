#pragma once

// Bodies are passed over when a file is parsed. The few that a framework wants are read afterwards, one by one.

#include <string>
#include <vector>

#include "model/declarations.hpp"

namespace afv::resolve {

/// A body whose class names are not resolved yet.
struct BodySyntax {
  MethodBody body;
  std::vector<std::string> returnedClasses;  ///< As a source writes them, or the binary names in a class file.
};

/// Whether the body of a method is wanted. Any thread may call it, for every method.
using BodyTest = bool (*)(const MethodDecl& method);

}  // namespace afv::resolve
