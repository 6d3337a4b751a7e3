// What an expression of a Gradle script stands for, as far as the script plainly says.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace afv::build {

struct GradleProject;
struct ScriptNode;
struct ScriptScope;

/// An order for tables of names that are searched at every step. Lengths mostly differ, and are quick to compare.
struct ShorterFirst {
  using is_transparent = void;  // NOLINT(readability-identifier-naming): the standard library asks for this name.

  bool operator()(std::string_view one, std::string_view other) const {
    return one.size() == other.size() ? one < other : one.size() < other.size();
  }
};

/// A thing in Gradle's model, named by the way that leads to it.
struct GradleObject {
  enum class Kind : uint8_t { Project, Settings, TestTask, Dependency };

  Kind kind = Kind::Project;
  GradleProject* project = nullptr;
  size_t index = 0;   ///< Among the project's tasks; of a dependency, among its settings.
  std::string route;  ///< The members below it, as `sourceSets.test.java`; empty for the thing itself.

  GradleObject below(std::string_view member) const {
    if (route.empty()) return at(member);
    GradleObject lower{kind, project, index, std::string(route.size() + 1 + member.size(), '.')};
    route.copy(lower.route.data(), route.size());
    member.copy(&lower.route[route.size() + 1], member.size());
    return lower;
  }
  GradleObject at(std::string_view newRoute) const { return {kind, project, index, std::string(newRoute)}; }
  bool is(Kind wantedKind, std::string_view wantedRoute = "") const {
    return kind == wantedKind && route == wantedRoute;
  }
};

/// A provider is the value that it provides, and a file is the text of its path.
struct ScriptValue {
  enum class Kind : uint8_t { Unknown, Null, Boolean, Text, List, Map, Type, Closure, Object };

  Kind kind = Kind::Unknown;
  std::string text;  ///< Of a boolean, a text or a type. Of an unknown text, how it begins.
  std::shared_ptr<const std::vector<ScriptValue>> shared;
  size_t size = 1;  ///< With all that it holds.
  GradleObject object;
  const ScriptNode* closure = nullptr;
  ScriptScope* scope = nullptr;  ///< Where the closure was written.

  static ScriptValue null() { return {.kind = Kind::Null}; }
  static ScriptValue ofBoolean(std::optional<bool> truth);
  static ScriptValue ofText(std::string text);
  /// A file, by its path from the root.
  static ScriptValue ofFile(std::string_view path);
  static ScriptValue ofItems(std::vector<ScriptValue> items, Kind kind = Kind::List);
  static ScriptValue ofPair(std::string_view key, ScriptValue value);
  static ScriptValue ofObject(GradleObject object) { return {.kind = Kind::Object, .object = std::move(object)}; }

  bool isText() const { return kind == Kind::Text; }
  bool isObject() const { return kind == Kind::Object; }
  bool isScalar() const { return kind == Kind::Null || kind == Kind::Boolean || kind == Kind::Text; }
  /// False also of a member of Gradle's model that may hold anything.
  bool isKnown() const { return kind != Kind::Unknown && (!isObject() || object.route.empty()); }
  /// A map has keys and values in turn.
  std::span<const ScriptValue> items() const { return shared ? std::span(*shared) : std::span<const ScriptValue>(); }
  /// As Groovy takes it in a condition.
  std::optional<bool> truth() const;
  /// Null if the map lacks the key.
  ScriptValue at(std::string_view key) const;
};

using ScriptValues = std::span<const ScriptValue>;

/// The values, with the items of lists in their place.
std::vector<ScriptValue> flattened(ScriptValues values);

/// Visits the same values without copying them.
void forEachFlattened(ScriptValues values, const auto& visit) {
  for (const ScriptValue& value : values) {
    if (value.kind == ScriptValue::Kind::List)
      forEachFlattened(value.items(), visit);
    else
      visit(value);
  }
}

/// What the named argument is; null if there is none.
ScriptValue namedArgument(ScriptValues arguments, std::string_view name);

/// The path from the root of a file that a project in `folder` names.
std::string pathOfFile(std::string_view folder, std::string_view written);

/// Whether the text holds the path of a file, which is known only from the root on.
bool holdsFile(std::string_view text);

ScriptValue concatenated(const ScriptValue& left, const ScriptValue& right);
ScriptValue applyOperator(std::string_view name, const ScriptValue& left, const ScriptValue& right);

/// A method or property of a text, list, map, file or provider.
ScriptValue applyMethod(const ScriptValue& owner, std::string_view name, ScriptValues arguments);

}  // namespace afv::build
