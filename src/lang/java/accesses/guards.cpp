// Recognizes the ways in which code asks whether a variable is set.

#include "lang/java/accesses/guards.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "lang/java/assignments.hpp"
#include "support/text.hpp"

namespace afv::java {
namespace {

bool containsAny(std::string_view name, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(name, part); });
}

/// Whether the `if` with this condition starts by throwing or failing.
bool leadsToFailure(const BodyTokens& tokens, size_t condition) {
  if (!tokens[condition - 1].is("if")) return false;
  size_t first = tokens.closerOf(condition) + 1;
  if (tokens[first].is('{')) ++first;
  while (tokens[first + 1].is('.')) first += 2;
  return tokens[first].is("throw") || tokens[first].is("fail");
}

/// The `=` or `!` of a comparison of the variable with a default value; the end token if there is none.
Token comparisonWithDefault(const BodyTokens& tokens, TokenRange variable) {
  const auto isComparison = [&](size_t at) {
    return (tokens[at].is('=') || tokens[at].is('!')) && tokens[at + 1].is('=');
  };
  if (isComparison(variable.end) && isDefaultValue(tokens[variable.end + 2])) return tokens[variable.end];
  if (isComparison(variable.begin - 2) && isDefaultValue(tokens[variable.begin - 3])) return tokens[variable.begin - 2];
  return {};
}

/// For a variable that is one whole argument of the call whose parenthesis opens at `open`.
bool isGuardingCall(const BodyTokens& tokens, size_t open) {
  const std::string_view method = tokens[open - 1].text;
  if (method == "assertThat") {
    const Token claim = tokens[tokens.closerOf(open) + 2];
    return claim.is("isNull") || claim.is("isFalse") || claim.is("isZero");
  }
  if (method == "assertEquals" || method == "assertSame")
    return std::ranges::any_of(tokens.itemsOf(open), [&](TokenRange argument) {
      return argument.end == argument.begin + 1 && isDefaultValue(tokens[argument.begin]);
    });
  if (method.starts_with("assert") || method.starts_with("assume"))
    return method == "assertNull" || method == "assertFalse";
  if (method == "requireNonNull" || method == "checkNotNull") return false;
  // As isNull, ofNullable, isNotBlank, defaultIfEmpty and closeQuietly.
  return containsAny(method, {"Null", "isEmpty", "NotEmpty", "IfEmpty", "Blank", "hasText", "Quietly"});
}

}  // namespace

bool isGuard(const BodyTokens& tokens, TokenRange variable) {
  const Token before = tokens[variable.begin - 1];
  const Token after = tokens[variable.end];
  if (after.is('.') || after.is('[')) return false;
  const size_t open = tokens.openerAround(variable.begin);
  const Token lead = tokens[open].is('(') ? tokens[open - 1] : Token();
  if (const Token comparison = comparisonWithDefault(tokens, variable); !comparison.isEnd()) {
    if (comparison.is('=')) return !lead.is("assertFalse") && !leadsToFailure(tokens, open);
    return !lead.is("assertTrue") && !lead.is("assumeTrue") && !before.is("assert");
  }
  if (lead.is("if") || lead.is("while")) return !before.is('!') || !leadsToFailure(tokens, open);
  if (after.is('?') || after.is("instanceof")) return !lead.is("assertTrue");
  const bool isArgument = lead.isWord() && (before.is('(') || before.is(',')) && (after.is(')') || after.is(','));
  return isArgument && isGuardingCall(tokens, open);
}

}  // namespace afv::java
