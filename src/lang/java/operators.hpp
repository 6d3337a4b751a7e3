#pragma once

// What Java's operators and casts do with compile-time values.

#include <cstdint>
#include <string_view>

#include "lang/resolve/constant.hpp"

namespace afv::java {

using resolve::Constant;

/// Wraps around as Java does.
Constant integerConstant(Constant::Kind kind, uint64_t bits);
Constant realConstant(Constant::Kind kind, double value);

// Each of these gives Unknown where an operand is, or where Java would have no constant.
Constant applyUnary(char operation, const Constant& operand);
Constant applyBinary(std::string_view operation, Constant left, const Constant& right);
Constant applyConditional(const Constant& condition, const Constant& ifTrue, const Constant& ifFalse);
Constant castTo(std::string_view type, Constant value);

/// Whether a constant can have this type, as written.
bool isConstantType(std::string_view type);

}  // namespace afv::java
