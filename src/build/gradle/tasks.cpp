// Finds a Gradle project's tasks of type Test, and what its scripts set on them.

#include "build/gradle/tasks.hpp"

#include <algorithm>
#include <initializer_list>
#include <map>

#include "build/jvm_options.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

bool isAnyOf(const Token& token, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return token.is(word); });
}

bool mentionsAnyOf(Tokens tokens, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return isAnyOf(token, words); });
}

/// The task or source set that a statement begins with, however it is reached: `tasks.named<Test>("x")`, `val x by`.
std::string_view subjectOf(Tokens tokens) {
  if (tokens.size() > 2 && isAnyOf(tokens[0], {"val", "def"}) && mentions(tokens, "=")) tokens = after(tokens, "=");
  for (const Token& token : tokens) {
    const bool isAccess = isAnyOf(token, {"project", "tasks", "task", "sourceSets", "testing", "suites", "val", "named",
                                          "getByName", "register", "create", "name", "Test", "JvmTestSuite"});
    if (token.kind != Token::Kind::Symbol && !isAccess) return token.text;
  }
  return {};
}

/// Conditions do not matter here: a property that may be set must not be called missing.
void readSystemProperties(TestTask& task, const Statement& statement) {
  const Tokens tokens = statement.tokens;
  Tokens name = after(tokens, "systemProperty");
  if (!name.empty() && name[0].is("(")) name = name.subspan(1);
  const bool isPlain = name.size() > 1 && name[0].isString() && name[1].is(",") && !contains(name[0].text, "$");
  if (!name.empty() || mentions(tokens, "systemProperties"))
    task.systemProperties.emplace_back(isPlain ? name[0].text : "*");
  for (const Token& option : after(tokens, "jvmArgs")) addSystemProperties(task, option.text);
  for (const Statement& inner : statement.body) readSystemProperties(task, inner);
}

class GradleTaskReader {
 public:
  explicit GradleTaskReader(const GradleProject& project) : project_(project) {}

  std::vector<TestTask> read() {
    declare("test", "test");
    for (const bool isDeclaring : {true, false})
      for (const Statement* statement : project_.statements) visit(*statement, isDeclaring);
    for (TestTask& task : tasks_) {
      const std::string& sourceSet = sourceSets_[task.name];
      task.sourceFolders = sourceFolders_[sourceSet];
      task.sourceFolders.push_back(joinPath(project_.folder, "src/" + sourceSet));
    }
    return std::move(tasks_);
  }

 private:
  void declare(std::string_view name, std::string_view sourceSet) {
    if (sourceSets_.emplace(name, sourceSet).second)
      tasks_.push_back({.kind = TestTask::Kind::Gradle, .name = std::string(name)});
  }

  void visit(const Statement& statement, bool isDeclaring) {
    const Tokens tokens = statement.tokens;
    if (statement.isConditional()) return;
    const std::string_view subject = subjectOf(tokens);
    const bool hasTestType = mentionsAnyOf(tokens, {"Test", "JvmTestSuite"});
    const bool isForAll = hasTestType && mentions(tokens, "withType");
    if (mentions(tokens, "sourceSets") && !hasTestType) {
      if (isDeclaring) readSourceSet(statement, subject);
    } else if (subject.empty() || subject == "afterEvaluate") {
      for (const Statement& inner : statement.body) visit(inner, isDeclaring);
    } else if (!isDeclaring) {
      for (TestTask& task : tasks_)
        if (isForAll || task.name == subject) configure(task, statement, true);
    } else if (hasTestType && !isForAll && !mentions(tokens, "import")) {
      declare(subject, mentions(tokens, "JvmTestSuite") ? subject : "test");
    }
  }

  void readSourceSet(const Statement& statement, std::string_view name) {
    if (statement.isConditional() || mentions(statement.tokens, "resources")) return;
    for (const std::string_view keyword : {"srcDir", "srcDirs", "setSrcDirs"})
      addPaths(sourceFolders_[std::string(name)], after(statement.tokens, keyword));
    for (const Statement& inner : statement.body) readSourceSet(inner, name.empty() ? subjectOf(inner.tokens) : name);
  }

  void configure(TestTask& task, const Statement& statement, bool isOutermost) {
    const Tokens tokens = statement.tokens;
    if (isOutermost) readSystemProperties(task, statement);
    if (statement.isConditional() || tokens[0].is("dependencies")) return;
    if (tokens[0].is("sources")) readSourceSet(statement, task.name);
    if (mentions(tokens, "useTestNG")) task.testngRunner = TestNgRunner::Direct;
    if (mentionsAnyOf(tokens, {"useJUnit", "useJUnitPlatform", "useJUnitJupiter"}))
      task.testngRunner = TestNgRunner::None;
    if (const Tokens classes = after(tokens, "testClassesDirs"); mentions(classes, "output"))
      sourceSets_[task.name] = subjectOf(classes);
    // `suites` also names the container of Gradle's own test suites.
    if (!isOutermost || mentions(tokens, "options")) addPaths(task.suiteFiles, after(tokens, "suites"));
    addPaths(task.suiteFiles, after(tokens, "suiteXmlFiles"));
    addValues(task.listeners, after(tokens, "listeners"));
    addValues(task.includes, after(tokens, "include"));
    addValues(task.excludes, after(tokens, "exclude"));
    addValues(task.includedNames, after(tokens, "includeTestsMatching"));
    addValues(task.excludedNames, after(tokens, "excludeTestsMatching"));
    for (const std::string_view keyword : {"includeGroups", "includeTags"})
      addValues(task.groups, after(tokens, keyword));
    for (const std::string_view keyword : {"excludeGroups", "excludeTags"})
      addValues(task.excludedGroups, after(tokens, keyword));
    for (const Statement& inner : statement.body) configure(task, inner, false);
  }

  /// Takes the arguments only if all of them are plain.
  void addValues(std::vector<std::string>& values, Tokens arguments) const {
    std::vector<std::string> found;
    for (size_t index = 0; index < arguments.size(); ++index) {
      const Token& token = arguments[index];
      const bool isConcatenation = token.is("+") && index + 1 < arguments.size() && !arguments[index + 1].is("=");
      if (isConcatenation || token.is("?")) return;
      if (token.kind == Token::Kind::Symbol) continue;
      if (isAnyOf(token, {"add", "addAll", "file", "files", "listOf", "setOf", "mutableSetOf", "project"})) continue;
      const auto value = project_.variables.evaluate(arguments.subspan(index, 1));
      if (!value) return;
      found.push_back(*value);
    }
    values.insert(values.end(), found.begin(), found.end());
  }

  void addPaths(std::vector<std::string>& paths, Tokens arguments) const {
    const size_t known = paths.size();
    addValues(paths, arguments);
    for (size_t index = known; index < paths.size(); ++index) paths[index] = joinPath(project_.folder, paths[index]);
  }

  const GradleProject& project_;
  std::vector<TestTask> tasks_;
  std::map<std::string, std::string> sourceSets_;                  ///< By task.
  std::map<std::string, std::vector<std::string>> sourceFolders_;  ///< By source set.
};

}  // namespace

std::vector<TestTask> testTasksOf(const GradleProject& project) { return GradleTaskReader(project).read(); }

}  // namespace afv::build
