// Tells a method's own calls on `super` from those of the classes in its body.

#include "lang/java/accesses/super_calls.hpp"

#include <algorithm>
#include <optional>

#include "lang/java/accesses/local_variables.hpp"
#include "support/text.hpp"

namespace afv::java {

void dropSuperCallsOfInnerClasses(std::string_view method, std::vector<std::string_view>& names) {
  constexpr size_t mostTokens = 5000;
  // Few methods need tokens: an inner class has a brace of its own, and a word that declares it.
  const std::string_view start = method.substr(0, method.rfind("super"));
  if (std::ranges::count(start, '{') < 2) return;
  if (!contains(start, "new") && !contains(start, "class") && !contains(start, "record")) return;
  const std::optional<BodyTokens> read = BodyTokens::read(method, mostTokens);
  if (!read) return;
  const BodyTokens& tokens = *read;
  std::vector<std::string_view> own;
  for (size_t index = tokens.body().begin; index < tokens.body().end; ++index) {
    if (!tokens[index].is("super") || !tokens[index + 1].is('.')) continue;
    // `Outer.super.name(` reaches out of an inner class.
    if (tokens[index - 1].is('.') || !isInInnerClass(tokens, index))
      own.push_back(tokens[tokens.afterTypeArguments(index + 2)].text);
  }
  std::erase_if(names, [&](std::string_view name) { return std::ranges::count(own, name) == 0; });
}

}  // namespace afv::java
