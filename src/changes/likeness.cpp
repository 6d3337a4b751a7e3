// Measures how alike the bodies of two classes or methods are, which is the evidence for a rename.

#include "changes/likeness.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "lang/java/lexer.hpp"
#include "support/text.hpp"

namespace afv::changes {
namespace {

/// A test often logs its own name. A call of that name, as `page.login()` in `login`, is what the test does.
size_t hashWithout(const java::Token& token, std::string_view name) {
  const size_t at = token.kind == java::Token::Kind::String ? token.text.find(name) : std::string_view::npos;
  if (at == std::string_view::npos) return std::hash<std::string_view>()(token.text);
  return std::hash<std::string>()(std::string(token.text).erase(at, name.size()));
}

std::vector<size_t> sortedPairsOf(std::vector<size_t> hashes) {
  constexpr size_t mixer = 1'000'003;
  for (size_t index = hashes.size(); index-- > 1;) hashes[index] += hashes[index - 1] * mixer;
  std::ranges::sort(hashes);
  return hashes;
}

/// The lexer stands at the name.
Body readBody(java::Lexer lexer) {
  const std::string_view name = lexer.next().text;
  // An annotation of a parameter may hold braces too.
  int parentheses = 0;
  for (java::Token token = lexer.next(); !token.is('{') || parentheses > 0; token = lexer.next()) {
    if (token.isEnd() || token.is(';')) return {};
    parentheses += static_cast<int>(token.is('(')) - static_cast<int>(token.is(')'));
  }
  std::vector<size_t> hashes;
  std::vector<size_t> hashesWithoutName;
  int depth = 1;
  for (java::Token token = lexer.next(); !token.isEnd(); token = lexer.next()) {
    depth += static_cast<int>(token.is('{')) - static_cast<int>(token.is('}'));
    if (depth == 0) break;
    hashes.push_back(std::hash<std::string_view>()(token.text));
    hashesWithoutName.push_back(hashWithout(token, name));
  }
  return {sortedPairsOf(std::move(hashes)), sortedPairsOf(std::move(hashesWithoutName))};
}

}  // namespace

double likenessOf(const Body& one, const Body& other) {
  if (one.pairs.empty() || other.pairs.empty()) return 0;
  if (one.pairsWithoutName == other.pairsWithoutName) return 1;
  std::vector<size_t> shared;
  std::ranges::set_intersection(one.pairs, other.pairs, std::back_inserter(shared));
  return 2.0 * static_cast<double>(shared.size()) / static_cast<double>(one.pairs.size() + other.pairs.size());
}

const Body& Bodies::blockAfter(const Location& name) {
  const auto [knownFile, isNewFile] = files_.try_emplace(name.file);
  File& file = knownFile->second;
  if (isNewFile && !name.file.empty()) {
    file.text = read_(name.file).text;
    file.lines = splitLines(withoutByteOrderMark(file.text));
  }
  const auto [known, isNew] = file.bodies.try_emplace(name.span);
  if (isNew && name.span.line > 0 && name.span.line <= file.lines.size()) {
    const std::string_view line = file.lines[name.span.line - 1];
    const auto lineStart = static_cast<size_t>(line.data() - file.text.data());
    known->second = readBody(java::Lexer(file.text, lineStart + bytesOfUtf16Units(line, name.span.column - 1)));
  }
  return known->second;
}

}  // namespace afv::changes
