// Tells what a body does with one field, from the tokens around each place that names it.

#include "lang/java/accesses/field_accesses.hpp"

#include <algorithm>
#include <utility>

#include "lang/java/accesses/guards.hpp"
#include "lang/java/accesses/local_variables.hpp"
#include "lang/java/assignments.hpp"

namespace afv::java {
namespace {

bool isAfterColons(const BodyTokens& tokens, size_t index) {
  return tokens[index - 1].is(':') && tokens[index - 2].is(':');
}

bool isCalled(const BodyTokens& tokens, size_t word) { return tokens[word + 1].is('(') || isAfterColons(tokens, word); }

class AccessFinder {
 public:
  explicit AccessFinder(const BodyTokens& tokens) : tokens_(tokens) {}

  std::vector<Access> find(std::string_view field, std::span<const std::string_view> methods) {
    const TokenRange body = tokens_.body();
    size_t hiddenUntil = std::ranges::count(tokens_.parameterNames(), field) > 0 ? body.end : 0;
    for (size_t index = body.begin; index < body.end && placesLeft_ > 0; ++index) {
      const Token token = tokens_[index];
      if (!token.isWord()) continue;
      if (token.is("return") && !firstReturnEnd_) firstReturnEnd_ = tokens_.expressionAt(index).end;
      if (isCalled(tokens_, index)) {
        if (std::ranges::binary_search(methods, token.text)) addCall(index);
      } else if (token.is(field)) {
        --placesLeft_;
        const bool isBare = !isAfterDot(index);
        if (isBare) hiddenUntil = std::max(hiddenUntil, endOfVariableDeclaredAt(tokens_, index).value_or(0));
        if (!isBare || index >= hiddenUntil) addUse(index);
      }
    }
    std::ranges::stable_sort(found_, {}, &std::pair<size_t, Access>::first);
    std::vector<Access> accesses;
    accesses.reserve(found_.size());
    for (const auto& [takesEffectAt, access] : found_) accesses.push_back(access);
    return accesses;
  }

 private:
  bool isAfterDot(size_t index) const { return tokens_[index - 1].is('.') && !tokens_[index - 2].is('.'); }
  bool isStepAt(size_t index) const {
    return (tokens_[index].is('+') || tokens_[index].is('-')) && tokens_[index + 1].text == tokens_[index].text;
  }

  /// As `count++`, `--count` or `count += 2`.
  bool isUpdate(TokenRange name) const {
    const Token after = tokens_[name.end];
    const bool isOperator = after.kind == Token::Kind::Symbol && after.text.find_first_of("+-*/%&|^") == 0;
    return isStepAt(name.end) || isStepAt(name.begin - 2) || (isOperator && tokens_[name.end + 1].is('='));
  }

  /// Nothing if the name is a member of something that is no class of the test.
  std::optional<Access> accessAt(size_t index) const {
    Access access{.name = tokens_[index].text};
    if (!isAfterDot(index) && !isAfterColons(tokens_, index)) return access;
    const size_t qualifier = index - (isAfterDot(index) ? 2 : 3);
    const bool isOwnObject =
        (tokens_[qualifier].is("this") || tokens_[qualifier].is("super")) && !isAfterDot(qualifier);
    if (!tokens_[qualifier].isWord() || (isOwnObject && isInInnerClass(tokens_, index))) return {};
    access.qualifier = tokens_[qualifier].text;
    return access;
  }

  void addCall(size_t index) {
    --placesLeft_;
    std::optional<Access> access = accessAt(index);
    if (!access || tokens_[index - 1].is("new") || endOfVariableDeclaredAt(tokens_, index)) return;
    access->kind = Access::Kind::Call;
    const bool isReference = !tokens_[index + 1].is('(');
    access->mayComeLater = isReference;
    if (!isReference) access->argumentCount = tokens_.itemsOf(index + 1).size();
    add(*access, index, isReference ? index : tokens_.closerOf(index + 1));
  }

  void addUse(size_t index) {
    std::optional<Access> access = accessAt(index);
    TokenRange name{index, index + 1};
    while (isAfterDot(name.begin) && tokens_[name.begin - 2].isWord()) name.begin -= 2;
    if (!access || isUpdate(name)) return;
    if (tokens_[index + 1].is('=') && !tokens_[index + 2].is('=')) {
      const TokenRange value = tokens_.expressionAt(index + 2);
      const bool isReset = value.end == value.begin + 1 && isDefaultValue(tokens_[value.begin]);
      access->kind = isReset ? Access::Kind::Reset : Access::Kind::Assignment;
      add(*access, index, value.end);
      return;
    }
    if (isGuard(tokens_, name)) access->kind = Access::Kind::Guard;
    add(*access, index, index);
  }

  void add(Access access, size_t index, size_t takesEffectAt) {
    access.isConditional = firstReturnEnd_ && index > *firstReturnEnd_;
    access.mayComeLater = access.mayComeLater || isInInnerClass(tokens_, index);
    for (; index >= tokens_.body().begin; index = tokens_.openerAround(index)) noteWhatLeadsTo(index, access);
    found_.emplace_back(takesEffectAt, access);
  }

  /// Looks back from a token or bracket to the start of its statement or argument.
  void noteWhatLeadsTo(size_t index, Access& access) const {
    constexpr size_t furthestLook = 100;
    const size_t open = tokens_.openerAround(index);
    // The condition of an `if` is itself not conditional.
    size_t at = tokens_[index].is('(') && tokens_[index - 1].isWord() ? index - 2 : index - 1;
    for (size_t step = 0; at > open && step < furthestLook; --at, ++step) {
      const Token token = tokens_[at];
      if (token.is(';') || token.is(',') || token.is('}')) return;
      if (token.is(')')) at = tokens_.openerAround(at);
      if (token.is("if") || token.is("else") || token.is("switch") || token.is("catch") || token.is('?') ||
          token.is('&') || token.is('|'))
        access.isConditional = true;
      if (token.is("for") || token.is("while") || token.is("do") || tokens_.isArrowAt(at)) access.mayComeLater = true;
    }
  }

  const BodyTokens& tokens_;
  size_t placesLeft_ = 1000;  ///< Each can cost a pass over the body, so this bounds the work on generated code.
  std::optional<size_t> firstReturnEnd_;
  std::vector<std::pair<size_t, Access>> found_;
};

}  // namespace

std::vector<Access> accessesOf(const BodyTokens& tokens, std::string_view field,
                               std::span<const std::string_view> methods) {
  return AccessFinder(tokens).find(field, methods);
}

std::vector<std::string_view> calledNamesOf(const BodyTokens& tokens) {
  constexpr size_t usualCalls = 32;
  std::vector<std::string_view> names;
  names.reserve(usualCalls);
  for (size_t index = tokens.body().begin; index < tokens.body().end; ++index)
    if (tokens[index].isWord() && isCalled(tokens, index)) names.push_back(tokens[index].text);
  return names;
}

}  // namespace afv::java
