// Takes the names of rows apart.

#include "results/parse/row_names.hpp"

#include <algorithm>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

bool isIdentifierByte(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
         letter == '_' || letter == '$' || static_cast<unsigned char>(letter) >= 0x80;
}

}  // namespace

std::string_view leadingMethodName(std::string_view name) {
  const auto length = static_cast<size_t>(std::ranges::find_if_not(name, isIdentifierByte) - name.begin());
  const bool endsWell = length == name.size() || name[length] == '[' || name[length] == '(' || name[length] == '{';
  return length > 0 && endsWell && (name[0] < '0' || name[0] > '9') ? name.substr(0, length) : std::string_view();
}

std::string_view scenarioOf(std::string_view name) {
  const size_t quote = name.find('"');
  if (quote == std::string_view::npos || leadingMethodName(name) != scenarioMethod) return {};
  name.remove_prefix(quote + 1);
  return name.substr(0, std::min(name.find("\", \""), name.rfind('"')));
}

std::string_view withoutArguments(std::string_view name) {
  // Jupiter's default is the index, and then the arguments.
  const size_t afterIndex = name.starts_with('[') ? name.find_first_not_of("0123456789", 1) : name.size();
  if (afterIndex < name.size() && name[afterIndex] == ']') return name.substr(0, afterIndex + 1);
  // Brackets after a space are part of a sentence, as in the name of a Kotlin method or of a scenario.
  size_t open = name.find_first_of("[({");
  while (open > 0 && open < name.size() && name[open] != '[' && name[open - 1] == ' ')
    open = name.find_first_of("[({", open + 1);
  return open == 0 ? "a row" : trim(name.substr(0, open));
}

std::string_view classOfFileName(std::string_view path) {
  constexpr std::string_view prefix = "TEST-";
  std::string_view name = stemOf(path);
  if (!name.starts_with(prefix)) return {};
  name.remove_prefix(prefix.size());
  return name.substr(0, name.find('-'));
}

std::string_view withoutClassIndex(std::string_view className) {
  while (className.ends_with(']')) {
    const size_t open = className.find_last_not_of("0123456789", className.size() - 2);
    if (open == 0 || open == std::string_view::npos || className[open] != '[') break;
    className = className.substr(0, open);
  }
  return className;
}

}  // namespace afv::results
