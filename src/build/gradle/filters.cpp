// Matches classes and methods as Gradle's PatternMatcherFactory and TestSelectionMatcher do.

#include "build/gradle/filters.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "build/gradle/syntax/script.hpp"
#include "support/class_names.hpp"
#include "support/glob.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// Turns off the special letters of a glob that Gradle takes as they are.
std::string withEscaped(std::string_view pattern, std::string_view letters) {
  std::string escaped;
  for (const char letter : pattern) {
    if (contains(letters, {&letter, 1})) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

bool matchesPathPattern(std::string pattern, std::string_view path) {
  std::ranges::replace(pattern, '\\', '/');
  if (pattern.ends_with('/')) pattern += "**";
  std::vector<std::string_view> names = split(pattern, '/');
  std::erase(names, "");
  return matchesGlob(withEscaped(join(names, "/"), "["), path);
}

/// An excluded folder takes all that is below it along.
bool excludesPath(const std::string& pattern, std::string_view path) {
  for (size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/', slash + 1))
    if (matchesPathPattern(pattern, path.substr(0, slash))) return true;
  return matchesPathPattern(pattern, path);
}

/// A pattern that starts with a capital is for the name without its package.
std::string_view nameForPattern(std::string_view pattern, std::string_view type) {
  return isCapitalized(pattern) ? type.substr(type.rfind('.') + 1) : type;
}

bool matchesNamePattern(std::string pattern, std::string name) {
  // A suite's name may hold a slash, which a wildcard must match too.
  std::ranges::replace(pattern, '/', '\n');
  std::ranges::replace(name, '/', '\n');
  return matchesGlob(withEscaped(pattern, "[?\\"), name);
}

bool matchesWholeClass(const std::string& pattern, std::string_view type) {
  return matchesNamePattern(pattern, std::string(nameForPattern(pattern, type)));
}

/// Compares the names before the first wildcard, one by one. The last of them may be that of a method.
bool mayMatchInClass(std::string_view pattern, std::string_view type) {
  const size_t wildcard = pattern.find('*');
  if (wildcard == 0 || pattern.empty()) return true;
  const std::vector<std::string_view> wanted = split(pattern.substr(0, wildcard), '.');
  const std::vector<std::string_view> names = split(nameForPattern(pattern, type), '.');
  for (size_t index = 0; index < std::min(wanted.size(), names.size()); ++index) {
    const std::string_view name = names[index];
    const bool isSameOrOuter = name == wanted[index] || name == wanted[index].substr(0, wanted[index].find('$'));
    if (index + 2 == wanted.size() && index + 1 == names.size() && isSameOrOuter) return true;
    if (index + 1 == wanted.size())
      return isSameOrOuter || (wildcard != std::string_view::npos && name.starts_with(wanted[index]));
    if (name != wanted[index]) return false;
  }
  return false;
}

bool passesLists(const std::vector<std::string>& included, const auto& includes,
                 const std::vector<std::string>& excluded, const auto& excludes) {
  return (included.empty() || std::ranges::any_of(included, includes)) && std::ranges::none_of(excluded, excludes);
}

}  // namespace

bool passesGradlePatterns(const TestTask& task, std::string_view binaryName) {
  if (task.includes.empty() && task.excludes.empty()) return true;
  const std::string path = classFileOf(binaryName);
  return passesLists(
      task.includes, [&](const std::string& pattern) { return matchesPathPattern(pattern, path); }, task.excludes,
      [&](const std::string& pattern) { return excludesPath(pattern, path); });
}

bool passesGradleClassFilter(const TestTask& task, std::string_view binaryName) {
  return passesLists(
      task.includedNames, [&](const std::string& pattern) { return mayMatchInClass(pattern, binaryName); },
      task.excludedNames, [&](const std::string& pattern) { return matchesWholeClass(pattern, binaryName); });
}

bool gradlePicksClass(const TestTask& task, std::string_view binaryName) {
  return passesGradlePatterns(task, binaryName) && passesGradleClassFilter(task, binaryName);
}

bool gradlePicksMethod(const TestTask& task, std::string_view binaryName, std::string_view method) {
  const auto matches = [&](const std::string& pattern) {
    return matchesWholeClass(pattern, binaryName) ||
           matchesNamePattern(pattern, std::string(nameForPattern(pattern, binaryName)) + '.' + std::string(method));
  };
  return passesLists(task.includedNames, matches, task.excludedNames, matches);
}

bool gradlePicksSuite(const TestTask& task, std::string_view suiteName) {
  const auto matches = [&](const std::string& pattern) { return matchesWholeClass(pattern, suiteName); };
  return passesLists(task.includedNames, matches, task.excludedNames, [&](const std::string& pattern) {
    return matches(pattern) || mayMatchInClass(pattern, suiteName);
  });
}

bool isScannedEarlierByGradle(std::string_view binaryName, std::string_view otherBinaryName) {
  const auto shared = static_cast<size_t>(std::ranges::mismatch(binaryName, otherBinaryName).in1 - binaryName.begin());
  const size_t start = binaryName.substr(0, shared).rfind('.') + 1;
  // In each folder the files come first, and then the folders.
  const auto entryOf = [start](std::string_view name) {
    const size_t end = name.find('.', start);
    const bool isFolder = end != std::string_view::npos;
    return std::pair(isFolder, std::string(name.substr(start, end - start)) + (isFolder ? "" : ".class"));
  };
  return entryOf(binaryName) < entryOf(otherBinaryName);
}

}  // namespace afv::build
