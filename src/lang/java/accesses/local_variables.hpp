#pragma once

#include <cstddef>
#include <optional>

#include "lang/java/body_tokens.hpp"

namespace afv::java {

/// If the word at `index` declares a variable: the token at which its name stops hiding a field. That covers locals,
/// the parameters of lambdas, the variables of `for`, `catch`, `try` and patterns, and the members of inner classes.
std::optional<size_t> endOfVariableDeclaredAt(const BodyTokens& tokens, size_t index);

/// Whether the token lies in an anonymous or local class, where `this` is another object.
bool isInInnerClass(const BodyTokens& tokens, size_t index);

}  // namespace afv::java
