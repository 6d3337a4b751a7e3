#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <string_view>

namespace afv::java {

struct Token {
  /// Keywords are words, and each operator is a run of one-character symbols.
  enum class Kind : uint8_t { End, Word, Number, String, TextBlock, Character, Symbol };

  Kind kind = Kind::End;
  std::string_view text;

  bool is(char symbol) const { return kind == Kind::Symbol && text[0] == symbol; }
  [[gnu::always_inline]] bool is(std::string_view word) const {
    return text.size() == word.size() && kind == Kind::Word && std::memcmp(text.data(), word.data(), word.size()) == 0;
  }
  bool isWord() const { return kind == Kind::Word; }
  bool isEnd() const { return kind == Kind::End; }
};

bool isWordLetter(char letter);
/// The word that ends at this offset; empty if none does.
std::string_view wordBefore(std::string_view text, size_t end);

/// Splits Java text, its Unicode escapes already translated, into tokens. It is cheap to copy, for looking ahead.
class Lexer {
 public:
  /// The first literal or comment that is never closed.
  struct Unclosed {
    std::string_view what;
    size_t offset = 0;
  };

  explicit Lexer(std::string_view text, size_t offset = 0) : text_(text), at_(offset) {}

  Token next();
  Token peek() const { return Lexer(*this).next(); }

  /// Passes the `}` that matches a `{` just read, without making tokens. `onLandmark` gets the offset of each `super`
  /// and `=` on the way. Returns false if the text ends first.
  bool skipBlock(const std::function<void(size_t)>& onLandmark);

  /// Grows the word just read over the `.word` parts that follow it without a gap.
  void extendOverDots(Token& word);

  size_t offset() const { return at_; }
  size_t offsetOf(const Token& token) const { return static_cast<size_t>(token.text.data() - text_.data()); }
  const Unclosed& unclosed() const { return unclosed_; }

 private:
  char letterAt(size_t offset) const { return offset < text_.size() ? text_[offset] : '\0'; }
  bool skipComment();
  Token::Kind skipQuoted();
  void skipTextBlock();
  void skipNumber();
  void noteUnclosed(std::string_view what, size_t offset);

  std::string_view text_;
  size_t at_;
  Unclosed unclosed_;
};

}  // namespace afv::java
