// Puts the filters of Surefire and of Gradle behind one set of questions.

#include "build/task_filter.hpp"

#include <algorithm>

#include "build/gradle/filters.hpp"
#include "support/glob.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {

bool excludesLibrary(const TestTask& task, std::string_view library) {
  return std::ranges::any_of(task.excludedLibraries,
                             [&](const std::string& pattern) { return matchesGlob(pattern, library); });
}

bool filtersMethods(const TestTask& task) {
  const auto namesMethod = [](const std::string& pattern) { return contains(pattern, "#"); };
  return !task.includedNames.empty() || !task.excludedNames.empty() ||
         std::ranges::any_of(task.includes, namesMethod) || std::ranges::any_of(task.excludes, namesMethod);
}

TaskFilter::TaskFilter(const TestTask& task) : task_(task) {
  if (task.kind == TestTask::Kind::Gradle)
    gradleTags_ = tagConditionOf(task);
  else
    surefire_.emplace(task);
}

bool TaskFilter::readsFolderOf(const ClassDecl& type) const {
  if (task_.sourceFolders.empty()) return task_.findUnknown(UnknownSetting::Aspect::Classes) != nullptr;
  return std::ranges::any_of(task_.sourceFolders,
                             [&](const std::string& folder) { return isWithin(type.file, folder); });
}

bool TaskFilter::picksClass(const ClassDecl& type) {
  return surefire_ ? unlessNo(surefire_->picksClass(type.name)) : gradlePicksClass(task_, type.name);
}

bool TaskFilter::picksMethod(const ClassDecl& runningClass, std::string_view method) {
  if (!surefire_) return gradlePicksMethod(task_, runningClass.name, method);
  std::vector<std::string_view> classes;
  for (const ClassDecl* type = &runningClass; type; type = type->superclass) classes.emplace_back(type->name);
  return unlessNo(surefire_->picksMethod(classes, method));
}

bool TaskFilter::takesGroups(std::span<const std::string_view> groups) {
  if (!surefire_) return true;
  if (!takesLastGroups_ || !std::ranges::equal(groups, lastGroups_)) {
    lastGroups_.assign(groups.begin(), groups.end());
    takesLastGroups_ = unlessNo(surefire_->takesGroups(groups));
  }
  return *takesLastGroups_;
}

bool TaskFilter::takesTags(std::span<const std::string_view> tags) {
  return unlessNo(surefire_ ? surefire_->takesTags(tags) : gradleTags_.takes(tags));
}

bool TaskFilter::takesCategories(std::span<const std::string_view> named,
                                 std::span<const std::string_view> supertypes) {
  return unlessNo(surefire_ ? surefire_->takesCategories(named, supertypes) : gradleTags_.takes(named, supertypes));
}

void TaskFilter::sort(std::vector<const ClassDecl*>& classes) const {
  if (!surefire_)
    std::ranges::stable_sort(classes, isScannedEarlierByGradle, &ClassDecl::name);
  else if (task_.classOrder == ClassOrder::ByNameReversed)
    std::ranges::reverse(classes);
}

bool TaskFilter::unlessNo(Picked answer) {
  isUndecided_ = isUndecided_ || answer == Picked::Unknown;
  return answer != Picked::No;
}

}  // namespace afv::build
