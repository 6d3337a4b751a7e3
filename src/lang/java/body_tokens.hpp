#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "lang/java/lexer.hpp"
#include "lang/resolve/syntax.hpp"

namespace afv::java {

/// The tokens from `begin` to before `end`.
struct TokenRange {
  size_t begin = 0;
  size_t end = 0;
};

/// The tokens of one method, from its name to the end of its body, with its brackets matched.
class BodyTokens {
 public:
  /// Nothing if the brackets do not match, if there is no body, or if it has more than `mostTokens`.
  static std::optional<BodyTokens> read(std::string_view text, const resolve::MethodSyntax& written, size_t mostTokens);
  /// The same, for a text that starts with the method's name.
  static std::optional<BodyTokens> read(std::string_view text, size_t mostTokens);

  /// An index outside the method, also one that has wrapped below 0, gives the end token.
  Token operator[](size_t index) const {
    if (index >= tokens_.size()) return {};
    return {tokens_[index].kind, {text_ + tokens_[index].offset, tokens_[index].length}};
  }
  /// Within the braces.
  TokenRange body() const { return body_; }
  std::vector<std::string_view> parameterNames() const;

  /// The bracket that closes the one at `open`.
  size_t closerOf(size_t open) const { return tokens_[open].closer; }
  /// The innermost bracket that is open at a token of the body.
  size_t openerAround(size_t index) const { return tokens_[index].opener; }
  /// The innermost `{` that is open at a token of the body.
  size_t blockAround(size_t index) const;
  /// Whether the `->` of a lambda or a `case` starts here.
  bool isArrowAt(size_t index) const { return (*this)[index].is('-') && (*this)[index + 1].is('>'); }
  /// The parts between the commas of a bracket.
  std::vector<TokenRange> itemsOf(size_t open) const;
  /// From `begin` to the next `;` or `,`, or to the end of the bracket around it.
  TokenRange expressionAt(size_t begin) const;
  /// The token after the type arguments that start at `index`, or `index` itself if none do.
  size_t afterTypeArguments(size_t index) const;

  /// Where the body names this variable.
  std::vector<size_t> usesOf(std::string_view variable) const;
  /// The expressions of all `return` statements.
  std::vector<TokenRange> returns() const;

 private:
  struct Entry {
    Token::Kind kind = Token::Kind::End;
    uint32_t offset = 0;
    uint32_t length = 0;
    uint32_t opener = 0;
    uint32_t closer = 0;  ///< 0 unless the token opens a bracket.
  };

  /// A `<` is a bracket only if nothing but parts of types stand between it and a `>`.
  void matchAngleBrackets();

  const char* text_ = nullptr;
  std::vector<Entry> tokens_;
  TokenRange body_;
};

}  // namespace afv::java
