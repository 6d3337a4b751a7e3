// Splits one method into tokens, and finds the lists, expressions and variables among them.

#include "lang/java/body_tokens.hpp"

#include <algorithm>

namespace afv::java {
namespace {

/// The symbol that closes the bracket; 0 if the token opens none.
char closingSymbolOf(const Token& token) {
  if (token.is('(')) return ')';
  if (token.is('[')) return ']';
  return token.is('{') ? '}' : '\0';
}

}  // namespace

std::optional<BodyTokens> BodyTokens::read(std::string_view text, const resolve::MethodSyntax& written,
                                           size_t mostTokens) {
  if (written.nameOffset >= text.size() || written.body.end <= written.nameOffset) return {};
  return read(text.substr(written.nameOffset, written.body.end - written.nameOffset), mostTokens);
}

std::optional<BodyTokens> BodyTokens::read(std::string_view text, size_t mostTokens) {
  BodyTokens method;
  method.text_ = text.data();
  std::vector<Entry>& tokens = method.tokens_;
  constexpr size_t usualTokenLength = 4;
  tokens.reserve(std::min(text.size() / usualTokenLength, mostTokens));
  std::vector<uint32_t> open;
  bool hasAngles = false;
  for (Lexer lexer(text); tokens.size() < mostTokens;) {
    const Token token = lexer.next();
    if (token.isEnd() || (open.empty() && token.is(';'))) break;
    const auto index = static_cast<uint32_t>(tokens.size());
    const uint32_t opener = open.empty() ? 0 : open.back();
    tokens.push_back(
        {token.kind, static_cast<uint32_t>(lexer.offsetOf(token)), static_cast<uint32_t>(token.text.size()), opener});
    if (token.kind != Token::Kind::Symbol) continue;
    hasAngles = hasAngles || token.is('<');
    if (closingSymbolOf(token) != '\0') open.push_back(index);
    if (!token.is(')') && !token.is(']') && !token.is('}')) continue;
    if (open.empty() || !token.is(closingSymbolOf(method[opener]))) break;
    tokens[opener].closer = index;
    open.pop_back();
    if (!open.empty() || !token.is('}')) continue;
    if (!method[1].is('(')) break;
    method.body_ = {size_t{opener} + 1, index};
    if (hasAngles) method.matchAngleBrackets();
    return method;
  }
  return {};
}

void BodyTokens::matchAngleBrackets() {
  std::vector<size_t> open;
  for (size_t index = 0; index < tokens_.size(); ++index) {
    const Token token = (*this)[index];
    if (token.is('<')) {
      open.push_back(index);
    } else if (token.is('>') && !open.empty()) {
      tokens_[open.back()].closer = static_cast<uint32_t>(index);
      open.pop_back();
    } else if (token.is('[') && (*this)[index + 1].is(']')) {
      ++index;
    } else if (!token.isWord() && !token.is(',') && !token.is('.') && !token.is('?')) {
      open.clear();
    }
  }
}

size_t BodyTokens::blockAround(size_t index) const {
  size_t open = openerAround(index);
  while (open != 0 && !(*this)[open].is('{')) open = openerAround(open);
  return open;
}

size_t BodyTokens::afterTypeArguments(size_t index) const {
  return (*this)[index].is('<') && closerOf(index) != 0 ? closerOf(index) + 1 : index;
}

TokenRange BodyTokens::expressionAt(size_t begin) const {
  size_t end = begin;
  while (end < tokens_.size()) {
    const Token token = (*this)[end];
    if (token.is(';') || token.is(',') || token.is(')') || token.is(']') || token.is('}')) break;
    end = (closerOf(end) != 0 ? closerOf(end) : end) + 1;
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
