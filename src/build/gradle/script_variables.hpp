#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "build/gradle/script.hpp"

namespace afv::build {

/// The variables and extra properties of a Gradle project that hold plain text. A later assignment wins.
class ScriptVariables {
 public:
  void set(std::string name, std::optional<std::string> value) { values_[std::move(name)] = std::move(value); }
  /// Takes in a gradle.properties.
  void addProperties(std::string_view text);
  void addAssignments(const Statement& statement, bool isConditional = false);

  /// A string's content with its `$variables` filled in, or nothing if one is not known.
  std::optional<std::string> resolve(std::string_view written) const;
  /// The value of an expression that is one string or names one variable.
  std::optional<std::string> evaluate(Tokens expression) const;

 private:
  std::optional<std::string> find(std::string_view name) const;

  std::map<std::string, std::optional<std::string>, std::less<>> values_;
};

}  // namespace afv::build
