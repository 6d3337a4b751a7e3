#include "lang/java/expression.hpp"

#include <gmock/gmock.h>

#include "lang/java/operators.hpp"

namespace afv::java {
namespace {

/// The value as Java would print it, or else "too deep" or "unknown".
std::string printed(std::string_view expression) {
  resolve::EvaluationLimits limits;
  const auto valueOf = [](std::string_view name) {
    return name == "a.TEN" ? Constant{Constant::Kind::Int, 10} : Constant{};
  };
  const Constant value = expressionReader().evaluate(expression, {}, {valueOf, limits});
  if (limits.isTooDeep()) return "too deep";
  const Constant text = applyBinary("+", Constant::ofString(""), value);
  return text.isKnown() ? text.text : "unknown";
}

TEST(JavaExpression, FollowsPrecedenceAndConcatenation) {
  EXPECT_EQ(printed(R"(1 + 2 + "x" + 1 + 2 * 3 + 'c' + true)"), "3x16ctrue");
  EXPECT_EQ(printed("a . TEN / 4 > 1 && !false ? 1 | 6 & 3 ^ 8 : 0"), "11");
  EXPECT_EQ(printed("(a.TEN) - 1"), "9");
  EXPECT_EQ(printed("'a' + 1"), "98");
  EXPECT_EQ(printed("(char) ('a' + 1)"), "b");
  EXPECT_EQ(printed("true ? 'a' : 0"), "a");
}

TEST(JavaExpression, WrapsAndConvertsAsJavaDoes) {
  EXPECT_EQ(printed("2147483647 + 1"), "-2147483648");
  EXPECT_EQ(printed("2147483647 + 1L"), "2147483648");
  EXPECT_EQ(printed("-9223372036854775808L / -1"), "-9223372036854775808");
  EXPECT_EQ(printed("-1 >>> 28"), "15");
  EXPECT_EQ(printed("1 << 33"), "2");
  EXPECT_EQ(printed("-7 % 3"), "-1");
  EXPECT_EQ(printed("(byte) 200"), "-56");
  EXPECT_EQ(printed("(int) 1e20"), "2147483647");
  EXPECT_EQ(printed("0xFFFF_FFFF + 017 + 0b11 + ~0"), "16");
  EXPECT_EQ(printed("1 / 2.0 + \"/\" + 3f + \"/\" + 1.1f + \"/\" + 0x1p-1"), "0.5/3.0/1.1/0.5");
}

TEST(JavaExpression, DecodesStringsAndTextBlocks) {
  EXPECT_EQ(printed(R"("a\tb\\\"\101\0607\s")"), "a\tb\\\"A07 ");
  EXPECT_EQ(printed("\"\"\"\r\n    a  \r\n\r\n      b\\\r\n    c\r\n  \"\"\""), "  a\n\n    b  c\n");
}

TEST(JavaExpression, IsUnknownWhereJavaHasNoConstant) {
  for (const char* expression :
       {"1 / 0", "b.OTHER + 1", "\"a\".trim()", "1 +", "(1", "'ab'", R"("\q")", "09", "-\"a\""})
    EXPECT_EQ(printed(expression), "unknown") << expression;
}

TEST(JavaExpression, RefusesDeepNesting) { EXPECT_EQ(printed(std::string(100000, '(') + "1"), "too deep"); }

}  // namespace
}  // namespace afv::java
