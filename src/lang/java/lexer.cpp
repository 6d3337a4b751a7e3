// Splits Java text into tokens, and skips whole method bodies without making any.

#include "lang/java/lexer.hpp"

#include <algorithm>
#include <array>

#include "lang/java/byte_search.hpp"

namespace afv::java {
namespace {

constexpr bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

// Outside comments and literals, valid Java has non-ASCII text only in names.
constexpr std::array<bool, 256> wordLetters = [] {
  std::array<bool, 256> table{};
  for (int code = 0; code < 256; ++code) {
    const int lower = code | 0x20;
    table[code] = code >= 0x80 || (lower >= 'a' && lower <= 'z') || isDigit(static_cast<char>(code)) || code == '_' ||
                  code == '$';
  }
  return table;
}();

}  // namespace

bool isWordLetter(char letter) { return wordLetters[static_cast<unsigned char>(letter)]; }

std::string_view wordBefore(std::string_view text, size_t end) {
  size_t start = end;
  while (start > 0 && isWordLetter(text[start - 1])) --start;
  return text.substr(start, end - start);
}

Token Lexer::next() {
  const size_t size = text_.size();
  size_t start = at_;
  for (;; start = at_) {
    while (start < size && static_cast<unsigned char>(text_[start]) <= ' ') ++start;
    at_ = start;
    if (start == size) return {Token::Kind::End, text_.substr(size)};
    if (text_[start] != '/' || !skipComment()) break;
  }
  const char first = text_[start];
  Token::Kind kind = Token::Kind::Symbol;
  if (isDigit(first) || (first == '.' && isDigit(letterAt(start + 1)))) {
    kind = Token::Kind::Number;
    skipNumber();
  } else if (isWordLetter(first)) {
    kind = Token::Kind::Word;
    size_t end = start + 1;
    while (end < size && isWordLetter(text_[end])) ++end;
    at_ = end;
  } else if (first == '"' || first == '\'') {
    kind = skipQuoted();
  } else {
    ++at_;
  }
  return {kind, {&text_[start], at_ - start}};
}

void Lexer::extendOverDots(Token& word) {
  const size_t size = text_.size();
  size_t end = at_;
  while (end + 1 < size && text_[end] == '.' && isWordLetter(text_[end + 1]))
    for (end += 2; end < size && isWordLetter(text_[end]);) ++end;
  word.text = {word.text.data(), word.text.size() + end - at_};
  at_ = end;
}

bool Lexer::skipBlock(const std::function<void(size_t)>& onLandmark) {
  constexpr std::string_view super = "super";
  const auto matters = [](ByteWindow at) {
    return at.has('{') | at.has('}') | at.has('"') | at.has('\'') | at.has('/') | at.has('=') |
           (at.has('s') & at.has('u', 1) & at.has('p', 2));
  };
  for (size_t depth = 1; depth > 0;) {
    at_ = findPosition(text_, at_, matters);
    if (at_ == text_.size()) return false;
    const char letter = text_[at_];
    if (letter == '"' || letter == '\'') {
      skipQuoted();
    } else if (letter != '/' || !skipComment()) {
      if (letter == '{') ++depth;
      if (letter == '}') --depth;
      if (letter == '=' || (letter == 's' && text_.substr(at_).starts_with(super) && !isWordLetter(text_[at_ - 1])))
        onLandmark(at_);
      ++at_;
    }
  }
  return true;
}

bool Lexer::skipComment() {
  const char second = letterAt(at_ + 1);
  if (second == '/') {
    at_ = findPosition(text_, at_, [](ByteWindow at) { return at.has('\n') | at.has('\r'); });
  } else if (second == '*') {
    const size_t close = findRarePosition(text_, at_ + 2, [](ByteWindow at) { return at.has('*') & at.has('/', 1); });
    if (close == text_.size()) noteUnclosed("comment", at_);
    at_ = std::min(close + 2, text_.size());
  }
  return second == '/' || second == '*';
}

Token::Kind Lexer::skipQuoted() {
  if (text_.substr(at_).starts_with(R"(""")")) {
    skipTextBlock();
    return Token::Kind::TextBlock;
  }
  const size_t start = at_++;
  const char quote = text_[start];
  const auto matters = [quote](ByteWindow at) { return at.has(quote) | at.has('\\') | at.has('\n') | at.has('\r'); };
  for (at_ = findPosition(text_, at_, matters); letterAt(at_) == '\\';) {
    const char escaped = letterAt(at_ + 1);
    at_ = findPosition(text_, at_ + (escaped == quote || escaped == '\\' ? 2 : 1), matters);
  }
  if (letterAt(at_) == quote) {
    ++at_;
  } else {
    noteUnclosed(quote == '"' ? "string" : "character literal", start);
  }
  return quote == '"' ? Token::Kind::String : Token::Kind::Character;
}

void Lexer::skipTextBlock() {
  const auto matters = [](ByteWindow at) { return at.has('\\') | (at.has('"') & at.has('"', 1) & at.has('"', 2)); };
  size_t end = findPosition(text_, at_ + 3, matters);
  while (letterAt(end) == '\\') end = findPosition(text_, end + 2, matters);
  if (end == text_.size()) noteUnclosed("text block", at_);
  at_ = std::min(end + 3, text_.size());
}

void Lexer::skipNumber() {
  const char exponent = (letterAt(at_ + 1) | 0x20) == 'x' ? 'p' : 'e';
  for (++at_; at_ < text_.size(); ++at_) {
    const char letter = text_[at_];
    const bool isExponentSign = (letter == '+' || letter == '-') && (text_[at_ - 1] | 0x20) == exponent;
    if (!isWordLetter(letter) && letter != '.' && !isExponentSign) break;
  }
}

void Lexer::noteUnclosed(std::string_view what, size_t offset) {
  if (unclosed_.what.empty()) unclosed_ = {what, offset};
}

}  // namespace afv::java
