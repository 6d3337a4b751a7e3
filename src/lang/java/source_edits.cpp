// Works out where to insert text so that an annotation gains a value, a declaration an annotation, or a file an import.

#include "lang/java/source_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "lang/java/lexer.hpp"
#include "support/text.hpp"

namespace afv::java {
namespace {

/// The parts between the commas of the parenthesis that the lexer has just passed, each with all its tokens.
std::vector<std::vector<Token>> readArguments(Lexer& lexer) {
  std::vector<std::vector<Token>> arguments;
  bool startsArgument = true;
  int depth = 0;
  for (Token token = lexer.next(); !token.isEnd() && (depth > 0 || !token.is(')')); token = lexer.next()) {
    if (startsArgument) arguments.emplace_back();
    depth += static_cast<int>(token.is('(') || token.is('{')) - static_cast<int>(token.is(')') || token.is('}'));
    startsArgument = depth == 0 && token.is(',');
    if (!startsArgument) arguments.back().push_back(token);
  }
  return arguments;
}

std::string listOf(std::span<const std::string_view> strings) { return fmt::format("\"{}\"", join(strings, "\", \"")); }

}  // namespace

std::string attributeText(std::string_view attribute, std::span<const std::string_view> strings) {
  return fmt::format("{} = {}", attribute, strings.size() == 1 ? listOf(strings) : "{" + listOf(strings) + "}");
}

void SourceEdits::addToAttribute(Span name, std::string_view attribute, std::span<const std::string_view> strings) {
  const std::string items = listOf(strings);
  const std::string whole = attributeText(attribute, strings);
  Lexer lexer(source_.text(), source_.offsetOfStart({name.endLine, name.endColumn}));
  const auto endOf = [&](const Token& token) { return lexer.offsetOf(token) + token.text.size(); };
  if (!lexer.peek().is('(')) {
    insert(lexer.offset(), "(" + whole + ")");
    return;
  }
  const Token open = lexer.next();
  const std::vector<std::vector<Token>> arguments = readArguments(lexer);
  if (std::ranges::any_of(arguments, [](const std::vector<Token>& it) { return it.size() < 3; })) {
    hasFailed_ = true;
    return;
  }
  const auto known = std::ranges::find(arguments, attribute, [](const std::vector<Token>& it) { return it[0].text; });
  if (arguments.empty()) {
    insert(endOf(open), whole);
  } else if (known == arguments.end()) {
    insert(endOf(arguments.back().back()), ", " + whole);
  } else if (const Token& first = (*known)[2]; first.is('{')) {
    const Token& last = (*known)[known->size() - 2];
    const std::string_view separator = last.is(',') ? " " : ", ";
    insert(endOf(last), last.is('{') ? items : fmt::format("{}{}", separator, items));
  } else {
    insert(lexer.offsetOf(first), "{");
    insert(endOf(known->back()), ", " + items + "}");
  }
}

void SourceEdits::addAnnotation(Span within, std::string_view annotation) {
  const std::string_view text = source_.text();
  size_t start = source_.offsetOfStart(within);
  while (start > 0 && (isWordLetter(text[start - 1]) || text[start - 1] == ' ' || text[start - 1] == '\t')) --start;
  const bool startsLine = start == 0 || text[start - 1] == '\n' || text[start - 1] == '\r';
  const size_t first = text.find_first_not_of(" \t", start);
  insert(first, startsLine ? fmt::format("{}{}{}", annotation, lineEnd(), text.substr(start, first - start))
                           : fmt::format("{} ", annotation));
}

void SourceEdits::addImport(std::string_view type) {
  const std::string onDemand = fmt::format("{}.*", type.substr(0, type.rfind('.')));
  Lexer lexer(source_.text());
  std::optional<size_t> firstLater;
  size_t end = 0;
  for (Token token = lexer.next(); token.is("package") || token.is("import"); token = lexer.next()) {
    const bool isPlainImport = token.is("import") && !lexer.peek().is("static");
    std::string name;
    for (Token part = lexer.next(); !part.is(';') && !part.isEnd(); part = lexer.next()) name += part.text;
    if (name == type || name == onDemand) return;
    if (isPlainImport && name > type && !firstLater) firstLater = lexer.offsetOf(token);
    end = lexer.offset();
  }
  if (firstLater || end == 0)
    insert(firstLater.value_or(0), fmt::format("import {};{}", type, lineEnd()));
  else
    insert(end, fmt::format("{}import {};", lineEnd(), type));
}

std::vector<SourceEdit> SourceEdits::take() {
  if (hasFailed_) return {};
  std::ranges::stable_sort(edits_, {}, &SourceEdit::span);
  return std::move(edits_);
}

void SourceEdits::insert(size_t offset, std::string text) {
  const Span span = source_.span(offset, offset);
  const auto known = std::ranges::find(edits_, span, &SourceEdit::span);
  if (known == edits_.end())
    edits_.push_back({span, std::move(text)});
  else if (known->text != text)
    known->text += text;
}

std::string_view SourceEdits::lineEnd() const { return contains(source_.text(), "\r\n") ? "\r\n" : "\n"; }

}  // namespace afv::java
