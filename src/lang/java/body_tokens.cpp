// Splits one method into tokens, and finds the lists, expressions and variables among them.

#include "lang/java/body_tokens.hpp"

namespace afv::java {
namespace {

/// A longer method is no plain listener or factory. The limit also bounds the searches through its tokens.
constexpr size_t mostTokensOfBody = 5000;

/// The symbol that closes the bracket; 0 if the token opens none.
char closingSymbolOf(const Token& token) {
  if (token.is('(')) return ')';
  if (token.is('[')) return ']';
  return token.is('{') ? '}' : '\0';
}

}  // namespace

std::optional<BodyTokens> BodyTokens::read(std::string_view text, size_t nameOffset) {
  if (nameOffset >= text.size()) return {};
  BodyTokens method;
  std::vector<Entry>& tokens = method.tokens_;
  std::vector<size_t> open;
  for (Lexer lexer(text, nameOffset); tokens.size() < mostTokensOfBody;) {
    const Token token = lexer.next();
    if (token.isEnd() || (open.empty() && token.is(';'))) break;
    const size_t index = tokens.size();
    const size_t opener = open.empty() ? 0 : open.back();
    tokens.push_back({.token = token, .opener = opener});
    if (closingSymbolOf(token) != '\0') open.push_back(index);
    if (!token.is(')') && !token.is(']') && !token.is('}')) continue;
    if (open.empty() || !token.is(closingSymbolOf(tokens[opener].token))) break;
    tokens[opener].closer = index;
    open.pop_back();
    if (!open.empty() || !token.is('}')) continue;
    if (!method[1].is('(')) break;
    method.body_ = {opener + 1, index};
    return method;
  }
  return {};
}

size_t BodyTokens::afterTypeArguments(size_t index) const {
  size_t depth = 0;
  for (size_t at = index; at == index || depth > 0; ++at) {
    const Token token = (*this)[at];
    if (token.is('<')) ++depth;
    if (depth == 0 || !(token.isWord() || std::string_view("<>,.?&[]").find(token.text) != std::string_view::npos) ||
        token.isEnd())
      break;
    if (token.is('>') && --depth == 0) return at + 1;
  }
  return index;
}

TokenRange BodyTokens::expressionAt(size_t begin) const {
  size_t end = begin;
  while (end < tokens_.size()) {
    const Token& token = tokens_[end].token;
    if (token.is(';') || token.is(',') || token.is(')') || token.is(']') || token.is('}')) break;
    if (const size_t after = afterTypeArguments(end); after != end)
      end = after;
    else
      end = (tokens_[end].closer != 0 ? tokens_[end].closer : end) + 1;
  }
  return {begin, end};
}

std::vector<TokenRange> BodyTokens::itemsOf(size_t open) const {
  std::vector<TokenRange> items;
  for (size_t begin = open + 1; begin < closerOf(open); begin = items.back().end + 1)
    items.push_back(expressionAt(begin));
  return items;
}

std::vector<std::string_view> BodyTokens::parameterNames() const {
  std::vector<std::string_view> names;
  for (auto [begin, end] : itemsOf(1)) {
    while (end > begin && !(*this)[end - 1].isWord()) --end;
    if (!(*this)[end - 1].is("this")) names.push_back((*this)[end - 1].text);
  }
  return names;
}

std::vector<size_t> BodyTokens::usesOf(std::string_view variable) const {
  std::vector<size_t> uses;
  for (size_t index = body_.begin; index < body_.end; ++index)
    if ((*this)[index].is(variable) && !(*this)[index - 1].is('.') && !(*this)[index + 1].is('('))
      uses.push_back(index);
  return uses;
}

std::vector<TokenRange> BodyTokens::returns() const {
  std::vector<TokenRange> expressions;
  for (size_t index = body_.begin; index < body_.end; ++index)
    if ((*this)[index].is("return")) expressions.push_back(expressionAt(index + 1));
  return expressions;
}

}  // namespace afv::java
