// The parser's cursor. It also skips what is not a declaration, and keeps a file's first syntax error.

#include "lang/java/token_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "lang/java/assignments.hpp"
#include "lang/java/problems.hpp"
#include "support/text.hpp"

namespace afv::java {
namespace {

constexpr size_t notAtLineStart = std::string_view::npos;
constexpr std::string_view unclosedBrace = "this '{' is never closed";

}  // namespace

TokenReader::TokenReader(SourceText& source, FileSyntax& file, bool trustsIndentation)
    : source_(source),
      file_(file),
      trustsIndentation_(trustsIndentation),
      lexer_(source_.text()),
      token_(lexer_.next()) {}

bool TokenReader::expect(char symbol) {
  if (accept(symbol)) return true;
  reportUnexpected(fmt::format("'{}'", symbol));
  return false;
}

std::string_view TokenReader::keep(std::string_view text, const Span* where) {
  if (source_.isPlain() || isValidUtf8(text)) return file_.pool.keep(text);
  std::vector<Diagnostic>& problems = file_.problems;
  if (where && problems.empty()) problems.push_back(undecodableText(*where));
  // A string compiles with such bytes, but a name does not.
  if (where && !contains(text, "\"") && problems.front().code == "undecodable-text" &&
      problems.front().severity != Severity::Error)
    problems.front() = undecodableText(*where, Severity::Error);
  return file_.pool.keep(validUtf8(text));
}

std::string_view TokenReader::takeWord(const Span* where) {
  if (!token_.isWord()) {
    reportUnexpected("a name");
    return {};
  }
  const std::string_view word = keep(token_.text, where);
  advance();
  return word;
}

std::string_view TokenReader::takeDottedName() {
  if (!token_.isWord()) return takeWord();
  const size_t start = offset();
  lexer_.extendOverDots(token_);
  size_t length = token_.text.size();
  for (advance(); token_.is('.'); advance()) {
    Lexer ahead = lexer_;
    const Token word = ahead.next();
    if (!word.isWord() || word.is("import") || word.is("public")) break;
    length += 1 + word.text.size();
    lexer_ = ahead;
  }
  const std::string_view written = textFrom(start);
  if (written.size() == length) return keep(written);
  std::string name;
  for (Lexer parts(written); parts.offset() < written.size();) name += parts.next().text;
  return keep(name);
}

void TokenReader::noteSuperCall(Lexer afterSuper, std::vector<std::string_view>* superCalls) {
  constexpr size_t mostCalls = 64;
  if (!superCalls || superCalls->size() == mostCalls || !afterSuper.next().is('.')) return;
  Token name = afterSuper.next();
  for (int depth = 0; name.is('<') || depth > 0; name = afterSuper.next()) {
    if (name.isEnd() || name.is("super")) return;
    depth += static_cast<int>(name.is('<')) - static_cast<int>(name.is('>'));
  }
  if (name.isWord() && afterSuper.next().is('(') && std::ranges::find(*superCalls, name.text) == superCalls->end())
    superCalls->push_back(keep(name.text));
}

void TokenReader::noteAssignment(size_t equalsSign, MethodSyntax& method) {
  if (const std::optional<AssignmentSyntax> found = assignmentAt(source_.text(), equalsSign))
    method.assignments.push_back({keep(found->qualifier), keep(found->name)});
}

void TokenReader::skipBlock(size_t ownerOffset, MethodSyntax* method) {
  std::vector<std::string_view>* superCalls = method ? &method->superCalls : nullptr;
  if (trustsIndentation_ && indentationBefore(ownerOffset) != notAtLineStart) {
    skipBlockByIndentation(ownerOffset, superCalls);
    return;
  }
  const auto onLandmark = [this, method](size_t at) {
    if (!method) return;
    if (source_.text()[at] == '=')
      noteAssignment(at, *method);
    else
      noteSuperCall(Lexer(source_.text(), at + std::string_view("super").size()), &method->superCalls);
  };
  if (!lexer_.skipBlock(onLandmark)) reportSyntax(std::string(unclosedBrace), offset());
  advance();
}

size_t TokenReader::indentationBefore(size_t offset) const {
  const std::string_view before = source_.text().substr(0, offset);
  const size_t lineStart = before.find_last_not_of(" \t") + 1;
  const bool startsLine = lineStart == 0 || before[lineStart - 1] == '\n' || before[lineStart - 1] == '\r';
  return startsLine ? offset - lineStart : notAtLineStart;
}

void TokenReader::skipBlockByIndentation(size_t ownerOffset, std::vector<std::string_view>* superCalls) {
  const size_t ownerIndent = indentationBefore(ownerOffset);
  std::vector<size_t> open = {offset()};
  const auto reportOpen = [&] { reportSyntax(std::string(unclosedBrace), open.back()); };
  for (advance(); !token_.isEnd(); advance()) {
    const size_t indent = indentationBefore(offset());
    if (indent <= ownerIndent && (token_.is('@') || isAtMemberKeyword() || (token_.is('}') && indent < ownerIndent)))
      break;
    if (token_.is("super")) noteSuperCall(lexer_, superCalls);
    if (token_.is('{')) open.push_back(offset());
    if (!token_.is('}')) continue;
    if (open.size() > 1 && indent != ownerIndent) {
      open.pop_back();
    } else if (indent != ownerIndent && indent != notAtLineStart) {
      reportSyntax("this '}' closes nothing", offset());
    } else {
      if (open.size() > 1) reportOpen();
      advance();
      return;
    }
  }
  reportOpen();
}

void TokenReader::skipBalanced() {
  size_t depth = 0;
  do {
    if (token_.is('{')) {
      if (!lexer_.skipBlock([](size_t) {})) reportSyntax(std::string(unclosedBrace), offset());
    } else if (token_.is('(') || token_.is('[')) {
      ++depth;
    } else if (depth > 0 && (token_.is(')') || token_.is(']'))) {
      --depth;
    } else if (depth > 0 && (token_.isEnd() || token_.is(';') || token_.is('}') || isAtMemberKeyword())) {
      reportUnexpected("')'");
      return;
    }
    advance();
  } while (depth > 0);
}

bool TokenReader::isOutside(size_t ownerOffset) const {
  if (!trustsIndentation_) return false;
  const size_t indent = indentationBefore(offset());
  if (indent == notAtLineStart) return false;
  const size_t ownerIndent = indentationBefore(ownerOffset);
  if (ownerIndent == 0 || ownerIndent == notAtLineStart) return false;
  return token_.is('}') ? indent < ownerIndent : indent <= ownerIndent;
}

bool TokenReader::isAtMemberKeyword() const {
  if (token_.is('@')) return isOutside(memberOffset_);
  return token_.is("public") || token_.is("private") || token_.is("protected") || token_.is("static") ||
         token_.is("abstract") || (token_.is("void") && !peek().is('.'));
}

bool TokenReader::isAtAnnotatedDimension() const {
  constexpr int furthestLook = 200;
  Lexer ahead = lexer_;
  Token previous = token_;
  for (int step = 0, depth = 0; step < furthestLook; ++step) {
    const Token next = ahead.next();
    depth += static_cast<int>(next.is('(')) - static_cast<int>(next.is(')'));
    if (depth == 0 && (next.is('[') || (next.is('.') && previous.is('.')))) return true;
    if (depth == 0 && next.isWord() && !previous.is('@') && !previous.is('.')) break;
    previous = next;
  }
  return false;
}

bool TokenReader::isAtNextDeclarator() const {
  // Variables without a value look like type arguments until the list ends. No constant is lost by passing them.
  Lexer ahead = lexer_;
  if (!ahead.next().isWord()) return false;
  const Token afterName = ahead.next();
  return afterName.is('=') || afterName.is(';');
}

void TokenReader::reportSyntax(std::string message, size_t offset) {
  if (!error_.empty()) return;
  error_ = std::move(message);
  errorOffset_ = offset;
}

void TokenReader::reportUnexpected(std::string_view expected) {
  constexpr size_t longestQuote = 40;
  if (!error_.empty()) return;
  const std::string found =
      token_.isEnd() ? "the end of the file" : fmt::format("'{}'", validUtf8(token_.text.substr(0, longestQuote)));
  reportSyntax(fmt::format("expected {}, but found {}", expected, found), token_.isEnd() ? passed_ : offset());
}

void TokenReader::reportTooDeep() {
  isTooDeep_ = isTooDeep_ || error_.empty();
  reportSyntax("classes are nested deeper than the limit of 200", offset());
}

void TokenReader::finish() {
  const Lexer::Unclosed& unclosed = lexer_.unclosed();
  const bool hidesRest = unclosed.what == "comment" || unclosed.what == "text block";
  if (!unclosed.what.empty() && !isTooDeep_ && (error_.empty() || hidesRest || unclosed.offset <= errorOffset_)) {
    error_ = fmt::format("this {} is never closed", unclosed.what);
    errorOffset_ = unclosed.offset;
  }
  if (error_.empty()) return;
  file_.isIncomplete = true;
  Span span = source_.span(errorOffset_, errorOffset_);
  ++span.endColumn;
  Diagnostic& problem = file_.problems.emplace_back(syntaxProblem(error_, span));
  if (isTooDeep_) problem.code = "limit-exceeded";
}

}  // namespace afv::java
