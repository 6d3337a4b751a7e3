#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace afv::resolve {

/// A compile-time value.
struct Constant {
  /// The numeric kinds are in order of promotion. `byte` and `short` values are held as Int.
  enum class Kind : uint8_t { Unknown, String, Boolean, Char, Int, Long, Float, Double };

  Kind kind = Kind::Unknown;
  int64_t integer = 0;
  double real = 0;
  std::string text;

  static Constant ofBoolean(bool flag) { return {Kind::Boolean, flag ? 1 : 0}; }
  static Constant ofString(std::string text) { return {Kind::String, 0, 0, std::move(text)}; }

  bool isKnown() const { return kind != Kind::Unknown; }
  bool isNumeric() const { return kind >= Kind::Char; }
  bool isIntegral() const { return isNumeric() && kind <= Kind::Long; }
};

/// A whole number that a library is known to provide.
struct LibraryConstant {
  std::string_view type;  ///< The binary name.
  std::string_view field;
  int64_t value = 0;
  Constant::Kind kind = Constant::Kind::Int;
};

}  // namespace afv::resolve
