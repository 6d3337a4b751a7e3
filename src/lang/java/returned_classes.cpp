// Recognizes the usual ways to return an array of new objects: an array initializer, or a local list or array that
// nothing but `new` fills. Each function returns false for any other code.

#include "lang/java/returned_classes.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include "support/containers.hpp"
#include "support/hash_map.hpp"

namespace afv::java {
namespace {

class ReturnedClassFinder {
 public:
  explicit ReturnedClassFinder(const BodyTokens& tokens) : tokens_(tokens) {}

  std::vector<std::string> find() {
    if (!std::ranges::all_of(tokens_.returns(), [&](TokenRange value) { return addReturned(value); })) return {};
    dropRepeats(classes_);
    return std::move(classes_);
  }

 private:
  /// The start of a `new` expression.
  struct Creation {
    std::string type;  ///< Empty if there is no `new`.
    size_t next = 0;   ///< The token after the type.
  };

  Creation creationAt(size_t index) const {
    if (!tokens_[index].is("new") || !tokens_[index + 1].isWord()) return {};
    std::string type(tokens_[index + 1].text);
    for (index += 2; tokens_[index].is('.') && tokens_[index + 1].isWord(); index += 2)
      type.append(1, '.').append(tokens_[index + 1].text);
    return {std::move(type), tokens_.afterTypeArguments(index)};
  }

  bool endsWithBracket(TokenRange value, size_t open, char bracket) const {
    return tokens_[open].is(bracket) && tokens_.closerOf(open) + 1 == value.end;
  }

  bool isCallOn(size_t use, std::string_view method) const {
    return tokens_[use + 1].is('.') && tokens_[use + 2].is(method) && tokens_[use + 3].is('(');
  }

  bool isAssignment(size_t index) const { return tokens_[index].is('=') && !tokens_[index + 1].is('='); }

  /// Whether the first use of a name declares it, so that it is neither a field nor a parameter.
  bool isLocal(const std::vector<size_t>& uses) const {
    if (uses.empty()) return false;
    const Token type = tokens_[uses.front() - 1];
    const Token next = tokens_[uses.front() + 1];
    const bool isTypeName = type.isWord() && !type.is("return") && !type.is("else") && !type.is("do");
    return (isTypeName || type.is('>') || type.is(']')) && (next.is('=') || next.is(';'));
  }

  bool addReturned(TokenRange value) {
    const bool isVariable = value.end == value.begin + 1;
    if (isVariable || (isCallOn(value.begin, "toArray") && endsWithBracket(value, value.begin + 3, '(')))
      return addContainerVariable(tokens_[value.begin].text);
    return addNewContainer(value);
  }

  /// For a new array, or a new list of the JDK that is empty.
  bool addNewContainer(TokenRange value) {
    const auto [type, next] = creationAt(value.begin);
    if (endsWithBracket(value, next, '(') && (type.ends_with("ArrayList") || type.ends_with("LinkedList")))
      return tokens_[next + 1].is(')') || (tokens_[next + 1].kind == Token::Kind::Number && tokens_[next + 2].is(')'));
    if (!type.empty() && endsWithBracket(value, next, '[')) return true;
    const size_t brace = !type.empty() && tokens_[next].is('[') ? next + 2 : value.begin;
    return endsWithBracket(value, brace, '{') && addObjects(brace);
  }

  bool addContainerVariable(std::string_view name) {
    if (!containers_.insert(name).second) return true;
    const std::vector<size_t> uses = tokens_.usesOf(name);
    return isLocal(uses) && std::ranges::all_of(uses, [&](size_t use) { return addUseOfContainer(use); });
  }

  bool addUseOfContainer(size_t use) {
    if (isAssignment(use + 1)) return addNewContainer(tokens_.expressionAt(use + 2));
    if (isCallOn(use, "add")) return addObjects(use + 3);
    if (tokens_[use + 1].is('[')) {
      const size_t sign = tokens_.closerOf(use + 1) + 1;
      return !isAssignment(sign) || addObject(tokens_.expressionAt(sign + 1));
    }
    const bool isDeclaredOrReturned = tokens_[use + 1].is(';') && !tokens_[use - 1].is('=');
    return isDeclaredOrReturned || isCallOn(use, "toArray") || isCallOn(use, "size") || isCallOn(use, "isEmpty") ||
           (tokens_[use + 1].is('.') && tokens_[use + 2].is("length"));
  }

  bool addObjects(size_t open) {
    return std::ranges::all_of(tokens_.itemsOf(open), [&](TokenRange item) { return addObject(item); });
  }

  /// For a new object, or a local variable that is given only such.
  bool addObject(TokenRange value) {
    if (value.end != value.begin + 1) return addNewObject(value);
    const std::string_view name = tokens_[value.begin].text;
    if (!objects_.insert(name).second) return true;
    const std::vector<size_t> uses = tokens_.usesOf(name);
    return isLocal(uses) && std::ranges::all_of(uses, [&](size_t use) {
             return !isAssignment(use + 1) || addNewObject(tokens_.expressionAt(use + 2));
           });
  }

  bool addNewObject(TokenRange value) {
    auto [type, next] = creationAt(value.begin);
    if (type.empty() || !endsWithBracket(value, next, '(')) return false;
    classes_.push_back(std::move(type));
    return true;
  }

  const BodyTokens& tokens_;
  std::vector<std::string> classes_;
  HashSet<std::string_view> containers_;  ///< The variables that have been looked at.
  HashSet<std::string_view> objects_;
};

}  // namespace

std::vector<std::string> returnedClassesOf(const BodyTokens& tokens) { return ReturnedClassFinder(tokens).find(); }

}  // namespace afv::java
