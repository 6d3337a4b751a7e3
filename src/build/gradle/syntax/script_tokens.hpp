#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace afv::build {

struct ScriptToken {
  /// A template is a string in which `$` names a variable.
  enum class Kind : uint8_t { Word, Number, String, Template, Symbol, End };

  Kind kind = Kind::End;
  bool startsLine = false;
  std::string_view text;  ///< A string's is without its quotes, and has its escapes as written.
  std::string_view code;  ///< All of it, as written.

  bool is(std::string_view wanted) const { return (kind == Kind::Word || kind == Kind::Symbol) && text == wanted; }
  bool isWord() const { return kind == Kind::Word; }
};

/// The tokens of Groovy or Kotlin, which point into the text. The last one is of kind End.
std::vector<ScriptToken> tokensOfScript(std::string_view text);

bool isLetterOfName(char letter);

/// The length of the `${...}` that the text begins with.
size_t lengthOfPlaceholder(std::string_view text);

}  // namespace afv::build
