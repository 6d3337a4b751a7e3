#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "build/maven/filters.hpp"
#include "model/declarations.hpp"
#include "model/test_task.hpp"

namespace afv::build {

/// Whether the task has patterns that may pick some methods of a class and not others.
bool filtersMethods(const TestTask& task);

/// Whether the task takes the library `group:name` off its class path.
bool excludesLibrary(const TestTask& task, std::string_view library);

/// Says which tests a task of either build tool picks, going by what its build files state. Where a pattern cannot be
/// decided the answer is yes, and `isUndecided` tells so. One thread at a time may use it.
class TaskFilter {
 public:
  /// The task must outlive it.
  explicit TaskFilter(const TestTask& task);

  bool readsFolderOf(const ClassDecl& type) const;
  bool picksClass(const ClassDecl& type);
  bool picksMethod(const ClassDecl& runningClass, std::string_view method);
  /// For Surefire's own language of groups.
  bool takesGroups(std::span<const std::string_view> groups);
  /// For the JUnit Platform's tag expressions.
  bool takesTags(std::span<const std::string_view> tags);
  /// For JUnit 4's categories, and all their supertypes.
  bool takesCategories(std::span<const std::string_view> named, std::span<const std::string_view> supertypes);
  /// For a question that cannot be put.
  bool takesUnknown() { return unlessNo(Picked::Unknown); }

  bool isUndecided() const { return isUndecided_; }

  /// Puts classes that are sorted by name into the order in which the task hands them over, if it has a fixed one.
  void sort(std::vector<const ClassDecl*>& classes) const;

 private:
  bool unlessNo(Picked answer);

  const TestTask& task_;
  std::optional<SurefireFilter> surefire_;  ///< Nothing for Gradle.
  GroupExpression gradleTags_;
  std::vector<std::string> lastGroups_;  ///< Methods that follow each other mostly have the same groups.
  std::optional<bool> takesLastGroups_;
  bool isUndecided_ = false;
};

}  // namespace afv::build
