// Tells what a method does with its parameters, from the tokens around each use. A use that it does not recognize
// counts as an escape.

#include "lang/java/body.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "lang/java/body_tokens.hpp"
#include "lang/java/returned_classes.hpp"

namespace afv::java {
namespace {

bool isComparedOrJoined(const BodyTokens& tokens, size_t use) {
  const auto isComparison = [&](size_t at) {
    return (tokens[at].is('=') || tokens[at].is('!')) && tokens[at + 1].is('=');
  };
  return isComparison(use + 1) || isComparison(use - 2) || tokens[use - 1].is('+') || tokens[use + 1].is('+');
}

/// The call of which the token is one whole argument, if its target is `this`, `super` or left out.
std::optional<HelperCall> helperCallAround(const BodyTokens& tokens, size_t use) {
  const size_t open = tokens.openerAround(use);
  if (!tokens[open].is('(') || !tokens[open - 1].isWord()) return {};
  const Token beforeName = tokens[open - 2];
  const bool isOnItself = (tokens[open - 3].is("this") && !tokens[open - 4].is('.')) || tokens[open - 3].is("super");
  // A `>` ends the type arguments of a call on some object, unless it is the arrow of a lambda.
  const bool hasTypeArguments = beforeName.is('>') && !tokens[open - 3].is('-');
  if (beforeName.is("new") || hasTypeArguments || (beforeName.is('.') && !isOnItself)) return {};
  const std::vector<TokenRange> arguments = tokens.itemsOf(open);
  for (size_t index = 0; index < arguments.size(); ++index)
    if (arguments[index].begin == use && arguments[index].end == use + 1)
      return HelperCall{std::string(tokens[open - 1].text), index, arguments.size()};
  return {};
}

ParameterUse useOfParameter(const BodyTokens& tokens, std::string_view name) {
  ParameterUse result;
  for (const size_t use : tokens.usesOf(name)) {
    if (tokens[use + 1].is('.') && tokens[use + 2].isWord() && tokens[use + 3].is('(')) {
      result.calls.emplace_back(tokens[use + 2].text);
    } else if (tokens[use + 1].is(':') && tokens[use + 2].is(':') && tokens[use + 3].isWord()) {
      result.calls.emplace_back(tokens[use + 3].text);
    } else if (tokens[use - 1].is("return") && tokens[use + 1].is(';')) {
      result.isReturned = true;
    } else if (const std::optional<HelperCall> call = helperCallAround(tokens, use)) {
      result.helperCalls.push_back(*call);
    } else if (!isComparedOrJoined(tokens, use)) {
      result.escapes = true;
      break;
    }
  }
  return result;
}

}  // namespace

std::optional<resolve::BodySyntax> readBody(const SourceText& text, const MethodSyntax& method) {
  // A longer method is no plain listener or factory. The limit also bounds the searches through its tokens.
  constexpr size_t mostTokens = 5000;
  const std::optional<BodyTokens> found = BodyTokens::read(text.text(), method, mostTokens);
  if (!found) return {};
  const BodyTokens& tokens = *found;
  const std::vector<std::string_view> names = tokens.parameterNames();
  // The file may have changed since it was parsed.
  if (!tokens[0].is(method.name) || names.size() != method.parameters.size()) return {};
  resolve::BodySyntax result{.returnedClasses = returnedClassesOf(tokens)};
  const std::vector<TokenRange> returns = tokens.returns();
  for (size_t index = 0; index < names.size(); ++index) {
    const auto givesIt = [&](TokenRange value) {
      return value.end == value.begin + 1 && tokens[value.begin].is(names[index]);
    };
    const ParameterUse& use = result.body.parameters.emplace_back(useOfParameter(tokens, names[index]));
    if (use.isReturned && std::ranges::all_of(returns, givesIt)) result.body.returnedParameter = index;
  }
  return result;
}

}  // namespace afv::java
