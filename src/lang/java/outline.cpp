// Searches a Java file, without parsing it, for its package, for a framework's name, and for the names that it may
// inherit from or be annotated with.

#include "lang/java/outline.hpp"

#include <algorithm>
#include <string>

#include "lang/java/byte_search.hpp"
#include "lang/java/lexer.hpp"
#include "lang/java/parser.hpp"
#include "support/containers.hpp"

namespace afv::java {
namespace {

using resolve::Outline;

std::string packageOf(SourceText& source, Lexer lexer) {
  const Token first = lexer.next();
  if (first.is('@')) return std::string(parse(source).package);
  std::string package;
  if (!first.is("package")) return package;
  for (Token part = lexer.next(); part.isWord(); part = lexer.next()) {
    lexer.extendOverDots(part);
    package += part.text;
    if (!lexer.next().is('.')) break;
    package += '.';
  }
  return package;
}

void mention(Outline& outline, std::string_view name) { outline.mentions.push_back(resolve::hashOfName(name)); }

/// The keyword may stand in a comment or a string: a name too many only costs a parse.
void noteSupertypes(Outline& outline, std::string_view afterKeyword) {
  constexpr size_t longestList = 2000;
  Lexer lexer(afterKeyword.substr(0, longestList));
  bool followsWord = false;
  for (Token token = lexer.next(); !token.is("extends") && !token.is("implements"); token = lexer.next()) {
    if (token.is('@') || (token.isEnd() && afterKeyword.size() > longestList)) outline.isMarked = true;
    const bool belongs =
        token.isWord() ? !followsWord
                       : !token.isEnd() && std::string_view(".,<>?[]").find(token.text[0]) != std::string_view::npos;
    if (!belongs) return;
    if (token.isWord()) mention(outline, token.text);
    followsWord = token.isWord();
  }
}

void noteAnnotation(Outline& outline, std::string_view afterSign) {
  const auto isInName = [](char letter) { return isWordLetter(letter) || letter == '.'; };
  const std::string_view name(afterSign.begin(), std::ranges::find_if_not(afterSign, isInName));
  const std::string_view simpleName = name.substr(name.rfind('.') + 1);
  if (name == "Override" || name == "Deprecated" || name == "SuppressWarnings") return;
  // Leaves out Javadoc's tags.
  if (!simpleName.empty() && (simpleName[0] < 'a' || simpleName[0] > 'z')) mention(outline, simpleName);
}

void noteMentions(Outline& outline, std::string_view text) {
  const auto mayMention = [](ByteWindow at) {
    return at.has('@') | (at.has('x', 1) & at.has('d', 5)) | (at.has('p', 2) & at.has('m', 5));
  };
  for (size_t at = findPosition(text, 0, mayMention); at < text.size(); at = findPosition(text, at + 1, mayMention)) {
    const std::string_view rest = text.substr(at);
    if (rest[0] == '@') noteAnnotation(outline, rest.substr(1));
    for (const std::string_view keyword : {std::string_view("extends"), std::string_view("implements")})
      if (rest.starts_with(keyword)) noteSupertypes(outline, rest.substr(keyword.size()));
  }
  sortWithoutRepeats(outline.mentions);
}

}  // namespace

resolve::Outline outlineOf(SourceText& source, std::span<const std::string_view> markers) {
  // The licence notice at the top is often half of a file.
  Lexer lexer(source.text());
  const std::string_view code = source.text().substr(lexer.offsetOf(lexer.next()));
  Outline outline{.package = packageOf(source, Lexer(code))};
  outline.isMarked =
      std::ranges::any_of(markers, [&](std::string_view word) { return findWord(code, word) < code.size(); });
  if (!outline.isMarked) noteMentions(outline, code);
  return outline;
}

std::vector<resolve::NameHash> possibleTypesIn(std::string_view text) {
  std::vector<resolve::NameHash> names;
  for (const std::string_view keyword : {"class", "interface", "enum", "record"}) {
    for (size_t at = findWord(text, keyword); at < text.size(); at = findWord(text, keyword, at + 1)) {
      const size_t end = at + keyword.size();
      if (end == text.size() || isWordLetter(text[end])) continue;
      // Without a limit, many keywords before one long comment would each pass over it.
      constexpr size_t furthestName = 2000;
      // Only this much is translated, since a generated parser can hold megabytes of escapes.
      const SourceText afterKeyword(text.substr(end, furthestName));
      const Token name = Lexer(afterKeyword.text()).next();
      if (name.isWord()) names.push_back(resolve::hashOfName(name.text));
    }
  }
  return names;
}

}  // namespace afv::java
