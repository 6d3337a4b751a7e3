#pragma once

// The resolver keeps expressions as text. The language that they are written in reads them through this interface.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "lang/resolve/constant.hpp"
#include "support/text_source.hpp"

namespace afv::resolve {

inline constexpr size_t largestConstant = size_t{1} << 20U;

/// How near an evaluation has come to the limits. An expression shares it with those of the fields that it names, so
/// that one limit bounds the stack.
struct EvaluationLimits {
  size_t depth = 0;
  size_t deepest = 0;
  bool isTooLong = false;  ///< A text was longer than `largestConstant`.

  bool isTooDeep() const { return deepest > deepestNesting; }
};

/// What an expression needs from the place where it stands.
struct ExpressionContext {
  std::function<Constant(std::string_view dottedName)> valueOf;
  EvaluationLimits& limits;
};

/// What a value in an annotation is, as far as its text tells.
struct ValueForm {
  enum class Kind : uint8_t { StringLiteral, ClassLiteral, Name, Other };

  Kind kind = Kind::Other;
  std::string text;  ///< The string's value, or the dotted name of the class or field.
};

/// Any thread may call it.
class ExpressionReader {
 public:
  virtual ~ExpressionReader() = default;

  virtual ValueForm formOf(std::string_view expression) const = 0;
  /// The value of a constant expression, converted to `type` unless that is empty. Unknown for any other text.
  virtual Constant evaluate(std::string_view expression, std::string_view type,
                            const ExpressionContext& context) const = 0;
};

}  // namespace afv::resolve
