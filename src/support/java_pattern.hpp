#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace afv {

/// TestNG escapes `$` in method names and filters, but not in `dependsOnGroups`.
enum class Dollar : bool { Anchor, Literal };

/// Whether the text has no meaning as a regular expression, but for its dots.
bool isPlainName(std::string_view text, Dollar dollar = Dollar::Literal);

/// Runs of letters and digits that every match of a regular expression holds. Only a simple one gives any.
std::vector<std::string_view> requiredTextsOf(std::string_view pattern);

/// A Java regular expression that must match a whole name. One thread at a time may use it.
class Pattern {
 public:
  Pattern(std::string_view text, Dollar dollar);
  ~Pattern();

  bool matches(std::string_view name);
  /// False only if no name that starts so can match. Much quicker than a match.
  bool mayStartWith(std::string_view start) const;

  /// Why Java certainly refuses it; empty if it does not.
  const std::string& mistake() const { return mistake_; }
  /// It uses syntax that only Java has, or a match took too many steps. It then matches nothing.
  bool isUndecided() const { return isUndecided_; }

 private:
  struct Compiled;

  std::string text_;
  std::string fixedStart_;  ///< What each match starts with; a dot stands for any letter.
  std::string mistake_;
  bool isPlain_;
  bool isUndecided_ = false;
  std::unique_ptr<Compiled> compiled_;
};

/// Compiles each pattern once.
class PatternCache {
 public:
  Pattern& get(std::string_view text, Dollar dollar = Dollar::Literal);

 private:
  using Table = std::map<std::string, Pattern, std::less<>>;

  Table literalDollar_;
  Table anchorDollar_;
};

}  // namespace afv
