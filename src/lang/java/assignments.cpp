// Tells an assignment from a declaration by the few bytes before its `=`, so that bodies still need no tokens.

#include "lang/java/assignments.hpp"

namespace afv::java {
namespace {

/// Moves `end` back over the word that ends there.
std::string_view takeWordBefore(std::string_view text, size_t& end) {
  const std::string_view word = wordBefore(text, end);
  end -= word.size();
  return word;
}

/// Moves `end` back over blanks, but not into the line above, which may end in a comment. Returns the letter before it.
char skipBlanksBefore(std::string_view text, size_t& end) {
  while (end > 0 && (text[end - 1] == ' ' || text[end - 1] == '\t')) --end;
  return end > 0 ? text[end - 1] : '\n';
}

}  // namespace

bool isDefaultValue(const Token& token) {
  if (token.kind == Token::Kind::Number) return token.text.find_first_not_of("0.LlFfDd") == std::string_view::npos;
  return token.is("null") || token.is("false");
}

std::optional<AssignmentSyntax> assignmentAt(std::string_view text, size_t equalsSign) {
  size_t at = equalsSign;
  while (at > 0 && static_cast<unsigned char>(text[at - 1]) <= ' ') --at;
  AssignmentSyntax assignment{.name = takeWordBefore(text, at)};
  if (assignment.name.empty() || text.substr(equalsSign).starts_with("==")) return {};
  const char before = skipBlanksBefore(text, at);
  if (before == '.') {
    assignment.qualifier = takeWordBefore(text, --at);
    if (assignment.qualifier.empty()) return {};
  } else if (isWordLetter(before)) {
    if (takeWordBefore(text, at) != "else") return {};
  } else if (before == ']' || before == ',' || (before == '>' && !text.substr(0, at).ends_with("->"))) {
    return {};
  }
  if (Lexer value(text, equalsSign + 1); isDefaultValue(value.next()) && value.next().is(';')) return {};
  return assignment;
}

}  // namespace afv::java
