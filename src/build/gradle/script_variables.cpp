// Follows the variables of a Gradle script that hold plain text.

#include "build/gradle/script_variables.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "support/text.hpp"

namespace afv::build {
namespace {

constexpr size_t longestScriptValue = 4096;

/// The name in `ext.name`, `extra["name"]`, `property("name")` or `val name: String`; empty if there is more to it.
std::string variableName(Tokens tokens) {
  static constexpr std::array access = {"def",        "val",         "var",   "const", "final",    "String",
                                        "project",    "ext",         "extra", "get",   "property", "findProperty",
                                        "properties", "rootProject", "as",    "set"};
  std::vector<std::string_view> parts;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::Symbol) {
      if (!contains(".()[]:", token.text)) return {};
    } else if (std::ranges::none_of(access, [&](std::string_view word) { return token.is(word); })) {
      parts.push_back(token.text);
    }
  }
  return join(parts, ".");
}

/// What stands between the name and the value of an assignment.
std::string_view separatorOf(Tokens tokens) {
  if (mentions(tokens, "=")) return "=";
  return mentions(tokens, "set") ? "," : "by";
}

}  // namespace

void ScriptVariables::addProperties(std::string_view text) {
  for (const std::string_view line : splitLines(withoutByteOrderMark(text)))
    if (const size_t equals = line.find_first_of("=:"); equals != std::string_view::npos)
      set(std::string(trim(line.substr(0, equals))), std::string(trim(line.substr(equals + 1))));
}

void ScriptVariables::addAssignments(const Statement& statement, bool isConditional) {
  const Tokens tokens = statement.tokens;
  if (statement.isConditional() || tokens[0].is("buildscript") || tokens.back().is("ext") || tokens[0].is("extra"))
    for (const Statement& inner : statement.body) addAssignments(inner, isConditional || statement.isConditional());

  const std::string_view separator = separatorOf(tokens);
  Tokens value = after(tokens, separator);
  if (value.empty()) return;
  Tokens target = tokens.first(tokens.size() - value.size() - 1);
  if (statement.isConditional() && !target.empty()) target = target.last(1);
  const std::string name = variableName(target);
  if (separator == "by") value = after(after(value, "extra"), "(");
  if (name.empty() || value.empty()) return;
  if (separator != "=") value = value.first(value.size() - 1);

  const bool isCertain = !isConditional && !statement.isConditional();
  set(name, isCertain ? evaluate(value) : std::nullopt);
  // A map, as `versions = [testng: '7.5']`.
  if (value.empty() || !value[0].is("[")) return;
  for (size_t at = 1; at + 3 < value.size(); ++at)
    if (value[at + 1].is(":") && (value[at + 3].is(",") || value[at + 3].is("]")))
      set(name + '.' + std::string(value[at].text), isCertain ? evaluate(value.subspan(at + 2, 1)) : std::nullopt);
}

std::optional<std::string> ScriptVariables::resolve(std::string_view written) const {
  constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";
  std::string value;
  for (size_t dollar = written.find('$'); dollar != std::string_view::npos; dollar = written.find('$')) {
    value += written.substr(0, dollar);
    written.remove_prefix(dollar + 1);
    const bool isBraced = written.starts_with('{');
    const size_t end = std::min(isBraced ? written.find('}') : written.find_first_not_of(nameLetters), written.size());
    const std::vector<Statement> expression = parseScript(written.substr(isBraced, end - isBraced));
    const auto part = expression.size() == 1 ? find(variableName(expression[0].tokens)) : std::nullopt;
    if (!part || value.size() > longestScriptValue) return std::nullopt;
    value += *part;
    written.remove_prefix(std::min(end + isBraced, written.size()));
  }
  return value += written;
}

std::optional<std::string> ScriptVariables::evaluate(Tokens expression) const {
  return expression.size() == 1 && expression[0].isString() ? resolve(expression[0].text)
                                                            : find(variableName(expression));
}

std::optional<std::string> ScriptVariables::find(std::string_view name) const {
  const auto found = values_.find(name);
  return name.empty() || found == values_.end() ? std::nullopt : found->second;
}

}  // namespace afv::build
