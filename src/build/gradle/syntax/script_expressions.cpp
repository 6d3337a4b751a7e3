// Parses the expressions of a Gradle script.

#include <algorithm>
#include <utility>

#include "build/gradle/syntax/script_parser.hpp"
#include "support/text.hpp"

namespace afv::build {

ScriptNode ScriptParser::readExpression() {
  const Level level(depth_);
  ScriptNode node = readOperators(1);
  if (isKotlin() || !accept("?")) return node;
  ScriptNode choice = make(Kind::If, "", std::move(node), readExpression());
  expect(":");
  add(choice, readExpression());
  return choice;
}

/// How strongly the next token binds its operands; 0 if it is no operator.
int ScriptParser::strengthOfOperator() const {
  const std::string_view code = peek().code;
  if (code == "?:") return isKotlin() ? 6 : 1;
  if (code == "||") return 2;
  if (code == "&&") return 3;
  if (peek().startsLine && !isInBrackets_) return 0;
  if (isOneOf(code, {"==", "!=", "=~"})) return 4;
  if (isOneOf(code, {"<", ">", "<=", ">=", "in", "is", "instanceof"})) return 5;
  if (code == "!" && isOneOf(peek(1).code, {"in", "is", "instanceof"})) return 5;
  if (code == "<<" || code == "..") return 7;
  if (code == "+" || code == "-") return 8;
  if (isOneOf(code, {"*", "/", "%", "as"})) return 9;
  // Kotlin calls a function that stands between two values.
  return isKotlin() && peek().isWord() && code != "else" ? 7 : 0;
}

ScriptNode ScriptParser::readOperators(int weakest) {
  ScriptNode left = readChain();
  for (int strength = strengthOfOperator(); strength >= weakest && !hasFailed_; strength = strengthOfOperator()) {
    const bool isNegated = accept("!");
    const bool isCall = peek().isWord() && !isOneOf(peek().code, {"in", "is", "instanceof", "to"});
    const std::string_view name = take();
    if (name == "as") {
      accept("?");
      skipType();
      continue;
    }
    ScriptNode right = readOperators(strength + 1);
    left = make(isCall ? Kind::Call : Kind::Operator, name, std::move(left), std::move(right));
    if (isNegated) left = make(Kind::Operator, "!", std::move(left));
  }
  return left;
}

/// A value with the members, calls and indexes that follow it.
ScriptNode ScriptParser::readChain() {
  const Level level(depth_);
  if (isOneOf(peek().code, {"!", "!!", "-", "+", "~", "*", "++"})) {
    const std::string_view name = take();
    return make(Kind::Operator, name, readChain());
  }
  ScriptNode node = readPrimary();
  while (!hasFailed_) {
    if (accept(".") || accept("*.") || accept("::")) {
      node = readNameOrCall(std::move(node));
    } else if (accept("?.")) {
      node = readNameOrCall(make(Kind::Operator, "?.", std::move(node)));
    } else if (isOnLine("[") || isOnLine("(")) {
      const bool isIndex = take() == "[";
      node = make(Kind::Call, isIndex ? "getAt" : "invoke", std::move(node));
      readArguments(node, isIndex ? "]" : ")");
    } else if (isOnLine("{")) {
      take();
      if (node.kind != Kind::Call || node.name == "getAt") node = make(Kind::Call, "invoke", std::move(node));
      add(node, readClosure());
    } else if (isOnLine("++")) {
      take();
      node = make(Kind::Assignment, "=", std::move(node), ScriptNode());
    } else if (!isOnLine("!!") || !accept("!!")) {
      break;
    }
  }
  return node;
}

ScriptNode ScriptParser::readPrimary() {
  using TokenKind = ScriptToken::Kind;
  if (peek().is("if")) return readIf();
  if (isOneOf(peek().code, {"when", "switch", "while"}) && (peek(1).is("(") || peek(1).is("{"))) {
    take();
    if (peek().is("(")) skipBrackets();
    return make(Kind::If, "", ScriptNode(), readBody(), ScriptNode());
  }
  if (isKotlin() && accept("::")) return make(Kind::Nothing, take());
  if (isKotlin() && peek().is("object")) {
    while (!isAtEnd() && !peek().is("{")) skipBrackets();
    skipBrackets();
    return {};
  }
  // A cast, as `(File) x`.
  if (!isKotlin() && peek().is("(") && isCapitalized(peek(1).code) && peek(2).is(")") && peek(3).isWord() &&
      !peek(3).startsLine)
    skipBrackets();
  if (peek(1).isWord() && (accept("new") || accept("throw"))) return readChain();
  if (peek().isWord()) return readNameOrCall({});
  if (peek().kind == TokenKind::Template) return readTemplate(take());
  if (peek().kind == TokenKind::String || peek().kind == TokenKind::Number) return make(Kind::Text, take());
  if (accept("{")) return readClosure();
  ScriptNode node{.kind = Kind::List};
  if (accept("[")) {
    accept(":");
    readArguments(node, "]");
  } else if (accept("(")) {
    const bool wasInBrackets = std::exchange(isInBrackets_, true);
    node = make(Kind::Block, "", readExpression());
    isInBrackets_ = wasInBrackets;
    expect(")");
  } else {
    hasFailed_ = true;
  }
  return node;
}

ScriptNode ScriptParser::readNameOrCall(ScriptNode owner) {
  if (peek().kind == ScriptToken::Kind::Template) return make(Kind::Call, "getAt", std::move(owner), readPrimary());
  hasFailed_ |= peek().kind == ScriptToken::Kind::Symbol;
  if (hasFailed_) return {};
  const std::string_view name = take();
  if (name == "this" && accept("@")) return make(Kind::Member, take(), make(Kind::Block, ""));
  const std::string_view type = readTypeArgument();
  if (!isOnLine("(") && !peek().is("{"))
    return owner.kind == Kind::Nothing ? make(Kind::Name, name) : make(Kind::Member, name, std::move(owner));
  ScriptNode call = make(Kind::Call, name, std::move(owner));
  if (accept("(")) readArguments(call, ")");
  if (!type.empty()) add(call, make(Kind::Name, type));
  if (accept("{")) add(call, readClosure());
  return call;
}

/// Passes `<a.b.Test>` and gives its last word. Empty if no such thing follows.
std::string_view ScriptParser::readTypeArgument() {
  constexpr size_t longestType = 32;
  std::string_view word;
  size_t open = 0;
  for (size_t length = 0; length < longestType && isOnLine("<"); ++length) {
    const ScriptToken& token = peek(length);
    if (token.isWord())
      word = token.text;
    else if (!isOneOf(token.code, {"<", ">", ".", ",", "?", "*"}))
      break;
    if (token.is("<")) ++open;
    if (token.is(">") && --open == 0) {
      at_ += length + 1;
      return word;
    }
  }
  return {};
}

ScriptNode ScriptParser::readArgument() {
  const std::string_view separator = isKotlin() ? "=" : ":";
  ScriptNode node = peek().isWord() && peek(1).is(separator) ? make(Kind::Text, take()) : readExpression();
  return accept(separator) ? make(Kind::Operator, "to", std::move(node), readExpression()) : std::move(node);
}

void ScriptParser::readArguments(ScriptNode& call, std::string_view end) {
  const bool wasInBrackets = std::exchange(isInBrackets_, true);
  while (!peek().is(end) && !hasFailed_) {
    add(call, readArgument());
    if (!accept(",")) break;
  }
  isInBrackets_ = wasInBrackets;
  if (accept(end)) return;
  hasFailed_ = true;
  while (!isAtEnd() && !peek().is("}") && !accept(end)) skipBrackets();
}

ScriptNode ScriptParser::readTemplate(std::string_view text) {
  ScriptNode node{.kind = Kind::Template};
  for (size_t at = 0; at + 1 < text.size();) {
    if (text[at] != '$' || (text[at + 1] != '{' && !isLetterOfName(text[at + 1]))) {
      at += text[at] == '\\' ? 2 : 1;
      continue;
    }
    add(node, make(Kind::Text, text.substr(0, at)));
    text.remove_prefix(std::exchange(at, 0));
    const bool isBraced = text[1] == '{';
    size_t end = isBraced ? lengthOfPlaceholder(text) : 1;
    // Only Groovy reads `$a.b` as a member.
    const auto isDot = [&] { return !isKotlin() && text[end] == '.' && end + 1 < text.size(); };
    while (!isBraced && end < text.size() && isLetterOfName(text[isDot() ? end + 1 : end])) ++end;
    const std::string_view code = isBraced ? text.substr(2, end - 3) : text.substr(1, end - 1);
    ScriptNode block = ScriptParser(code, language_, depth_).readScript();
    for (ScriptNode& value : block.parts) value.code = {};
    add(node, std::move(block));
    text.remove_prefix(end);
  }
  if (node.parts.empty()) return make(Kind::Text, text);
  add(node, make(Kind::Text, text));
  return node;
}

}  // namespace afv::build
