// Searches the tokens of a Java file, for what the declarations do not tell.
#include "features/rename/java_search.hpp"

#include "support/text.hpp"

namespace afv::features {

std::vector<java::Token> tokensOf(std::string_view text, Searched searched) {
  std::vector<java::Token> tokens;
  java::Lexer lexer(text);
  for (java::Token token = lexer.next(); !token.isEnd(); token = lexer.next()) {
    if (token.is("import")) {
      while (!token.isEnd() && !token.is(';')) token = lexer.next();
    } else if (token.is('@') && searched == Searched::Code) {
      token = lexer.next();
      lexer.extendOverDots(token);
      for (int depth = 0; !token.isEnd() && (depth > 0 || lexer.peek().is('('));) {
        token = lexer.next();
        depth += static_cast<int>(token.is('(')) - static_cast<int>(token.is(')'));
      }
    } else {
      tokens.push_back(token);
    }
  }
  return tokens;
}

std::vector<size_t> findUses(std::string_view text, const TextConstant& constant, Searched searched) {
  std::vector<size_t> offsets;
  const std::string_view owner = std::string_view(constant.owner).substr(constant.owner.find_last_of(".$") + 1);
  if (!contains(text, constant.name) || !contains(text, owner)) return offsets;
  const std::vector<java::Token> tokens = tokensOf(text, searched);
  for (size_t at = 2; at + 1 < tokens.size(); ++at) {
    const bool isOfOtherClass = tokens[at - 1].is('.') && !tokens[at - 2].is(owner);
    // A constant that is just another name for it is followed by the rename, and so is its own declaration.
    const bool isAlias =
        at >= 5 && tokens[at + 1].is(';') && tokens[at - (tokens[at - 1].is('.') ? 5 : 3)].is("String");
    if (tokens[at].is(constant.name) && !tokens[at + 1].is('=') && !isOfOtherClass && !isAlias)
      offsets.push_back(static_cast<size_t>(tokens[at].text.data() - text.data()));
  }
  return offsets;
}

}  // namespace afv::features
