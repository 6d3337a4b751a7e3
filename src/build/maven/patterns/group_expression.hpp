#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "build/maven/patterns/name_patterns.hpp"

namespace afv::build {

/// A condition on the groups or tags of a test.
struct GroupExpression {
  enum class Kind : uint8_t {
    Unknown,  ///< It could not be read; the build probably fails on it.
    Name,     ///< Some group is the name, or matches the regular expression.
    Ending,   ///< Some group ends with the name, or matches the regular expression.
    Not,
    All,
    Any,
  };

  Kind kind = Kind::Unknown;
  std::string name;
  std::optional<SharedRegex> regex;
  std::vector<GroupExpression> operands;

  /// The `supertypes` of JUnit 4's categories count too, but only by their whole names.
  Picked takes(std::span<const std::string_view> groups, std::span<const std::string_view> supertypes = {}) const;
};

/// Surefire's own language, which it uses for TestNG where it picks the classes itself.
GroupExpression readSurefireGroups(std::string_view text, std::string_view surefireVersion);

/// The same for JUnit 4's categories, where a name stands for all that end with it.
GroupExpression readSurefireCategories(std::string_view text);

/// TestNG's own: regular expressions, of which any may match.
GroupExpression readTestNgGroups(const std::vector<std::string>& items);

/// The JUnit Platform's tag expressions, of which any may hold.
GroupExpression readTagExpressions(const std::vector<std::string>& items);

}  // namespace afv::build
