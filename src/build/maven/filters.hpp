#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "build/maven/patterns/group_expression.hpp"
#include "build/maven/patterns/name_patterns.hpp"
#include "model/test_task.hpp"

namespace afv::build {

/// Says which tests a task of Surefire or Failsafe picks. Make one for a task, and ask it about each class.
/// Classes go by their binary names, as `shop.CartTest$Empty`. Any thread may ask, and the task need not outlive it.
///
/// It goes by the settings that are known. The answer is Unknown where a pattern cannot be read, and where the version
/// is assumed and the versions that Maven might take disagree.
class SurefireFilter {
 public:
  explicit SurefireFilter(const TestTask& task);

  /// Whether its patterns pick a class from its source folders. Where it runs suite files, those choose instead.
  Picked picksClass(std::string_view binaryName) const;
  /// Whether it keeps a test method of a picked class. `classes` has the class that TestNG or JUnit reports for the
  /// method, and after it that one's superclasses. It keeps all configuration methods.
  Picked picksMethod(std::span<const std::string_view> classes, std::string_view method) const;
  /// Whether it keeps a TestNG method that is in those groups.
  Picked takesGroups(std::span<const std::string_view> groups) const;
  /// Whether it keeps a test of the JUnit Platform that has those tags.
  Picked takesTags(std::span<const std::string_view> tags) const;
  /// Whether it keeps a JUnit 4 test that has those categories.
  Picked takesCategories(std::span<const std::string_view> named, std::span<const std::string_view> supertypes) const;

 private:
  /// What one version makes of the task.
  struct VersionFilter {
    std::vector<TestPattern> patterns;
    bool namesMethods = false;
    bool isMethodListUnknown = false;
    bool triesSuperclasses = false;
    GroupExpression groups;
    GroupExpression tags;
    GroupExpression categories;
  };

  static VersionFilter rulesOf(const TestTask& task, std::string_view version);
  Picked agreedAnswer(const auto& ask) const;

  std::vector<VersionFilter> rules_;
};

/// The task's groups and excluded groups, read as the JUnit Platform's tag expressions.
GroupExpression tagConditionOf(const TestTask& task);

}  // namespace afv::build
