#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace afv::build {

/// In this order, "and" is the lesser of two answers and "or" the greater.
enum class Picked : uint8_t { No, Unknown, Yes };

inline Picked pickedIf(bool holds) { return holds ? Picked::Yes : Picked::No; }
inline Picked opposite(Picked answer) { return answer == Picked::Unknown ? answer : pickedIf(answer == Picked::No); }

/// A Java regular expression that must match a whole name. Any thread may use it, and copies share it.
class SharedRegex {
 public:
  explicit SharedRegex(std::string_view text);

  Picked matches(std::string_view name) const;
  /// Java certainly refuses it.
  bool isInvalid() const;

 private:
  struct Guarded;

  std::shared_ptr<Guarded> guarded_;
};

/// A pattern for the paths of class files, or for the names of methods.
class NamePattern {
 public:
  /// As it is made, it is absent and matches all.
  NamePattern() = default;
  /// Ant's patterns, of which any may match.
  explicit NamePattern(std::initializer_list<std::string> antPatterns);
  explicit NamePattern(SharedRegex regex) : regex_(std::move(regex)) {}

  bool isAbsent() const { return globs_.empty() && endings_.empty() && !regex_; }
  Picked matches(std::string_view name) const;

 private:
  std::vector<std::string> globs_;
  std::vector<std::string> endings_;  ///< For the usual globs, such as `**/*Test.class`.
  std::optional<SharedRegex> regex_;
};

/// One entry of `includes`, `excludes` or `test`.
struct TestPattern {
  NamePattern classFile;
  NamePattern method;
  bool isExcluded = false;
};

/// Reads an entry as Surefire 2.19 and later do. `Class#a+b` makes two patterns.
std::vector<TestPattern> readTestPatterns(std::string_view written, bool isExcluded);

/// Reads an entry as earlier versions do. `isName` is for one of `test`.
TestPattern readEarlyTestPattern(std::string_view written, bool isExcluded, bool isName);

}  // namespace afv::build
