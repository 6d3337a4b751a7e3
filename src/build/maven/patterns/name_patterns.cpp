// Reads Surefire's patterns for classes and methods, as its TestListResolver and ResolvedTest do.

#include "build/maven/patterns/name_patterns.hpp"

#include <algorithm>
#include <mutex>
#include <optional>

#include "build/repository/machine.hpp"
#include "support/class_names.hpp"
#include "support/glob.hpp"
#include "support/java_pattern.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

constexpr std::string_view classEnding = ".class";

std::string_view withoutEnding(std::string_view text, std::string_view ending) {
  return text.ends_with(ending) ? text.substr(0, text.size() - ending.size()) : text;
}

std::optional<std::string_view> findRegexIn(std::string_view written) {
  constexpr std::string_view start = "%regex[";
  if (!written.starts_with(start) || !written.ends_with(']')) return std::nullopt;
  return written.substr(start.size(), written.size() - start.size() - 1);
}

/// The parts before and after `#`.
std::pair<std::string_view, std::string_view> classAndMethodsOf(std::string_view written) {
  const size_t hash = written.find('#');
  return {trim(written.substr(0, hash)), hash == std::string_view::npos ? "" : trim(written.substr(hash + 1))};
}

/// A class may be named by its path or its name, with or without its package and extension.
NamePattern classFilePatternOf(std::string_view written) {
  if (written.empty()) return {};
  const auto anywhere = [](const std::string& path) { return path.starts_with("**/") ? path : "**/" + path; };
  for (const std::string_view ending : {std::string_view(".java"), classEnding})
    if (written.ends_with(ending)) return NamePattern({anywhere(classFileOf(withoutEnding(written, ending)))});
  const bool isPath = contains(written, "/");
  if (written.ends_with(".*"))
    return NamePattern({anywhere(isPath ? std::string(written) : dotsAsSlashes(withoutEnding(written, ".*")) + ".*")});
  const std::string path = anywhere(isPath ? std::string(written) : dotsAsSlashes(written));
  return NamePattern({path + std::string(classEnding), path});
}

NamePattern methodPatternOf(std::string_view written) {
  return written.empty() ? NamePattern() : NamePattern({std::string(written)});
}

}  // namespace

struct SharedRegex::Guarded {
  explicit Guarded(std::string_view text) : pattern(text, Dollar::Anchor) {}

  std::mutex mutex;
  Pattern pattern;
};

SharedRegex::SharedRegex(std::string_view text) : guarded_(std::make_shared<Guarded>(text)) {}

Picked SharedRegex::matches(std::string_view name) const {
  const std::scoped_lock lock(guarded_->mutex);
  if (guarded_->pattern.matches(name)) return Picked::Yes;
  return guarded_->pattern.isUndecided() || isInvalid() ? Picked::Unknown : Picked::No;
}

bool SharedRegex::isInvalid() const { return !guarded_->pattern.mistake().empty(); }

NamePattern::NamePattern(std::initializer_list<std::string> antPatterns) {
  constexpr std::string_view anyStart = "**/*";
  // Ant has no sets of letters, and ignores an empty part of a path.
  for (const std::string& pattern : antPatterns) {
    std::string glob;
    for (const char letter : withForwardSlashes(pattern)) {
      if (letter == '[') glob += '\\';
      if (letter != '/' || !glob.ends_with('/')) glob += letter;
    }
    if (glob.starts_with(anyStart) && glob.find_first_of("*?/\\", anyStart.size()) == std::string::npos)
      endings_.push_back(glob.substr(anyStart.size()));
    else
      globs_.push_back(std::move(glob));
  }
}

Picked NamePattern::matches(std::string_view name) const {
  if (regex_) return regex_->matches(name);
  return pickedIf(isAbsent() ||
                  std::ranges::any_of(endings_, [&](const auto& ending) { return name.ends_with(ending); }) ||
                  std::ranges::any_of(globs_, [&](const auto& glob) { return matchesGlob(glob, name); }));
}

std::vector<TestPattern> readTestPatterns(std::string_view written, bool isExcluded) {
  if (written.starts_with('!'))
    return readTestPatterns(trim(written.substr(std::min(written.find_first_not_of('!'), written.size()))), true);
  std::vector<TestPattern> patterns;
  if (const std::optional<std::string_view> regex = findRegexIn(written)) {
    const auto [type, method] = classAndMethodsOf(*regex);
    const auto patternOf = [](std::string_view text) {
      return text.empty() ? NamePattern() : NamePattern(SharedRegex(text));
    };
    patterns.push_back({patternOf(type), patternOf(method), isExcluded});
  } else {
    const auto [type, methods] = classAndMethodsOf(written);
    for (const std::string_view method : split(methods, '+'))
      if (!method.empty() || !contains(written, "#"))
        patterns.push_back({classFilePatternOf(type), methodPatternOf(trim(method)), isExcluded});
  }
  std::erase_if(patterns,
                [](const TestPattern& pattern) { return pattern.classFile.isAbsent() && pattern.method.isAbsent(); });
  return patterns;
}

TestPattern readEarlyTestPattern(std::string_view written, bool isExcluded, bool isName) {
  if (isName) {
    const auto [type, method] = classAndMethodsOf(written);
    return {NamePattern({"**/" + classFileOf(withoutEnding(type, ".java"))}), methodPatternOf(method)};
  }
  if (const auto regex = findRegexIn(written)) return {NamePattern(SharedRegex(*regex)), {}, isExcluded};
  std::string path(withoutEnding(written, ".java"));
  if (written.ends_with(".java")) path += classEnding;
  if (written.ends_with('/')) path += "**";
  return {NamePattern({path}), {}, isExcluded};
}

}  // namespace afv::build
