// Parses the statements of a Gradle script. Shorthands such as `task x` and `val x by` become the calls that they mean.

#include <memory>
#include <optional>
#include <utility>

#include "build/gradle/syntax/script_parser.hpp"
#include "support/text.hpp"

namespace afv::build {

std::optional<ScriptNode> parseScript(std::string_view text, ScriptLanguage language) {
  try {
    return ScriptParser(text, language).readScript();
  } catch (const ScriptParser::TooDeep&) {
    return std::nullopt;
  }
}

ScriptNode ScriptParser::readScript() {
  ScriptNode script = readBlock();
  while (accept("}"))
    for (ScriptNode& statement : readBlock().parts) add(script, std::move(statement));
  return script;
}

ScriptNode ScriptParser::readBlock() {
  const bool hadFailed = hasFailed_;
  const bool wasInBrackets = std::exchange(isInBrackets_, false);
  ScriptNode block{.kind = Kind::Block};
  while (!isAtEnd() && !peek().is("}")) {
    if (accept(";")) continue;
    hasFailed_ = false;
    const size_t start = at_;
    ScriptNode statement = readStatement();
    // A branch of `when` begins with its conditions.
    const bool isCondition = isKotlin() && (accept("->") || accept(","));
    if (isCondition && peek().is("{")) statement = readBody();
    if (hasFailed_ || at_ == start || !(isCondition || endsStatement())) {
      if (at_ == start) take();
      skipStatement();
      statement = {.kind = Kind::Unread};
    }
    statement.code = codeFrom(start);
    add(block, std::move(statement));
  }
  hasFailed_ = hadFailed;
  isInBrackets_ = wasInBrackets;
  return block;
}

void ScriptParser::skipModifiers() {
  while (accept("@")) {
    skipType();
    if (accept(":")) skipType();
    if (isOnLine("(")) skipBrackets();
  }
  while (peek(1).isWord() && isOneOf(peek().code, {"private", "public", "static", "abstract", "open", "const", "inline",
                                                   "internal", "data", "lateinit"}))
    take();
}

ScriptNode ScriptParser::readStatement() {
  const Level level(depth_);
  skipModifiers();
  if (peek(1).isWord() && isOneOf(peek().code, {"import", "package", "class", "interface", "enum", "object"})) {
    take();
    skipStatement();
    return {};
  }
  if (peek().is("if")) return readIf();
  if (accept("for")) return readFor();
  if (accept("try")) return readTry();
  if (accept("return")) {
    if (accept("@")) take();
    return make(Kind::Return, "", endsStatement() ? ScriptNode() : readExpression());
  }
  if (isKotlin() && accept("else")) return {};
  if (isKotlin() && (accept("in") || accept("is"))) return readExpression();
  if (!isKotlin() && (peek().is("case") || (peek().is("default") && peek(1).is(":")))) {
    while (!isAtEnd() && !accept(":") && !accept("->")) take();
    return peek().is("}") ? ScriptNode() : readBody();
  }
  if (!isKotlin() && peek().is("task") && !peek(1).startsLine && peek(1).kind != ScriptToken::Kind::Symbol)
    return readTask();
  return skipToDeclaredName() ? readDeclaration() : readCommand();
}

ScriptNode ScriptParser::readBody() {
  if (!accept("{")) {
    const size_t start = at_;
    ScriptNode statement = readStatement();
    statement.code = codeFrom(start);
    return statement;
  }
  ScriptNode block = readBlock();
  expect("}");
  return block;
}

ScriptNode ScriptParser::readIf() {
  take();
  expect("(");
  ScriptNode choice = make(Kind::If, "", readExpression());
  expect(")");
  add(choice, readBody());
  if (peek().is(";") && peek(1).is("else")) take();
  add(choice, !peek(1).is("->") && accept("else") ? readBody() : ScriptNode());
  return choice;
}

ScriptNode ScriptParser::readFor() {
  const size_t start = at_;
  expect("(");
  if (peek(1).isWord() && !peek(1).is("in")) take();
  ScriptNode variable = make(Kind::Name, take());
  ScriptNode items;
  if (accept("in") || (!isKotlin() && accept(":"))) {
    items = readExpression();
    expect(")");
  } else {
    at_ = start;
    skipBrackets();
  }
  const size_t bodyStart = at_;
  ScriptNode body = make(Kind::Closure, "", std::move(variable), readBody());
  bool isPlain = items.kind != Kind::Nothing;
  for (size_t index = bodyStart; index < at_; ++index)
    isPlain = isPlain && !isOneOf(tokens_[index].code, {"break", "continue", "return"});
  return make(Kind::Call, "each", isPlain ? std::move(items) : make(Kind::Block, ""), std::move(body));
}

ScriptNode ScriptParser::readTry() {
  if (peek().is("(")) skipBrackets();
  ScriptNode block = make(Kind::Block, "", readBody());
  while (accept("catch")) {
    skipBrackets();
    add(block, make(Kind::If, "", ScriptNode(), readBody(), ScriptNode()));
  }
  if (accept("finally")) add(block, readBody());
  return block;
}

ScriptNode ScriptParser::readTask() {
  take();
  ScriptNode call = make(Kind::Call, "task", ScriptNode(), peek().isWord() ? make(Kind::Text, take()) : readPrimary());
  if (accept("(")) readArguments(call, ")");
  if (accept("{")) add(call, readClosure());
  return call;
}

/// Passes the `def`, `val` or type that begins a declaration, if there is one.
bool ScriptParser::skipToDeclaredName() {
  const size_t start = at_;
  if (isKotlin()) return accept("val") || accept("var") || accept("fun");
  accept("final");
  if (peek().is("def") && peek(2).isWord() && !peek(2).startsLine) take();
  if (isCapitalized(peek().code) || isOneOf(peek().code, {"def", "var", "void", "boolean", "int", "long"})) {
    const size_t type = at_;
    skipType();
    if (peek().isWord() && !peek().startsLine) return true;
    at_ = type;
  }
  return at_ != start;
}

ScriptNode ScriptParser::readDeclaration() {
  readTypeArgument();
  std::string_view name = take();
  while (accept(".")) name = take();
  if (accept("(")) {
    ScriptNode closure{.kind = Kind::Closure};
    for (ScriptNode& parameter : readParameters(")")) add(closure, std::move(parameter));
    if (accept(":")) skipType();
    add(closure, accept("=") ? readExpression() : readBody());
    return make(Kind::Function, name, std::move(closure));
  }
  if (accept(":")) skipType();
  if (isKotlin() && peek().is("get") && peek(1).is("(")) {
    skipStatement();
    return make(Kind::Declaration, name, ScriptNode());
  }
  if (accept("by")) return make(Kind::Declaration, name, readDelegate(name));
  return make(Kind::Declaration, name, accept("=") ? readCommand() : make(Kind::Name, "null"));
}

ScriptNode ScriptParser::readDelegate(std::string_view name) {
  ScriptNode call = readChain();
  const std::string_view verb = call.name;
  if (call.kind == Kind::Name) add(call, ScriptNode());
  if (call.parts.empty()) return {};
  if (isOneOf(verb, {"registering", "creating"}))
    call.name = "register";
  else if (isOneOf(verb, {"getting", "existing"}))
    call.name = "named";
  else if (verb == "extra" && call.kind == Kind::Call)
    call = make(Kind::Call, "set", make(Kind::Name, "extra"), std::move(call.parts.back()));
  else if (isOneOf(verb, {"extra", "project", "settings"}))
    call.name = "findProperty";
  else
    return {};
  call.kind = Kind::Call;
  call.parts.insert(call.parts.begin() + 1, make(Kind::Text, name));
  return call;
}

/// An expression, an assignment, or one of Groovy's calls without brackets, as `id 'x' version '1'`.
ScriptNode ScriptParser::readCommand() {
  ScriptNode node = readExpression();
  if (peek().is("=") || peek().is("+=") || peek().is("-=")) {
    const std::string_view operation = take();
    return make(Kind::Assignment, operation, std::move(node), readStatement());
  }
  const auto hasArgument = [&] {
    return !isKotlin() && !endsStatement() && !peek().is("else") &&
           (peek().kind != ScriptToken::Kind::Symbol || peek().is("!"));
  };
  while (hasArgument() && !hasFailed_) {
    if (node.kind == Kind::Name)
      add(node, ScriptNode());
    else if (node.kind != Kind::Member)
      node = make(Kind::Call, take(), std::move(node));
    node.kind = Kind::Call;
    do add(node, readArgument());
    while (accept(","));
  }
  return node;
}

/// After its opening brace.
ScriptNode ScriptParser::readClosure() {
  constexpr size_t longestParameters = 32;
  size_t length = 0;
  while (length < longestParameters &&
         (peek(length).isWord() || isOneOf(peek(length).code, {",", ":", ".", "<", ">", "(", ")", "?"})))
    ++length;
  ScriptNode closure{.kind = Kind::Closure};
  if (peek(length).is("->"))
    for (ScriptNode& parameter : readParameters("->")) add(closure, std::move(parameter));
  add(closure, readBlock());
  expect("}");
  return closure;
}

std::vector<ScriptNode> ScriptParser::readParameters(std::string_view end) {
  std::vector<ScriptNode> parameters;
  while (!isAtEnd() && !hasFailed_ && !accept(end)) {
    skipToDeclaredName();
    if (peek().isWord()) parameters.push_back(make(Kind::Name, peek().text));
    take();
    if (accept(":")) skipType();
    if (accept("=")) readExpression();
  }
  return parameters;
}

std::string_view ScriptParser::codeFrom(size_t start) const {
  if (at_ <= start) return {};
  const std::string_view last = tokens_[at_ - 1].code;
  const char* const first = std::to_address(tokens_[start].code.begin());
  return {first, std::to_address(last.end())};
}

void ScriptParser::skipStatement() {
  while (!endsStatement()) skipBrackets();
}

/// Passes one token, or all up to the bracket that closes it.
void ScriptParser::skipBrackets() {
  int open = 0;
  do {
    if (isOneOf(peek().code, {"(", "[", "{"})) ++open;
    if (isOneOf(peek().code, {")", "]", "}"})) --open;
    take();
  } while (open > 0 && !isAtEnd());
}

void ScriptParser::skipType() {
  do skipBrackets();
  while (accept("."));
  readTypeArgument();
  if (peek().is("[") && peek(1).is("]")) skipBrackets();
  if (isKotlin()) accept("?");
}

}  // namespace afv::build
