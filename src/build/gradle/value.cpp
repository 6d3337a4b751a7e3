// The few operations on plain values that scripts use to choose their tests. Any other gives an unknown value.

#include "build/gradle/value.hpp"

#include <algorithm>

#include "build/gradle/syntax/script.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

using ValueKind = ScriptValue::Kind;

constexpr size_t largestValue = 4096;
/// Stands for the root's own path in that of a file.
constexpr std::string_view rootMark = "\x01/";

std::optional<bool> areEqual(const ScriptValue& left, const ScriptValue& right) {
  if (!left.isKnown() || !right.isKnown() || holdsFile(left.text) || holdsFile(right.text)) return std::nullopt;
  if (left.kind != right.kind) return false;
  if (left.isObject())
    return left.object.is(right.object.kind) && left.object.project == right.object.project &&
           left.object.index == right.object.index;
  return left.isScalar() ? std::optional(left.text == right.text) : std::nullopt;
}

ScriptValue listHolds(const ScriptValue& list, const ScriptValue& wanted) {
  std::optional<bool> answer = false;
  for (const ScriptValue& item : list.items()) {
    const std::optional<bool> isEqual = areEqual(item, wanted);
    if (isEqual == true) return ScriptValue::ofBoolean(true);
    if (!isEqual) answer.reset();
  }
  return ScriptValue::ofBoolean(answer);
}

ScriptValue sumOf(const ScriptValue& left, const ScriptValue& right) {
  const auto isNumber = [](const ScriptValue& value) {
    return !value.text.empty() && value.text.find_first_not_of("0123456789") == std::string::npos;
  };
  if (left.kind == ValueKind::List || (left.kind == ValueKind::Map && right.kind == ValueKind::Map)) {
    std::vector<ScriptValue> items(left.items().begin(), left.items().end());
    const ScriptValues more = right.kind == left.kind ? right.items() : ScriptValues(&right, 1);
    items.insert(items.end(), more.begin(), more.end());
    return ScriptValue::ofItems(std::move(items), left.kind);
  }
  if (left.isObject()) return ScriptValue::ofItems({left, right});
  return isNumber(left) && isNumber(right) ? ScriptValue() : concatenated(left, right);
}

/// The length of the text's start that changes to the other case.
ScriptValue withCase(std::string text, size_t length, bool isUpper) {
  if (std::ranges::any_of(text, [](unsigned char letter) { return letter >= 0x80; })) return {};
  const char from = isUpper ? 'a' : 'A';
  for (char& letter : std::span(text).first(std::min(length, text.size())))
    if (letter >= from && letter < from + 26) letter = static_cast<char>(letter ^ ('a' - 'A'));
  return ScriptValue::ofText(std::move(text));
}

ScriptValue splitText(const std::string& text, const std::string& separator) {
  // Groovy takes the separator for a regular expression, and Kotlin does not.
  if (separator.size() != 1 || !contains(",;: /", separator)) return {};
  std::vector<ScriptValue> parts;
  for (const std::string_view part : split(text, separator[0])) {
    if (part.empty() && !text.empty()) return {};
    parts.push_back(ScriptValue::ofText(std::string(part)));
  }
  return ScriptValue::ofItems(std::move(parts));
}

ScriptValue methodOfText(const std::string& text, std::string_view name, const ScriptValue& argument) {
  if (holdsFile(text)) {
    const bool isBelow = isOneOf(name, {"dir", "file", "resolve"}) && argument.isText();
    return isBelow ? ScriptValue::ofFile(pathOfFile(pathOfFile(".", text), argument.text)) : ScriptValue();
  }
  if (name == "trim") return ScriptValue::ofText(std::string(trim(text)));
  if (isOneOf(name, {"toLowerCase", "lowercase"})) return withCase(text, text.size(), false);
  if (isOneOf(name, {"toUpperCase", "uppercase"})) return withCase(text, text.size(), true);
  if (isOneOf(name, {"capitalize", "capitalized"})) return withCase(text, 1, true);
  if (name == "toBoolean") return ScriptValue::ofBoolean(withCase(text, text.size(), false).text == "true");
  if (isOneOf(name, {"isEmpty", "isNullOrEmpty"})) return ScriptValue::ofBoolean(text.empty());
  if (isOneOf(name, {"isBlank", "isNullOrBlank"})) return ScriptValue::ofBoolean(trim(text).empty());
  if (name == "isNotEmpty") return ScriptValue::ofBoolean(!text.empty());
  if (name == "isNotBlank") return ScriptValue::ofBoolean(!trim(text).empty());
  if (!argument.isText()) return {};
  if (name == "startsWith") return ScriptValue::ofBoolean(text.starts_with(argument.text));
  if (name == "endsWith") return ScriptValue::ofBoolean(text.ends_with(argument.text));
  if (name == "contains") return ScriptValue::ofBoolean(contains(text, argument.text));
  if (name == "tokenize" && text.empty()) return ScriptValue::ofItems({});
  return isOneOf(name, {"split", "tokenize"}) ? splitText(text, argument.text) : ScriptValue();
}

}  // namespace

ScriptValue ScriptValue::ofBoolean(std::optional<bool> truth) {
  if (!truth) return {};
  return {.kind = Kind::Boolean, .text = *truth ? "true" : "false"};
}

ScriptValue ScriptValue::ofText(std::string text) {
  return text.size() > largestValue ? ScriptValue() : ScriptValue{.kind = Kind::Text, .text = std::move(text)};
}

ScriptValue ScriptValue::ofFile(std::string_view path) {
  return ofText(std::string(isAbsolute(path) ? "" : rootMark) + std::string(path));
}

ScriptValue ScriptValue::ofItems(std::vector<ScriptValue> items, Kind kind) {
  size_t size = 1;
  for (const ScriptValue& item : items) size += item.size;
  if (size > largestValue) return {};
  return {.kind = kind, .shared = std::make_shared<const std::vector<ScriptValue>>(std::move(items)), .size = size};
}

ScriptValue ScriptValue::ofPair(std::string_view key, ScriptValue value) {
  return ofItems({ofText(std::string(key)), std::move(value)}, Kind::Map);
}

std::optional<bool> ScriptValue::truth() const {
  // The number 0 is false and the text "0" is true, and they are not told apart.
  if (!isKnown() || text == "0") return std::nullopt;
  if (kind == Kind::Boolean) return text == "true";
  if (kind == Kind::List || kind == Kind::Map) return !items().empty();
  return !isScalar() || !text.empty();
}

ScriptValue ScriptValue::at(std::string_view key) const {
  const ScriptValues entries = items();
  for (size_t end = entries.size(); kind == Kind::Map && end >= 2; end -= 2) {
    if (!entries[end - 2].isText()) return {};
    if (entries[end - 2].text == key) return entries[end - 1];
  }
  return null();
}

std::vector<ScriptValue> flattened(ScriptValues values) {
  std::vector<ScriptValue> all;
  all.reserve(values.size());
  forEachFlattened(values, [&](const ScriptValue& value) { all.push_back(value); });
  return all;
}

ScriptValue namedArgument(ScriptValues arguments, std::string_view name) {
  const auto map = std::ranges::find(arguments, ValueKind::Map, &ScriptValue::kind);
  return map == arguments.end() ? ScriptValue::null() : map->at(name);
}

std::string pathOfFile(std::string_view folder, std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  if (path.starts_with(rootMark)) return joinPath(".", validUtf8("./" + path.substr(rootMark.size())));
  return isAbsolute(path) ? path : joinPath(folder, validUtf8(path));
}

bool holdsFile(std::string_view text) { return contains(text, rootMark); }

ScriptValue concatenated(const ScriptValue& left, const ScriptValue& right) {
  if (!left.isScalar()) return {.text = left.kind == ValueKind::Unknown ? left.text : ""};
  if (!right.isScalar()) return {.text = left.text};
  const auto written = [](const ScriptValue& value) { return value.kind == ValueKind::Null ? "null" : value.text; };
  return ScriptValue::ofText(written(left) + written(right));
}

ScriptValue applyOperator(std::string_view name, const ScriptValue& left, const ScriptValue& right) {
  if (name == "+") return sumOf(left, right);
  if (name == "to") return ScriptValue::ofItems({left, right}, ValueKind::Map);
  if (name == "in") return applyMethod(right, "contains", {&left, 1});
  const std::optional<bool> isEqual = isOneOf(name, {"==", "!="}) ? areEqual(left, right) : std::nullopt;
  return isEqual ? ScriptValue::ofBoolean(*isEqual == (name == "==")) : ScriptValue();
}

ScriptValue applyMethod(const ScriptValue& owner, std::string_view name, ScriptValues arguments) {
  if (owner.kind == ValueKind::Type && isOneOf(name, {"class", "java"})) return owner;
  if (!owner.isKnown() || owner.kind == ValueKind::Type) return {};
  const ScriptValue first = arguments.empty() ? ScriptValue() : arguments[0];
  const bool isNull = owner.kind == ValueKind::Null;
  if (owner.kind == ValueKind::Map && first.isText()) {
    ScriptValue found = owner.at(first.text);
    if (isOneOf(name, {"get", "getAt", "getValue"}) && arguments.size() == 1) return found;
    if (name == "containsKey" && found.isKnown()) return ScriptValue::ofBoolean(found.kind != ValueKind::Null);
  }
  if (isOneOf(name, {"getOrElse", "orElse"}) && arguments.size() == 1) return isNull ? first : owner;
  if (isOneOf(name, {"isPresent", "present"})) return ScriptValue::ofBoolean(!isNull);
  if (name == "equals") return applyOperator("==", owner, first);
  if (name == "toString") return concatenated(ScriptValue::ofText(""), owner);
  if (arguments.empty() && isOneOf(name, {"get",
                                          "orNull",
                                          "getOrNull",
                                          "toInt",
                                          "toInteger",
                                          "toLong",
                                          "toList",
                                          "toSet",
                                          "toTypedArray",
                                          "toMutableList",
                                          "toMutableSet",
                                          "asFile",
                                          "getAsFile",
                                          "path",
                                          "getPath",
                                          "absolutePath",
                                          "getAbsolutePath",
                                          "canonicalPath",
                                          "requiredVersion",
                                          "forUseAtConfigurationTime"}))
    return owner;
  if (isNull && isOneOf(name, {"isNullOrEmpty", "isNullOrBlank"})) return ScriptValue::ofBoolean(true);
  if (owner.kind == ValueKind::List && name == "contains") return listHolds(owner, first);
  if (owner.kind == ValueKind::Boolean && name == "toBoolean") return owner;
  return owner.isText() && arguments.size() <= 1 ? methodOfText(owner.text, name, first) : ScriptValue();
}

}  // namespace afv::build
