// Java's arithmetic, comparisons, string joining and casts, on compile-time values (Java Language Specification 15.29).

#include "lang/java/operators.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "lang/java/literals.hpp"
#include "lang/resolve/syntax.hpp"

namespace afv::java {
namespace {

using Kind = Constant::Kind;

double asReal(const Constant& value) { return value.isIntegral() ? static_cast<double>(value.integer) : value.real; }

template <class Integer>
int64_t saturate(double value) {
  using Limits = std::numeric_limits<Integer>;
  if (std::isnan(value)) return 0;
  if (value >= static_cast<double>(Limits::max())) return Limits::max();
  return value <= static_cast<double>(Limits::min()) ? Limits::min() : static_cast<int64_t>(value);
}

Constant convert(Kind kind, const Constant& number) {
  if (kind >= Kind::Float) return realConstant(kind, asReal(number));
  if (number.isIntegral()) return integerConstant(kind, number.integer);
  return integerConstant(kind, kind == Kind::Long ? saturate<int64_t>(number.real) : saturate<int32_t>(number.real));
}

/// Appends what Java's string conversion gives. Scientific notation differs between JDKs, so it is unknown.
bool appendAsText(std::string& text, const Constant& value) {
  if (value.kind == Kind::String) {
    text += value.text;
  } else if (value.kind == Kind::Boolean) {
    text += value.integer != 0 ? "true" : "false";
  } else if (value.kind == Kind::Char) {
    appendCharacter(text, static_cast<char32_t>(value.integer));
  } else if (value.isIntegral()) {
    text += std::to_string(value.integer);
  } else {
    const double size = std::abs(value.real);
    const bool isPlain = size == 0 || (size >= 1e-3 && size < 1e7);
    if (!isPlain) return false;
    text +=
        value.kind == Kind::Float ? fmt::format("{}", static_cast<float>(value.real)) : fmt::format("{}", value.real);
    if (size == std::floor(size)) text += ".0";
  }
  return true;
}

template <class Operand>
Constant compare(std::string_view operation, const Operand& a, const Operand& b) {
  if (operation == "==") return Constant::ofBoolean(a == b);
  if (operation == "!=") return Constant::ofBoolean(a != b);
  if (operation == "<") return Constant::ofBoolean(a < b);
  if (operation == "<=") return Constant::ofBoolean(a <= b);
  if (operation == ">") return Constant::ofBoolean(a > b);
  if (operation == ">=") return Constant::ofBoolean(a >= b);
  return {};
}

Constant shift(std::string_view operation, const Constant& value, int64_t distance) {
  const Kind kind = std::max(value.kind, Kind::Int);
  const auto places = static_cast<unsigned>(distance) % (kind == Kind::Long ? 64U : 32U);
  const auto bits = static_cast<uint64_t>(value.integer);
  if (operation == "<<") return integerConstant(kind, bits << places);
  if (operation == ">>") return integerConstant(kind, value.integer >> places);
  return integerConstant(kind, (kind == Kind::Long ? bits : static_cast<uint32_t>(bits)) >> places);
}

Constant combineIntegers(std::string_view operation, Kind kind, int64_t a, int64_t b) {
  const auto x = static_cast<uint64_t>(a);
  const auto y = static_cast<uint64_t>(b);
  if (b == 0 && (operation == "/" || operation == "%")) return {};
  switch (operation[0]) {
    case '+':
      return integerConstant(kind, x + y);
    case '-':
      return integerConstant(kind, x - y);
    case '*':
      return integerConstant(kind, x * y);
    case '/':
      return integerConstant(kind, b == -1 ? 0 - x : a / b);
    case '%':
      return integerConstant(kind, b == -1 ? 0 : a % b);
    case '&':
      return integerConstant(kind, x & y);
    case '|':
      return integerConstant(kind, x | y);
    case '^':
      return integerConstant(kind, x ^ y);
    default:
      return compare(operation, a, b);
  }
}

Constant combineReals(std::string_view operation, Kind kind, double a, double b) {
  switch (operation[0]) {
    case '+':
      return realConstant(kind, a + b);
    case '-':
      return realConstant(kind, a - b);
    case '*':
      return realConstant(kind, a * b);
    case '/':
      return realConstant(kind, a / b);
    case '%':
      return realConstant(kind, std::fmod(a, b));
    default:
      return compare(operation, a, b);
  }
}

}  // namespace

Constant integerConstant(Kind kind, uint64_t bits) {
  if (kind == Kind::Char) return {kind, static_cast<uint16_t>(bits)};
  return {kind, kind == Kind::Long ? static_cast<int64_t>(bits) : static_cast<int32_t>(bits)};
}

Constant realConstant(Kind kind, double value) {
  return {kind, 0, kind == Kind::Float ? static_cast<float>(value) : value};
}

Constant applyUnary(char operation, const Constant& operand) {
  if (operation == '!') return operand.kind == Kind::Boolean ? Constant::ofBoolean(operand.integer == 0) : Constant{};
  if (operation == '~') return operand.isIntegral() ? applyBinary("^", operand, {Kind::Int, -1}) : Constant{};
  return applyBinary("*", operand, {Kind::Int, operation == '-' ? -1 : 1});
}

Constant applyBinary(std::string_view operation, Constant left, const Constant& right) {
  if (!left.isKnown() || !right.isKnown()) return {};
  if (operation == "+" && (left.kind == Kind::String || right.kind == Kind::String)) {
    std::string text = std::move(left.text);
    const bool isKnown = (left.kind == Kind::String || appendAsText(text, left)) && appendAsText(text, right);
    return isKnown ? Constant::ofString(std::move(text)) : Constant{};
  }
  if (left.kind == Kind::String && right.kind == Kind::String) return compare(operation, left.text, right.text);
  if (left.kind == Kind::Boolean && right.kind == Kind::Boolean)
    return combineIntegers(operation, Kind::Boolean, left.integer, right.integer);
  if (!left.isNumeric() || !right.isNumeric()) return {};
  if (operation.starts_with("<<") || operation.starts_with(">>"))
    return left.isIntegral() && right.isIntegral() ? shift(operation, left, right.integer) : Constant{};
  const Kind kind = std::max({left.kind, right.kind, Kind::Int});
  if (kind <= Kind::Long) return combineIntegers(operation, kind, left.integer, right.integer);
  return combineReals(operation, kind, convert(kind, left).real, convert(kind, right).real);
}

Constant applyConditional(const Constant& condition, const Constant& ifTrue, const Constant& ifFalse) {
  if (condition.kind != Kind::Boolean) return {};
  const Constant& chosen = condition.integer != 0 ? ifTrue : ifFalse;
  if (!ifTrue.isNumeric() || !ifFalse.isNumeric()) return chosen;
  const auto [narrow, wide] = std::minmax(ifTrue.kind, ifFalse.kind);
  const auto fitsChar = [](const Constant& value) { return value.integer == static_cast<uint16_t>(value.integer); };
  const bool staysChar = narrow == Kind::Char && wide == Kind::Int && fitsChar(ifTrue) && fitsChar(ifFalse);
  return convert(staysChar ? Kind::Char : wide, chosen);
}

Constant castTo(std::string_view type, Constant value) {
  if (!resolve::isPrimitive(type)) return value.kind == Kind::String ? std::move(value) : Constant{};
  if (type == "boolean") return value.kind == Kind::Boolean ? std::move(value) : Constant{};
  if (!value.isNumeric()) return {};
  if (type == "byte") return {Kind::Int, static_cast<int8_t>(convert(Kind::Int, value).integer)};
  if (type == "short") return {Kind::Int, static_cast<int16_t>(convert(Kind::Int, value).integer)};
  if (type == "char") return convert(Kind::Char, value);
  if (type == "int") return convert(Kind::Int, value);
  if (type == "long") return convert(Kind::Long, value);
  return convert(type == "float" ? Kind::Float : Kind::Double, value);
}

bool isConstantType(std::string_view type) {
  return type == "String" || type == "java.lang.String" || resolve::isPrimitive(type);
}

}  // namespace afv::java
