// Reads and evaluates `groups` and `excludedGroups` in their three languages: those of Surefire's GroupMatcherParser,
// of TestNG's XmlMethodSelector, and of the JUnit Platform's TagExpression.

#include "build/maven/patterns/group_expression.hpp"

#include <algorithm>
#include <cctype>

#include "build/maven/surefire_versions.hpp"
#include "build/repository/machine.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

using ExpressionKind = GroupExpression::Kind;

/// Keeps the depth of recursion in bounds.
constexpr size_t mostExpressionWords = 1000;

GroupExpression combined(ExpressionKind kind, GroupExpression first, std::optional<GroupExpression> second = {}) {
  GroupExpression whole{.kind = kind};
  whole.operands.push_back(std::move(first));
  if (second) whole.operands.push_back(std::move(*second));
  return whole;
}

/// The words of an expression, and the place of a reader among them.
class ExpressionWords {
 public:
  /// A word is a run of letters that `isInName` accepts, or one other letter.
  ExpressionWords(std::string_view text, const auto& isInName) {
    for (text = trim(text); !text.empty(); text = trim(text.substr(words_.back().size()))) {
      const auto length = static_cast<size_t>(std::ranges::find_if_not(text, isInName) - text.begin());
      words_.push_back(text.substr(0, std::max<size_t>(length, 1)));
    }
    hasFailed = words_.size() > mostExpressionWords;
  }

  std::string_view peek(size_t ahead = 0) const {
    return !hasFailed && at_ + ahead < words_.size() ? words_[at_ + ahead] : "";
  }
  void skip(size_t count = 1) { at_ += count; }
  bool take(std::string_view word) {
    const bool isNext = peek() == word;
    if (isNext) skip();
    return isNext;
  }

  bool hasFailed = false;

 private:
  std::vector<std::string_view> words_;
  size_t at_ = 0;
};

/// Its operators have no precedence: each takes all that follows it. It stops, without complaint, where it cannot go
/// on.
class SurefireGroupsReader {
 public:
  SurefireGroupsReader(std::string_view text, bool hasRegexes, ExpressionKind nameKind)
      : hasRegexes_(hasRegexes), nameKind_(nameKind), words_(text, [this](char letter) { return isInName(letter); }) {}

  GroupExpression read() {
    GroupExpression whole = readExpression();
    for (size_t ahead = 0; !words_.peek(ahead).empty(); ++ahead)
      if (const char first = words_.peek(ahead)[0]; !isInName(first) && !contains("(),!&|", {&first, 1})) return {};
    return words_.hasFailed ? GroupExpression() : whole;
  }

 private:
  bool isInName(char letter) const {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           contains(hasRegexes_ ? "-_$#.*\\" : "-_$#.", {&letter, 1});
  }

  bool isName(std::string_view word) const {
    return !word.empty() && isInName(word[0]) && word != "NOT" && inSmallLetters(word) != "and" &&
           inSmallLetters(word) != "or";
  }

  GroupExpression readExpression() {
    const bool isNegated = words_.take("!") || words_.take("NOT");
    const bool isEnclosed = words_.take("(");
    GroupExpression first = isEnclosed ? withOperator(readExpression()) : readName();
    if (isEnclosed && !words_.take(")")) words_.hasFailed = true;
    if (isNegated) first = combined(ExpressionKind::Not, std::move(first));
    // No operator may follow a closing bracket, except within other brackets.
    return isEnclosed ? first : withOperator(std::move(first));
  }

  GroupExpression withOperator(GroupExpression left) {
    const std::string word = inSmallLetters(words_.peek());
    const bool isDoubled = (word == "&" || word == "|") && words_.peek(1) == word;
    if (!isDoubled && word != "and" && word != "or" && word != ",") {
      if (word == "&" || word == "|") words_.hasFailed = true;
      return left;
    }
    const size_t length = isDoubled ? 2 : 1;
    const std::string_view next = words_.peek(length);
    if (!isName(next) && next != "(" && next != "!" && next != "NOT") return left;
    words_.skip(length);
    return combined(word == "and" || word == "&" ? ExpressionKind::All : ExpressionKind::Any, std::move(left),
                    readExpression());
  }

  GroupExpression readName() {
    const std::string_view word = words_.peek();
    if (!isName(word)) words_.hasFailed = true;
    words_.skip();
    GroupExpression name{.kind = nameKind_,
                         .name = std::string(word.substr(0, word.size() - (word.ends_with(".class") ? 6 : 0)))};
    if (hasRegexes_ && word.find_first_of(".*\\$") != std::string_view::npos) name.regex.emplace(word);
    if (name.regex && name.regex->isInvalid()) name.regex.reset();
    return name;
  }

  bool hasRegexes_;
  ExpressionKind nameKind_;
  ExpressionWords words_;
};

/// `!` binds more tightly than `&`, and that than `|`.
class TagReader {
 public:
  explicit TagReader(std::string_view text) : words_(text, isInTag) {}

  GroupExpression read() {
    GroupExpression whole = readAny();
    return words_.hasFailed || !words_.peek().empty() ? GroupExpression() : whole;
  }

 private:
  static bool isInTag(char letter) { return !contains("()&|! \t\r\n\f", {&letter, 1}); }

  GroupExpression readAny() {
    GroupExpression left = readAll();
    return words_.take("|") ? combined(ExpressionKind::Any, std::move(left), readAny()) : left;
  }

  GroupExpression readAll() {
    GroupExpression left = readOperand();
    return words_.take("&") ? combined(ExpressionKind::All, std::move(left), readAll()) : left;
  }

  GroupExpression readOperand() {
    if (words_.take("!")) return combined(ExpressionKind::Not, readOperand());
    if (words_.take("(")) {
      GroupExpression inner = readAny();
      if (!words_.take(")")) words_.hasFailed = true;
      return inner;
    }
    const std::string word(words_.peek());
    if (word.empty() || !isInTag(word[0])) words_.hasFailed = true;
    words_.skip();
    const std::string function = inSmallLetters(word);
    if ((function != "any" && function != "none") || words_.peek() != "(" || words_.peek(1) != ")")
      return {.kind = ExpressionKind::Name, .name = word};
    words_.skip(2);
    // Every tag ends with nothing.
    const GroupExpression anyTag{.kind = ExpressionKind::Ending};
    return function == "any" ? anyTag : combined(ExpressionKind::Not, anyTag);
  }

  ExpressionWords words_;
};

}  // namespace

Picked GroupExpression::takes(std::span<const std::string_view> groups,
                              std::span<const std::string_view> supertypes) const {
  if (kind == Kind::Unknown) return Picked::Unknown;
  if (kind == Kind::Not) return opposite(operands.front().takes(groups, supertypes));
  Picked answer = pickedIf(kind == Kind::All);
  for (const GroupExpression& operand : operands) {
    const Picked part = operand.takes(groups, supertypes);
    answer = kind == Kind::All ? std::min(answer, part) : std::max(answer, part);
  }
  if (kind == Kind::All || kind == Kind::Any) return answer;
  if (std::ranges::count(supertypes, name) > 0) return Picked::Yes;
  for (const std::string_view group : groups) {
    if (kind == Kind::Ending ? group.ends_with(name) : !name.empty() && group == name) return Picked::Yes;
    if (regex) answer = std::max(answer, regex->matches(group));
  }
  return answer;
}

GroupExpression readSurefireGroups(std::string_view text, std::string_view surefireVersion) {
  const ExpressionKind nameKind =
      isSurefireFrom(surefireVersion, "2.20") ? ExpressionKind::Name : ExpressionKind::Ending;
  return SurefireGroupsReader(text, isSurefireFrom(surefireVersion, "2.17"), nameKind).read();
}

GroupExpression readSurefireCategories(std::string_view text) {
  return SurefireGroupsReader(text, false, ExpressionKind::Ending).read();
}

GroupExpression readTestNgGroups(const std::vector<std::string>& items) {
  GroupExpression any{.kind = ExpressionKind::Any};
  for (const std::string& item : items) {
    GroupExpression& group = any.operands.emplace_back(GroupExpression{.kind = ExpressionKind::Name});
    // TestNG takes `$` for a letter.
    std::string pattern;
    for (const char letter : item) pattern += letter == '$' && !contains(item, "\\$") ? "\\$" : std::string(1, letter);
    if (item.find_first_of(R"(.*+?[](){}|\^)") == std::string::npos)
      group.name = item;
    else
      group.regex.emplace(pattern);
  }
  return any;
}

GroupExpression readTagExpressions(const std::vector<std::string>& items) {
  GroupExpression any{.kind = ExpressionKind::Any};
  for (const std::string& item : items) any.operands.push_back(TagReader(item).read());
  return any;
}

}  // namespace afv::build
