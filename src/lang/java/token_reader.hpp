#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lang/java/lexer.hpp"
#include "lang/java/source_text.hpp"
#include "lang/java/syntax.hpp"

namespace afv::java {

/// The parser's cursor: the current token, its position, and the ways to pass over what is not a declaration.
class TokenReader {
 public:
  /// With `trustsIndentation`, a body whose braces do not balance ends where its indentation says.
  TokenReader(SourceText& source, FileSyntax& file, bool trustsIndentation);

  const Token& token() const { return token_; }
  Token peek() const { return lexer_.peek(); }
  size_t offset() const { return lexer_.offsetOf(token_); }

  void advance() {
    passed_ = lexer_.offset();
    token_ = lexer_.next();
  }
  [[gnu::always_inline]] bool accept(auto symbolOrWord) {
    if (!token_.is(symbolOrWord)) return false;
    advance();
    return true;
  }
  /// Accepts the symbol, or reports that it is missing.
  bool expect(char symbol);

  Span spanOfToken() { return source_.span(offset(), lexer_.offset()); }
  /// An empty span before the current token, for `extend` to grow.
  Span startSpan() { return source_.span(offset(), offset()); }
  /// Moves the span's end to the end of the token last passed.
  void extend(Span& span) {
    const Span end = source_.span(passed_, passed_);
    span.endLine = end.line;
    span.endColumn = end.column;
  }
  /// From `start` to the end of the token last passed.
  Span spanFrom(size_t start) { return source_.span(start, std::max(start, passed_)); }
  TextRange rangeFrom(size_t start) const {
    return {static_cast<uint32_t>(start), static_cast<uint32_t>(std::max(start, passed_))};
  }
  std::string_view textFrom(size_t start) const {
    return source_.text().substr(start, std::max(start, passed_) - start);
  }

  /// A lasting copy, as valid UTF-8. Bytes that are not are reported if `where` is given.
  std::string_view keep(std::string_view text, const Span* where = nullptr);
  std::string_view takeWord(const Span* where = nullptr);
  /// Reads `a.b.c`, and stops at a dot that no word follows.
  std::string_view takeDottedName();

  /// Passes the block that starts at the current `{`. Its owner's declaration starts at `ownerOffset`. For the body of
  /// a method, it notes the calls of `super` and the assignments.
  void skipBlock(size_t ownerOffset, MethodSyntax* method = nullptr);
  /// Passes the current token, or all of the bracket that it opens.
  void skipBalanced();
  /// Notes that a member starts at the current token.
  void startMember() { memberOffset_ = offset(); }
  /// Whether indentation, if it is trusted, puts the current token outside the member that starts at `ownerOffset`.
  bool isOutside(size_t ownerOffset) const;
  /// Whether the current token can only begin a member, so that whatever came before it was left unfinished.
  bool isAtMemberKeyword() const;
  /// Whether the annotations at the reader belong to a `[]` or `...`, and not to the next member.
  bool isAtAnnotatedDimension() const;
  /// Whether the current comma starts another variable, and does not stand between type arguments.
  bool isAtNextDeclarator() const;

  /// Only a file's first syntax error is kept, since the later ones follow from it.
  void reportSyntax(std::string message, size_t offset);
  void reportUnexpected(std::string_view expected);
  void reportTooDeep();
  /// Reports an unclosed literal or comment, which is the cause of any error after it.
  void finish();

 private:
  void skipBlockByIndentation(size_t ownerOffset, std::vector<std::string_view>* superCalls);
  void noteSuperCall(Lexer afterSuper, std::vector<std::string_view>* superCalls);
  void noteAssignment(size_t equalsSign, MethodSyntax& method);
  size_t indentationBefore(size_t offset) const;

  SourceText& source_;
  FileSyntax& file_;
  bool trustsIndentation_;
  Lexer lexer_;
  Token token_;
  size_t passed_ = 0;
  size_t memberOffset_ = 0;
  std::string error_;
  size_t errorOffset_ = 0;
  bool isTooDeep_ = false;
};

}  // namespace afv::java
