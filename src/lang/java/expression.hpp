#pragma once

#include <functional>
#include <string_view>

#include "lang/java/constant.hpp"

namespace afv::java {

inline constexpr size_t largestConstant = size_t{1} << 20U;

/// What an expression needs from the place where it stands.
struct ExpressionContext {
  std::function<Constant(std::string_view dottedName)> valueOf;
  std::function<void(std::string_view problem)> reportLimit;
  size_t& depth;  ///< Shared with the expressions that `valueOf` evaluates, so that one limit bounds the stack.
};

/// The value of a constant expression; Unknown if the text is anything else.
Constant evaluate(std::string_view expression, const ExpressionContext& context);

}  // namespace afv::java
