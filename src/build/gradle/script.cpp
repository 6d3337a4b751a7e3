// Splits a Gradle script into statements and their blocks.

#include "build/gradle/script.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"
#include "support/text_source.hpp"

namespace afv::build {
namespace {

class ScriptParser {
 public:
  explicit ScriptParser(std::string_view text) : rest_(text) {}

  std::vector<Statement> parse() {
    std::vector<Statement> statements;
    while (!rest_.empty()) readBlock(statements, 0);
    if (isTooDeep_) statements.clear();
    return statements;
  }

 private:
  void readBlock(std::vector<Statement>& block, size_t depth) {
    if (depth > deepestNesting) {
      isTooDeep_ = true;
      rest_ = {};
    }
    Statement statement;
    size_t openBrackets = 0;
    size_t closedGroups = 0;
    const auto finish = [&] {
      if (!statement.tokens.empty()) block.push_back(std::move(statement));
      statement = {};
      closedGroups = 0;
    };
    for (Token token = next(); !token.is("") && !token.is("}"); token = next()) {
      if (token.is("{")) {
        readBlock(statement.body, depth + 1);
        if (openBrackets == 0) finish();
      } else if (token.is("\n") || token.is("\r") || token.is(";")) {
        if (openBrackets == 0 && (token.is(";") || !continues(statement, closedGroups))) finish();
      } else {
        if (token.is("(") || token.is("[")) ++openBrackets;
        if ((token.is(")") || token.is("]")) && openBrackets > 0) {
          --openBrackets;
          closedGroups += static_cast<size_t>(openBrackets == 0);
        }
        statement.tokens.push_back(token);
      }
    }
    finish();
  }

  /// Whether the statement goes on after a line's end.
  bool continues(const Statement& statement, size_t closedGroups) {
    if (statement.tokens.empty()) return false;
    const Token& last = statement.tokens.back();
    if (last.kind == Token::Kind::Symbol && contains(",=+.?:", last.text)) return true;
    if (last.is("else") || (statement.isConditional() && last.is(")") && closedGroups == 1)) return true;
    skip(rest_.find_first_not_of(" \t\r\n"));
    return !rest_.empty() && contains(".{?:", rest_.substr(0, 1));
  }

  /// Its text is empty at the end.
  Token next() {
    skipBlanks();
    if (rest_.starts_with('"') || rest_.starts_with('\'')) return {Token::Kind::String, readString()};
    const auto isInWord = [](unsigned char letter) {
      return letter >= 0x80 || (letter >= '0' && letter <= '9') ||
             ((letter | 0x20U) >= 'a' && (letter | 0x20U) <= 'z') || letter == '_';
    };
    const auto length = static_cast<size_t>(std::ranges::find_if_not(rest_, isInWord) - rest_.begin());
    return length > 0 ? Token{Token::Kind::Word, skip(length)} : Token{Token::Kind::Symbol, skip(1)};
  }

  void skipBlanks() {
    while (true) {
      skip(rest_.find_first_not_of(" \t"));
      if (rest_.starts_with("//")) skip(rest_.find_first_of("\r\n"));
      if (!rest_.starts_with("/*")) return;
      skip(rest_.find("*/", 2));
      skip(2);
    }
  }

  std::string_view readString() {
    const std::string_view quote = skip(rest_.starts_with(R"(""")") || rest_.starts_with("'''") ? 3 : 1);
    size_t length = 0;
    bool isInTemplate = false;
    for (; length < rest_.size(); ++length) {
      const std::string_view here = rest_.substr(length);
      if (quote.size() == 1 && here[0] == '\n') return skip(length);
      if (!isInTemplate && here.starts_with(quote)) break;
      if (here[0] == '\\') ++length;
      isInTemplate = isInTemplate ? here[0] != '}' : quote[0] == '"' && here.starts_with("${");
    }
    const std::string_view content = skip(length);
    skip(quote.size());
    return content;
  }

  std::string_view skip(size_t length) {
    const std::string_view skipped = rest_.substr(0, length);
    rest_.remove_prefix(skipped.size());
    return skipped;
  }

  std::string_view rest_;
  bool isTooDeep_ = false;
};

}  // namespace

bool Statement::isConditional() const {
  static constexpr std::array starts = {"if", "else", "when", "switch", "for", "while", "catch", "doFirst", "doLast"};
  return std::ranges::any_of(starts, [this](std::string_view word) { return tokens[0].is(word); });
}

std::vector<Statement> parseScript(std::string_view text) { return ScriptParser(withoutByteOrderMark(text)).parse(); }

Tokens after(Tokens tokens, std::string_view code) {
  for (size_t index = 0; index < tokens.size(); ++index)
    if (tokens[index].is(code)) return tokens.subspan(index + 1);
  return {};
}

bool mentions(Tokens tokens, std::string_view code) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.is(code); });
}

std::string_view firstString(Tokens tokens) {
  const auto found = std::ranges::find_if(tokens, &Token::isString);
  return found == tokens.end() ? "" : found->text;
}

}  // namespace afv::build
