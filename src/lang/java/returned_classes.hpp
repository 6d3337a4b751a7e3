#pragma once

#include <string>
#include <vector>

#include "lang/java/body_tokens.hpp"

namespace afv::java {

/// The classes, as written, of the new objects in the array that a method returns. Empty if it may hold any others.
std::vector<std::string> returnedClassesOf(const BodyTokens& tokens);

}  // namespace afv::java
