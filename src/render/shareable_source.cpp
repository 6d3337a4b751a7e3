// Takes out of quoted Java what tends to hold passwords: comments and test data.

#include "render/shareable_source.hpp"

#include <algorithm>
#include <array>

#include "model/declarations.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// The length of the comment or literal that the text starts with, or else 1. One that does not end takes all.
size_t lengthOfPiece(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (text.front() != '"' && text.front() != '\'') return 1;
  const std::string_view quote = text.substr(0, text.starts_with(R"(""")") ? 3 : 1);
  for (size_t at = quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1)
    if (text.substr(at).starts_with(quote)) return at + quote.size();
  return text.size();
}

bool endsWithDataAnnotation(std::string_view text) {
  constexpr auto names = std::to_array<std::string_view>({"Optional", "ValueSource", "CsvSource"});
  const size_t at = text.rfind('@');
  return at != std::string_view::npos && std::ranges::count(names, withoutPackage(trim(text.substr(at + 1)))) > 0;
}

void endLineOf(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

}  // namespace

std::string shareableSource(std::string_view source) {
  std::string shareable;
  size_t hiddenDepth = 0;  // Of the brackets that are open within a hidden value.
  while (!source.empty()) {
    const std::string_view piece = source.substr(0, lengthOfPiece(source));
    source.remove_prefix(piece.size());
    if (hiddenDepth > 0 && piece == "(") ++hiddenDepth;
    if (hiddenDepth > 0 && piece == ")") --hiddenDepth;
    if (hiddenDepth > 0 || piece.starts_with("//") || piece.starts_with("/*") || piece == "\n") {
      for (auto lines = std::ranges::count(piece, '\n'); lines > 0; --lines) endLineOf(shareable);
    } else if (piece == "(" && endsWithDataAnnotation(shareable)) {
      shareable += "(…";
      hiddenDepth = 1;
    } else {
      shareable += piece;
    }
  }
  return shareable.erase(shareable.find_last_not_of(' ') + 1);
}

}  // namespace afv::render
