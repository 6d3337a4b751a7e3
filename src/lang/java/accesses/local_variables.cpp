// Finds the variables that a body declares, and how far each one reaches, from the tokens around its name.

#include "lang/java/accesses/local_variables.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace afv::java {
namespace {

bool isPartOfType(const Token& token) {
  return token.isWord() ||
         (!token.isEnd() && std::string_view(".,<>?[]").find(token.text[0]) != std::string_view::npos);
}

/// The first of the tokens before `end` that could all belong to a type, as far back as any real type goes.
size_t startOfTypeBefore(const BodyTokens& tokens, size_t end) {
  constexpr size_t longestType = 100;
  size_t start = end;
  while (end - start < longestType && isPartOfType(tokens[start - 1])) --start;
  return start;
}

/// It tells `Map<A, B> map` from the arguments `i < n, a > b`.
bool startsWithCapital(const Token& token) { return token.isWord() && (token.text[0] < 'a' || token.text[0] > 'z'); }

bool followsType(const BodyTokens& tokens, size_t index) {
  constexpr auto beforeValues = std::to_array<std::string_view>(
      {"return", "throw", "new", "else", "case", "assert", "yield", "do", "instanceof", "when"});
  const Token before = tokens[index - 1];
  if (before.isWord()) return std::ranges::find(beforeValues, before.text) == beforeValues.end();
  if (!before.is('>')) return before.is(']') || (before.is('.') && tokens[index - 2].is('.'));
  for (size_t open = startOfTypeBefore(tokens, index); open < index; ++open)
    if (tokens.afterTypeArguments(open) == index) return startsWithCapital(tokens[open - 1]);
  return false;
}

/// As the `b` of `int a = 1, b;`.
bool isFurtherDeclarator(const BodyTokens& tokens, size_t index) {
  if (!tokens[index - 1].is(',')) return false;
  const size_t open = tokens.openerAround(index);
  const Token beforeOpen = tokens[open - 1];
  const bool isArray = beforeOpen.is(']') || beforeOpen.is('=') || beforeOpen.is(',') || beforeOpen.is('{');
  const Token after = tokens[index + 1];
  if (tokens[open].is('(')) return beforeOpen.is("for") && after.is('=');
  return after.is(';') || (after.is('=') && !tokens[index + 2].is('=')) || (after.is(',') && !isArray);
}

/// The `;` or `}` that ends the statement in which this token of a block lies.
size_t endOfStatement(const BodyTokens& tokens, size_t index) {
  for (; !tokens[index].is(';') && !tokens[index].is('}') && !tokens[index].isEnd(); ++index) {
    if (tokens[index].is('{')) return tokens.closerOf(index);
    if (tokens[index].is('(')) index = tokens.closerOf(index);
  }
  return index;
}

}  // namespace

std::optional<size_t> endOfVariableDeclaredAt(const BodyTokens& tokens, size_t index) {
  size_t open = tokens.openerAround(index);
  if (tokens.isArrowAt(index + 1)) return tokens.expressionAt(index).end;
  if (tokens[open].is('(') && tokens.isArrowAt(tokens.closerOf(open) + 1)) return tokens.expressionAt(open).end;
  if (!followsType(tokens, index) && !isFurtherDeclarator(tokens, index)) return {};
  // One in parentheses belongs to its statement. But after `if (!(a instanceof B b)) return;` the block has it.
  bool staysInStatement = false;
  for (; !tokens[open].is('{'); open = tokens.openerAround(open)) {
    if (tokens[open - 1].is('!')) return tokens.closerOf(tokens.blockAround(open));
    staysInStatement = true;
    index = open;
  }
  return staysInStatement ? endOfStatement(tokens, index) : tokens.closerOf(open);
}

bool isInInnerClass(const BodyTokens& tokens, size_t index) {
  for (size_t block = tokens.blockAround(index); block >= tokens.body().begin; block = tokens.blockAround(block)) {
    const bool hasArguments = tokens[block - 1].is(')');
    const size_t end = hasArguments ? tokens.openerAround(block - 1) : block;
    for (size_t word = startOfTypeBefore(tokens, end); word < end; ++word)
      if (hasArguments ? tokens[word].is("new") || tokens[word].is("record") : tokens[word].is("class")) return true;
  }
  return false;
}

}  // namespace afv::java
