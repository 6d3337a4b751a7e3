// Imitates the names that Jupiter's `DisplayNameGenerator` and `RepeatedTestDisplayNameFormatter` give, and those of
// parameterized tests.

#include "frameworks/junit/row_names.hpp"

#include <algorithm>
#include <vector>

#include "frameworks/junit/annotations.hpp"
#include "support/text.hpp"

namespace afv::junit {
namespace {

// What stands in a pattern for a placeholder whose value only a run knows.
constexpr char anyText = '\1';
constexpr char anyNumber = '\2';

std::string fillPlaceholder(std::string_view placeholder, const MethodDecl& method, const Annotation& annotation) {
  if (placeholder == "displayName") return shownNameOf(method);
  if (placeholder == "index" || placeholder == "currentRepetition") return {anyNumber};
  if (placeholder != "totalRepetitions") return {anyText};
  const Value* total = valueOf(&annotation);
  return total && total->kind == Value::Kind::Number ? std::to_string(total->number) : std::string{anyNumber};
}

/// The number of characters at the start of `text` that one element of a pattern takes; 0 if it does not fit.
size_t takenBy(char element, std::string_view text) {
  if (element == anyNumber) return std::min(text.find_first_not_of("0123456789"), text.size());
  return element == text.front() ? 1 : 0;
}

}  // namespace

std::string shownNameOf(const MethodDecl& method) {
  if (const std::string_view written = displayNameOf(method.annotations); !written.empty()) return std::string(written);
  std::vector<std::string> types;
  for (const Parameter& parameter : method.parameters) {
    std::string& type = types.emplace_back(simpleNameOf(parameter.type.name));
    for (int dimension = 0; dimension < parameter.type.dimensions; ++dimension) type += "[]";
  }
  return method.name + '(' + join(types, ", ") + ')';
}

std::optional<RowPattern> RowPattern::of(const MethodDecl& method) {
  const Annotation* repeated = findComposed(method.annotations, jupiter::repeatedTest);
  const Annotation* annotation = repeated ? repeated : findComposed(method.annotations, jupiter::parameterizedTest);
  if (!annotation) return std::nullopt;
  std::string_view text = repeated ? "repetition {currentRepetition} of {totalRepetitions}" : "[{index}]{arguments}";
  if (const Value* name = valueOf(annotation, "name")) text = name->kind == Value::Kind::String ? textOf(name) : "{?}";

  RowPattern row;
  // Only a parameterized test's name goes through MessageFormat, where ' quotes and '' is an apostrophe.
  bool isQuoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const size_t close = text[at] == '{' && !isQuoted ? text.find('}', at) : std::string_view::npos;
    if (close != std::string_view::npos) {
      row.pattern_ += fillPlaceholder(text.substr(at + 1, close - at - 1), method, *annotation);
      at = close;
    } else if (repeated || text[at] != '\'') {
      row.pattern_ += text[at];
    } else if (text.substr(at).starts_with("''")) {
      row.pattern_ += text[at++];
    } else {
      isQuoted = !isQuoted;
    }
  }
  return row;
}

/// As a glob is matched: after a mismatch, the last `anyText` takes one more character.
bool RowPattern::matches(std::string_view rowName) const {
  size_t at = 0;
  std::optional<size_t> afterAnyText;
  size_t retryFrom = 0;
  for (size_t index = 0; index < rowName.size();) {
    const bool hasElement = at < pattern_.size();
    if (hasElement && pattern_[at] == anyText) {
      afterAnyText = ++at;
      retryFrom = index;
    } else if (const size_t length = hasElement ? takenBy(pattern_[at], rowName.substr(index)) : 0) {
      ++at;
      index += length;
    } else if (afterAnyText) {
      at = *afterAnyText;
      index = ++retryFrom;
    } else {
      return false;
    }
  }
  return pattern_.find_first_not_of(anyText, at) == std::string::npos;
}

bool RowPattern::matchesFirstRow(std::string_view rowName) const {
  const size_t number = pattern_.find(anyNumber);
  if (number == std::string::npos) return false;
  RowPattern first = *this;
  first.pattern_[number] = '1';
  return first.matches(rowName);
}

bool namesOwnRows(const MethodDecl& method) {
  return !method.returnsVoid || (findComposed(method.annotations, jupiter::testTemplate) && !RowPattern::of(method));
}

std::string_view shownNameOf(const ClassDecl& type) {
  const std::string_view shown = displayNameOf(type.annotations);
  return shown.empty() ? simpleNameOf(type.name) : shown;
}

bool isShownAs(const ClassDecl& type, std::string_view name) {
  if (const std::string_view shown = displayNameOf(type.annotations); !shown.empty()) return shown == name;
  std::string withUnderscores(name);
  std::ranges::replace(withUnderscores, ' ', '_');
  return simpleNameOf(type.name) == withUnderscores;
}

bool mayNumberRows(const ClassDecl& type) {
  return findAnnotation(type.annotations, junit4::runWith) || (type.superclass && mayNumberRows(*type.superclass));
}

}  // namespace afv::junit
