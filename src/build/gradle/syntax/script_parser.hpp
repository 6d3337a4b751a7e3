#pragma once

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "build/gradle/syntax/script.hpp"
#include "build/gradle/syntax/script_tokens.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// A mistake costs only the statement that holds it.
class ScriptParser {
  using Kind = ScriptNode::Kind;

 public:
  struct TooDeep {};

  ScriptParser(std::string_view text, ScriptLanguage language, size_t depth = 0)
      : tokens_(tokensOfScript(text)), language_(language), depth_(depth) {}

  /// Throws TooDeep.
  ScriptNode readScript();

 private:
  /// Counts one level of recursion while it lives.
  struct Level {
    explicit Level(size_t& counter) : depth(counter) {
      if (++depth > deepestNesting) throw TooDeep();
    }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --depth; }

    size_t& depth;
  };

  // In script_statements.cpp.
  ScriptNode readBlock();
  void skipModifiers();
  ScriptNode readStatement();
  ScriptNode readBody();
  ScriptNode readIf();
  ScriptNode readFor();
  ScriptNode readTry();
  ScriptNode readTask();
  bool skipToDeclaredName();
  ScriptNode readDeclaration();
  ScriptNode readDelegate(std::string_view name);
  ScriptNode readCommand();
  ScriptNode readClosure();
  std::vector<ScriptNode> readParameters(std::string_view end);
  std::string_view codeFrom(size_t start) const;
  void skipStatement();
  void skipBrackets();
  void skipType();

  // In script_expressions.cpp.
  ScriptNode readExpression();
  ScriptNode readOperators(int weakest);
  int strengthOfOperator() const;
  ScriptNode readChain();
  ScriptNode readPrimary();
  ScriptNode readNameOrCall(ScriptNode owner);
  std::string_view readTypeArgument();
  ScriptNode readArgument();
  void readArguments(ScriptNode& call, std::string_view end);
  ScriptNode readTemplate(std::string_view text);

  const ScriptToken& peek(size_t ahead = 0) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
  bool isAtEnd() const { return peek().kind == ScriptToken::Kind::End; }
  bool isOnLine(std::string_view code) const { return !peek().startsLine && peek().is(code); }
  bool endsStatement() const { return isAtEnd() || peek().startsLine || peek().is(";") || peek().is("}"); }
  bool isKotlin() const { return language_ == ScriptLanguage::Kotlin; }

  std::string_view take() { return isAtEnd() ? "" : tokens_[at_++].text; }

  bool accept(std::string_view code) {
    if (!peek().is(code)) return false;
    ++at_;
    return true;
  }

  void expect(std::string_view code) { hasFailed_ |= !accept(code); }

  static void add(ScriptNode& node, ScriptNode part) {
    node.height = std::max(node.height, part.height + 1);
    if (node.height > deepestNesting) throw TooDeep();
    node.parts.push_back(std::move(part));
  }

  template <class... Parts>
  static ScriptNode make(Kind kind, std::string_view name, Parts... parts) {
    ScriptNode node{.kind = kind, .name = name};
    (add(node, std::move(parts)), ...);
    return node;
  }

  std::vector<ScriptToken> tokens_;
  ScriptLanguage language_;
  size_t depth_;
  size_t at_ = 0;
  bool isInBrackets_ = false;  ///< There a line's end does not end an expression.
  bool hasFailed_ = false;     ///< In the current statement.
};

}  // namespace afv::build
