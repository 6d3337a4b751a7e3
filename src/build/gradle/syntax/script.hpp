// The syntax of a Gradle script. Groovy and Kotlin give the same tree where they mean the same.

#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace afv::build {

struct ScriptNode {
  enum class Kind : uint8_t {
    Nothing,
    Name,
    Text,         ///< A string with its escapes as written, or a number.
    Template,     ///< Its parts make one string.
    Member,       ///< The owner.
    Call,         ///< The owner or Nothing, then the arguments. A type argument and a closure count among them.
    List,         ///< The items, which in a map are pairs.
    Operator,     ///< The operands. A pair, as in a named argument, has the operator `to`.
    Assignment,   ///< The target and the value; its name is the operator.
    Declaration,  ///< The value.
    Function,     ///< A closure.
    If,           ///< The condition, which is Nothing if it cannot be told, and both branches.
    Return,       ///< The value.
    Block,        ///< The statements.
    Closure,      ///< The names of its parameters, then a block.
    Unread,       ///< A statement that could not be parsed.
  };

  Kind kind = Kind::Nothing;
  std::string_view name;
  std::vector<ScriptNode> parts;  ///< As each kind says.
  std::string_view code;          ///< All of a statement, as written.
  size_t height = 0;
};

enum class ScriptLanguage : uint8_t { Groovy, Kotlin };

/// A block that points into the text; nothing if the script nests past the limit.
std::optional<ScriptNode> parseScript(std::string_view text, ScriptLanguage language);

/// Reading a script asks this at every step. Unrolled, it mostly compares just a length with constants.
[[gnu::always_inline]] inline bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  bool isListed = false;
#pragma GCC unroll 64
  for (const std::string_view listed : words) isListed = isListed || word == listed;
  return isListed;
}

inline bool isCapitalized(std::string_view word) { return !word.empty() && word[0] >= 'A' && word[0] <= 'Z'; }

inline std::string capitalized(std::string_view word) {
  std::string text(word);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

inline std::string uncapitalized(std::string_view word) {
  std::string text(word);
  if (isCapitalized(text)) text[0] = static_cast<char>(text[0] - 'A' + 'a');
  return text;
}

}  // namespace afv::build
