// Parses and evaluates a constant expression in one pass. What a name in it stands for is the resolver's business.

#include "lang/java/expression.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <string>
#include <tuple>
#include <utility>

#include "lang/java/lexer.hpp"
#include "lang/java/literals.hpp"

namespace afv::java {
namespace {

using resolve::ExpressionContext;
using resolve::largestConstant;
using resolve::ValueForm;

struct BinaryOperator {
  std::string_view text;
  int precedence;
};

// Longer operators come before those that they start with.
constexpr auto binaryOperators = std::to_array<BinaryOperator>({
    {">>>", 8}, {"||", 1}, {"&&", 2}, {"==", 6}, {"!=", 6}, {"<=", 7}, {">=", 7}, {"<<", 8}, {">>", 8}, {"|", 3},
    {"^", 4},   {"&", 5},  {"<", 7},  {">", 7},  {"+", 9},  {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10},
});

class Evaluator {
 public:
  Evaluator(std::string_view text, const ExpressionContext& context)
      : text_(text), lexer_(text), token_(lexer_.next()), context_(context) {}

  Constant whole() {
    Constant value = conditional();
    return token_.isEnd() && !hasFailed_ ? std::move(value) : Constant{};
  }

 private:
  void advance() { token_ = hasFailed_ ? Token{} : lexer_.next(); }

  bool accept(char symbol) {
    if (!token_.is(symbol)) return false;
    advance();
    return true;
  }

  Constant fail() {
    hasFailed_ = true;
    token_ = {};
    return {};
  }

  bool isTooLong(const Constant& value) const {
    if (value.text.size() > largestConstant) context_.limits.isTooLong = true;
    return value.text.size() > largestConstant;
  }

  Constant deeper(const std::invocable auto& parse) {
    resolve::EvaluationLimits& limits = context_.limits;
    limits.deepest = std::max(limits.deepest, limits.depth + 1);
    if (limits.isTooDeep()) return fail();
    ++limits.depth;
    Constant value = parse();
    --limits.depth;
    return value;
  }

  Constant conditional() {
    Constant condition = binary(1);
    if (!accept('?')) return condition;
    return deeper([&] {
      const Constant ifTrue = conditional();
      return accept(':') ? applyConditional(condition, ifTrue, conditional()) : fail();
    });
  }

  const BinaryOperator* nextOperator() const {
    if (token_.kind != Token::Kind::Symbol) return nullptr;
    const std::string_view rest = text_.substr(lexer_.offsetOf(token_));
    for (const BinaryOperator& candidate : binaryOperators)
      if (rest.starts_with(candidate.text)) return &candidate;
    return nullptr;
  }

  Constant binary(int weakest) {
    Constant left = unary();
    for (const BinaryOperator* found = nullptr; (found = nextOperator()) && found->precedence >= weakest;) {
      for (size_t symbol = 0; symbol < found->text.size(); ++symbol) advance();
      const Constant right = binary(found->precedence + 1);
      left = applyBinary(found->text, std::move(left), right);
      if (isTooLong(left)) return fail();
    }
    return left;
  }

  Constant unary() {
    for (const char operation : {'-', '+', '!', '~'})
      if (accept(operation)) return deeper([&] { return applyUnary(operation, unary()); });
    if (accept('(')) return deeper([&] { return castOrParentheses(); });
    if (token_.isWord()) {
      const std::string name = dottedName();
      if (name == "true" || name == "false") return Constant::ofBoolean(name == "true");
      return deeper([&] { return context_.valueOf(name); });
    }
    Constant value = literalValue(token_);
    if (!value.isKnown() || isTooLong(value)) return fail();
    advance();
    return value;
  }

  Constant castOrParentheses() {
    if (token_.isWord()) {
      const std::pair start(lexer_, token_);
      if (const std::string type = dottedName(); isConstantType(type) && accept(')')) return castTo(type, unary());
      std::tie(lexer_, token_) = start;
    }
    Constant value = conditional();
    return accept(')') ? std::move(value) : fail();
  }

  std::string dottedName() {
    std::string name(token_.text);
    for (advance(); accept('.') && token_.isWord(); advance()) name.append(1, '.').append(token_.text);
    return name;
  }

  std::string_view text_;
  Lexer lexer_;
  Token token_;
  const ExpressionContext& context_;
  bool hasFailed_ = false;
};

/// The expression without blanks and comments if it is a dotted name, or else nothing.
std::string asDottedName(std::string_view expression) {
  std::string name;
  Lexer lexer(expression);
  for (Token part = lexer.next(); part.isWord(); part = lexer.next()) {
    lexer.extendOverDots(part);
    name += part.text;
    const Token after = lexer.next();
    if (after.isEnd()) return name;
    if (!after.is('.')) break;
    name += '.';
  }
  return {};
}

class JavaExpressionReader final : public resolve::ExpressionReader {
 public:
  ValueForm formOf(std::string_view expression) const override {
    const Token first = Lexer(expression).next();
    if (first.kind == Token::Kind::String && first.text.size() == expression.size() &&
        expression.size() <= largestConstant) {
      if (Constant literal = literalValue(first); literal.isKnown())
        return {ValueForm::Kind::StringLiteral, std::move(literal.text)};
    }
    constexpr std::string_view classSuffix = ".class";
    std::string name = asDottedName(expression);
    if (name.empty() || name == "true" || name == "false") return {};
    if (!name.ends_with(classSuffix)) return {ValueForm::Kind::Name, std::move(name)};
    name.resize(name.size() - classSuffix.size());
    return {ValueForm::Kind::ClassLiteral, std::move(name)};
  }

  Constant evaluate(std::string_view expression, std::string_view type,
                    const ExpressionContext& context) const override {
    Constant value = Evaluator(expression, context).whole();
    return type.empty() ? std::move(value) : castTo(type, std::move(value));
  }
};

}  // namespace

const resolve::ExpressionReader& expressionReader() {
  static const JavaExpressionReader reader;
  return reader;
}

}  // namespace afv::java
