// Finds the method that a report's row is about, by its name, its display name or its stack trace.

#include "results/join/row_matcher.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "results/parse/row_names.hpp"
#include "results/parse/stack_trace.hpp"
#include "support/class_names.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

constexpr size_t longestName = 1000;

/// Gradle numbers the files of a class that ran several times in one task, as `TEST-shop.PayTest-2.xml`.
std::string_view numberOfGradleFile(const ReportFile& file) {
  const std::string_view name = stemOf(file.path);
  const size_t dash = name.find_last_not_of("0123456789");
  return file.isOfGradle && dash != std::string_view::npos && name[dash] == '-' ? name.substr(dash) : "";
}

/// TestNG calls a row `pay on Visa` if the instance has a `toString` of its own, as a factory's usually have.
std::string_view methodBeforeInstance(std::string_view name) {
  const size_t instance = name.find(" on ");
  return instance == std::string_view::npos ? std::string_view() : leadingMethodName(name.substr(0, instance));
}

/// JUnit's ReplaceUnderscores generator shows `is_empty` as `is empty`.
std::string withUnderscores(std::string_view name) {
  std::string replaced(name);
  std::ranges::replace(replaced, ' ', '_');
  return replaced;
}

RowMatch matchOf(const KnownClass& known, const TestNode& node, RowMatch::Kind kind) {
  return {kind, &known, known.declaration->name, node.name()};
}

/// A test with a configuration role can be called as both.
bool isCalledAs(const TestNode& node, RowMatch::Kind kind) {
  return kind == RowMatch::Kind::Config ? !node.configRoles.empty() : node.kind == NodeKind::Test;
}

/// The outermost frame of the user's code, which is the method that the framework called.
const StackFrame* calledFrameOf(const std::vector<StackFrame>& frames) {
  constexpr auto infrastructure =
      std::to_array<std::string_view>({"java.", "jdk.", "sun.", "org.testng.", "org.junit.",
                                       "org.apache.maven.surefire.", "org.gradle.", "worker.org.gradle.", "com.sun."});
  for (const StackFrame& frame : std::views::reverse(frames))
    if (std::ranges::none_of(infrastructure,
                             [&](std::string_view start) { return frame.className.starts_with(start); }))
      return &frame;
  return nullptr;
}

}  // namespace

RowMatcher::RowMatcher(const SourceIndex& index, const ReportFile& file, const ClassRows& rows)
    : index_(index), file_(file), reportedName_(rows.className), className_(rows.className) {
  const std::string_view fileClass = classOfFileName(file.path).empty() ? rows.parentName : classOfFileName(file.path);
  findClasses(className_, fileClass);
  const size_t suffix = className_.ends_with(')') ? className_.rfind('(') : std::string_view::npos;
  if (classes_.empty() && suffix != std::string_view::npos && suffix > 0) {
    findClasses(className_.substr(0, suffix), fileClass);
    if (!classes_.empty() || !contains(className_.substr(0, suffix), " ")) {
      variant_ = className_.substr(suffix);
      className_ = className_.substr(0, suffix);
    }
  }
  if (classes_.empty() && className_ == engineClassName) variant_ = engineClassName;
  if (variant_.empty()) variant_ = numberOfGradleFile(file);
  // A `@Nested` class of a base class runs once in each subclass, always under the same name.
  if (variant_.empty() && !classes_.empty() && classes_.front()->declaration->outer &&
      topLevelOf(classes_.front()->declaration->name) != topLevelOf(fileClass) && !classes_.front()->isTestNg &&
      !index.declarationsOf(fileClass).empty())
    variant_ = fileClass;
}

void RowMatcher::findClasses(std::string_view name, std::string_view fileClass) {
  if (const KnownClass* known = index_.find(name, file_)) classes_.push_back(known);
  if (!index_.declarationsOf(name).empty()) return;
  for (const KnownClass* known : index_.familyOf(fileClass, file_))
    if (junit::isShownAs(*known->declaration, name)) classes_.push_back(known);
  // With phrased names, the name of the file may be no class's either.
  if (classes_.empty() && !file_.isOfGradle) classes_ = index_.classesShownAs(name, file_);
}

RowMatch RowMatcher::match(const Row& row, const Problem& problem) {
  const bool isOfTestNg = !classes_.empty() && classes_.front()->isTestNg;
  // Gradle writes display names, and one may read like the name of another method.
  if (file_.isOfGradle && !isOfTestNg)
    if (const auto shown = testsShownAs(row.name); shown.size() == 1) return shown.front().match;
  std::string_view method = leadingMethodName(row.name);
  if (method.empty() && isOfTestNg) method = methodBeforeInstance(row.name);
  if (const std::optional<RowMatch> found = byMethodName(method, row)) return *found;
  if (const std::optional<RowMatch> found = byNameWithSpaces(row)) return *found;
  if (row.isConfig) return inFirstClass(RowMatch::Kind::Config, withoutArguments(row.name));
  if (isClassLevel(row)) {
    RowMatch match = ofClassLevelFailure(problem.trace);
    match.isOfWholeClass = true;
    return match;
  }
  if (classes_.empty()) return inFirstClass(RowMatch::Kind::Test, method.empty() ? withoutArguments(row.name) : method);
  if (const std::optional<RowMatch> found = byDisplayName(trim(row.name))) return *found;
  if (row.status == Status::Fail)
    if (const std::optional<RowMatch> found = byTrace(problem.trace, RowMatch::Kind::Test)) return *found;
  if (classes_.front()->isContext && !method.empty()) return inFirstClass(RowMatch::Kind::Test, method);
  return inFirstClass(RowMatch::Kind::Unmatched, withoutArguments(row.name));
}

RowMatch RowMatcher::inFirstClass(RowMatch::Kind kind, std::string_view method) const {
  if (classes_.empty()) return {kind, nullptr, className_, method};
  return {kind, classes_.front(), classes_.front()->declaration->name, method};
}

bool RowMatcher::isClassLevel(const Row& row) const {
  const std::string_view name = row.name;
  if (name.empty() || name == unknownSetUp || name == "executionError" || name == "classMethod") return true;
  // A class that passes has no row of its own.
  if (row.status == Status::Pass && row.reruns == 0) return false;
  return name == reportedName_ || name == className_ || (!classes_.empty() && name == classes_[0]->declaration->name);
}

std::optional<RowMatch> RowMatcher::byMethodName(std::string_view method, const Row& row) const {
  std::optional<RowMatch> found;
  for (const KnownClass* known : classes_) {
    const TestNode* node = known->find(method);
    if (node && found) return std::nullopt;
    if (!node) continue;
    const bool isConfig = row.isConfig || node->kind == NodeKind::Config;
    found = matchOf(*known, *node, isConfig ? RowMatch::Kind::Config : RowMatch::Kind::Test);
  }
  return found;
}

/// The name of a Kotlin or Groovy method can hold spaces and round brackets, so it may end at any bracket.
std::optional<RowMatch> RowMatcher::byNameWithSpaces(const Row& row) const {
  if (classes_.empty()) return std::nullopt;
  if (const std::optional<RowMatch> found = byMethodName(row.name, row)) return found;
  const std::string_view name = row.name.substr(0, std::min(row.name.find('['), longestName));
  for (size_t end = name.size(); end > 0 && end != std::string_view::npos; end = name.find_last_of("({", end - 1))
    if (const std::optional<RowMatch> found = byMethodName(trim(name.substr(0, end)), row)) return found;
  return std::nullopt;
}

std::span<const RowMatcher::NamedTest> RowMatcher::testsShownAs(std::string_view name) {
  if (namedTests_.empty()) {
    for (const KnownClass* known : classes_)
      for (const auto& [method, node] : known->nodes)
        if (node->kind == NodeKind::Test)
          namedTests_.push_back({matchOf(*known, *node, RowMatch::Kind::Test), junit::shownNameOf(*node->method),
                                 junit::RowPattern::of(*node->method), !node->method->returnsVoid});
    std::ranges::sort(namedTests_, {}, &NamedTest::shownName);
    for (NamedTest& test : namedTests_) {
      test.hasRows = test.hasRows || test.pattern;
      if (test.pattern) patterned_.push_back(&test);
    }
  }
  const auto named = std::ranges::equal_range(namedTests_, name, std::less<>(), &NamedTest::shownName);
  return {named.begin(), named.end()};
}

/// Surefire can write the display name of a parameterized or repeated test, or of a factory, before that of the row.
std::optional<RowMatch> RowMatcher::byPhrasedName(std::string_view name) {
  if (file_.isOfGradle) return std::nullopt;
  for (size_t end = name.find_last_of(" [", longestName); end > 0 && end != std::string_view::npos;
       end = name.find_last_of(" [", end - 1)) {
    const std::span<const NamedTest> named = testsShownAs(name.substr(0, end));
    if (named.size() == 1 && named.front().hasRows) return named.front().match;
  }
  return std::nullopt;
}

std::optional<RowMatch> RowMatcher::byDisplayName(std::string_view name) {
  const std::span<const NamedTest> named = testsShownAs(name);
  if (!named.empty()) return named.size() == 1 ? std::optional(named.front().match) : std::nullopt;
  if (const std::optional<RowMatch> found = byMethodName(withUnderscores(trim(name.substr(0, name.find('(')))), {});
      found && contains(found->method, "_"))
    return found;
  if (const std::optional<RowMatch> found = byPhrasedName(name)) return found;
  std::optional<RowMatch> found;
  for (const NamedTest* test : patterned_) {
    if (!test->pattern->matches(name)) continue;
    if (found) return std::nullopt;
    found = test->match;
  }
  return found;
}

std::optional<RowMatch> RowMatcher::byTrace(std::string_view trace, RowMatch::Kind kind) const {
  const std::vector<StackFrame> frames = framesOf(trace);
  // From the outside in, as one test or set-up method may call another.
  for (const StackFrame& frame : std::views::reverse(frames))
    for (const KnownClass* known : classes_)
      if (const TestNode* node = known->find(frame.method); node && isCalledAs(*node, kind))
        if (frame.className == node->declaringClass() || frame.className == node->className())
          return matchOf(*known, *node, kind);
  return std::nullopt;
}

RowMatch RowMatcher::ofClassLevelFailure(std::string_view trace) const {
  if (const std::optional<RowMatch> found = byTrace(trace, RowMatch::Kind::Config)) return *found;
  const std::vector<StackFrame> frames = framesOf(trace);
  if (const StackFrame* called = variant_ == engineClassName ? calledFrameOf(frames) : nullptr) {
    const std::vector<const KnownClass*> inheriting =
        index_.classesInheriting(called->className, called->method, file_);
    if (inheriting.size() == 1)
      return matchOf(*inheriting.front(), *inheriting.front()->find(called->method), RowMatch::Kind::Config);
    return {RowMatch::Kind::Config, index_.find(called->className, file_), called->className, called->method};
  }
  RowMatch match = inFirstClass(RowMatch::Kind::Config, unknownSetUp);
  for (const StackFrame& frame : frames)
    if (frame.className == match.className && !frame.method.starts_with('<')) match.method = frame.method;
  // A failure of the class is no result of a test, even if the test's body was running.
  if (const TestNode* node = match.known ? match.known->find(match.method) : nullptr; node && node->configRoles.empty())
    match.method = unknownSetUp;
  return match;
}

}  // namespace afv::results
