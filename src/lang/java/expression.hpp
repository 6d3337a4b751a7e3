#pragma once

#include "lang/resolve/expression_reader.hpp"

namespace afv::java {

/// Reads Java's constant expressions for the resolver.
const resolve::ExpressionReader& expressionReader();

}  // namespace afv::java
