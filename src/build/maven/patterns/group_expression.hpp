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

  Picked takes(std::span<const std::string_view> groups) const;
};

/// Surefire's own language, which it uses for TestNG where it picks the classes itself.
GroupExpression readSurefireGroups(std::string_view text, std::string_view surefireVersion);

/// TestNG's own: regular expressions, of which any may match.
GroupExpression readTestNgGroups(const std::vector<std::string>& items);

/// The JUnit Platform's tag expressions, of which any may hold.
GroupExpression readTagExpressions(const std::vector<std::string>& items);

}  // namespace afv::build
