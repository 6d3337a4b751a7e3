// Splits a Gradle script, in Groovy or Kotlin, into words, strings and symbols.

#include "build/gradle/syntax/script_tokens.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace afv::build {
namespace {

class ScriptLexer {
  using Kind = ScriptToken::Kind;

 public:
  explicit ScriptLexer(std::string_view text) : rest_(text) {}

  std::vector<ScriptToken> readAll() {
    do {
      ScriptToken token{.startsLine = skipBlanks()};
      const std::string_view start = rest_;
      if (!rest_.empty()) read(token);
      token.code = start.substr(0, start.size() - rest_.size());
      tokens_.push_back(token);
    } while (tokens_.back().kind != Kind::End);
    return std::move(tokens_);
  }

 private:
  /// Returns whether it passed the end of a line.
  bool skipBlanks() {
    bool hasPassedLine = false;
    while (true) {
      hasPassedLine |= skip(rest_.find_first_not_of(" \t\f\r\n")).find_first_of("\r\n") != std::string_view::npos;
      if (rest_.starts_with("//") || rest_.starts_with("#!")) {
        skip(rest_.find_first_of("\r\n"));
      } else if (rest_.starts_with("/*")) {
        skip(rest_.find("*/", 2));
        skip(2);
      } else if (rest_.starts_with('\\')) {
        skip(rest_.find_first_not_of("\r\n", 1));
      } else {
        return hasPassedLine;
      }
    }
  }

  void read(ScriptToken& token) {
    const char first = rest_[0];
    if (contains("\"'`", rest_.substr(0, 1)) || (first == '/' && expectsValue())) {
      token.kind = first == '"' ? Kind::Template : Kind::String;
      if (first == '`') token.kind = Kind::Word;
      token.text = readQuoted();
    } else if (isLetterOfName(first)) {
      token.kind = first >= '0' && first <= '9' ? Kind::Number : Kind::Word;
      token.text = skip(static_cast<size_t>(std::ranges::find_if_not(rest_, isLetterOfName) - rest_.begin()));
    } else {
      static constexpr auto pairs = std::to_array<std::string_view>(
          {"==", "!=", "<=", ">=", "&&", "||", "?:", "?.", "*.", "::", "->", "+=", "-=", "<<", "!!", "..", "=~", "++"});
      token.kind = Kind::Symbol;
      token.text = skip(std::ranges::count(pairs, rest_.substr(0, 2)) > 0 ? 2 : 1);
    }
  }

  /// There a slash begins one of Groovy's strings, and does not divide.
  bool expectsValue() const {
    return !tokens_.empty() && tokens_.back().kind == Kind::Symbol && !contains(")]}", tokens_.back().text);
  }

  std::string_view readQuoted() {
    const std::string_view quote = skip(rest_.starts_with(R"(""")") || rest_.starts_with("'''") ? 3 : 1);
    size_t length = 0;
    while (length < rest_.size() && !rest_.substr(length).starts_with(quote)) {
      const std::string_view here = rest_.substr(length);
      if (quote.size() == 1 && here[0] == '\n') return skip(length);
      if (quote[0] == '"' && here.starts_with("${"))
        length += lengthOfPlaceholder(here);
      else
        length += here[0] == '\\' ? 2 : 1;
    }
    const std::string_view content = skip(length);
    skip(quote.size());
    return content;
  }

  std::string_view skip(size_t length) {
    const std::string_view skipped = rest_.substr(0, length);
    rest_.remove_prefix(skipped.size());
    return skipped;
  }

  std::string_view rest_;
  std::vector<ScriptToken> tokens_;
};

}  // namespace

std::vector<ScriptToken> tokensOfScript(std::string_view text) { return ScriptLexer(text).readAll(); }

bool isLetterOfName(char letter) {
  return static_cast<unsigned char>(letter) >= 0x80 || (letter >= '0' && letter <= '9') ||
         (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

size_t lengthOfPlaceholder(std::string_view text) {
  size_t openBraces = 0;
  for (size_t index = 0; index < text.size(); ++index) {
    if (text[index] == '{') ++openBraces;
    if (text[index] == '}' && --openBraces == 0) return index + 1;
  }
  return text.size();
}

}  // namespace afv::build
