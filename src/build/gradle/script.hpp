#pragma once

// The outline of a Gradle script, in Groovy or Kotlin. Nothing is evaluated.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace afv::build {

struct Token {
  enum class Kind : uint8_t { Word, String, Symbol };

  Kind kind = Kind::Symbol;
  std::string_view text;  ///< A string's is without its quotes, and has its escapes as written.

  bool is(std::string_view code) const { return kind != Kind::String && text == code; }
  bool isString() const { return kind == Kind::String; }
  bool isWord() const { return kind == Kind::Word; }
};

using Tokens = std::span<const Token>;

struct Statement {
  std::vector<Token> tokens;    ///< Never empty.
  std::vector<Statement> body;  ///< What its braces hold.

  /// Whether it runs only under a condition, or later than the build is configured.
  bool isConditional() const;
};

/// The result points into the text. It is empty if braces nest past the limit.
std::vector<Statement> parseScript(std::string_view text);

/// The tokens after the first one that is `code`; empty if there is none.
Tokens after(Tokens tokens, std::string_view code);

bool mentions(Tokens tokens, std::string_view code);

/// The text of the first string; empty if there is none.
std::string_view firstString(Tokens tokens);

}  // namespace afv::build
