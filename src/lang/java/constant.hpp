#pragma once

// Java's compile-time values, and what its operators do with them.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace afv::java {

struct Constant {
  /// The numeric kinds are in order of promotion. `byte` and `short` values are held as Int.
  enum class Kind : uint8_t { Unknown, String, Boolean, Char, Int, Long, Float, Double };

  Kind kind = Kind::Unknown;
  int64_t integer = 0;
  double real = 0;
  std::string text;

  static Constant ofBoolean(bool flag) { return {Kind::Boolean, flag ? 1 : 0}; }
  static Constant ofString(std::string text) { return {Kind::String, 0, 0, std::move(text)}; }
  /// Wraps around as Java does.
  static Constant ofInteger(Kind kind, uint64_t bits);
  static Constant ofReal(Kind kind, double value);

  bool isKnown() const { return kind != Kind::Unknown; }
  bool isNumeric() const { return kind >= Kind::Char; }
  bool isIntegral() const { return isNumeric() && kind <= Kind::Long; }
};

/// An `int` constant that a library is known to provide.
struct LibraryConstant {
  std::string_view type;  ///< The binary name.
  std::string_view field;
  int32_t value = 0;
};

// Each of these gives Unknown where an operand is, or where Java would have no constant.
Constant applyUnary(char operation, const Constant& operand);
Constant applyBinary(std::string_view operation, Constant left, const Constant& right);
Constant applyConditional(const Constant& condition, const Constant& ifTrue, const Constant& ifFalse);
Constant castTo(std::string_view type, Constant value);

bool isPrimitive(std::string_view type);
/// Whether a constant can have this type, as written.
bool isConstantType(std::string_view type);

/// The limits of the JDK's number classes, as `java.lang.Integer` and `MAX_VALUE`.
Constant jdkConstant(std::string_view type, std::string_view field);

}  // namespace afv::java
