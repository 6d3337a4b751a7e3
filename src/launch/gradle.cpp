// The Gradle command for some tests: `--tests` patterns, and an init script for what no option can say.
#include <fmt/core.h>

#include "launch/commands.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

std::vector<std::string> gradlePatterns(const Job& job) {
  std::vector<std::string> patterns;
  for (const NamedClass& named : job.filter.classes) {
    const std::string& type = named.type->name;
    if (named.isWhole) {
      patterns.push_back(type);
      continue;
    }
    // A suite loads all of its classes by itself.
    if (named.methods.empty() && job.batch->scope->suiteFile.empty())
      patterns.push_back(fmt::format("{}.{}", type, noTests));
    for (const std::string_view method : named.methods) patterns.push_back(fmt::format("{}.{}", type, method));
  }
  return patterns;
}

std::string groovyString(std::string_view text) {
  std::string literal = "'";
  for (const char letter : text) {
    if (letter == '\'' || letter == '\\' || letter == '\n') literal += '\\';
    literal += letter == '\n' ? 'n' : letter;
  }
  return literal + '\'';
}

/// Configures the task once the build's own scripts have.
std::string initScript(std::string_view taskPath, std::string_view statements) {
  return fmt::format(R"(gradle.taskGraph.whenReady {{ graph ->
  graph.allTasks.findAll {{ it.path == {} && it instanceof org.gradle.api.tasks.testing.Test }}.each {{ task ->
{}  }}
}}
)",
                     groovyString(taskPath), statements);
}

}  // namespace

ProgramCall gradleCall(const Job& job, const PlanningInputs& inputs) {
  const TestBatch& batch = *job.batch;
  const std::string taskPath = batch.build->gradlePrefix + batch.task->name;
  std::string capitalized = batch.task->name;
  if (capitalized[0] >= 'a' && capitalized[0] <= 'z') capitalized[0] -= 'a' - 'A';
  // Gradle would pass over a task that is up to date or cached, and `--rerun` needs 7.6.
  ProgramCall call = startOfCall(*batch.build, inputs, {batch.build->gradlePrefix + "clean" + capitalized, taskPath});

  std::string statements;
  const std::vector<std::string> patterns = gradlePatterns(job);
  constexpr std::string_view option = "--tests";
  if (const std::string lines = join(patterns, "\n");
      lines.size() + patterns.size() * (option.size() + 3) > longestFilter(inputs)) {
    // This is what `--tests` calls: it narrows the task's own filter, which `filter` would widen.
    statements += fmt::format("    task.setTestNameIncludePatterns(new File({}).readLines('UTF-8'))\n",
                              groovyString(inputs.store("tests.txt", lines)));
  } else {
    for (const std::string& pattern : patterns)
      call.arguments.insert(call.arguments.end(), {std::string(option), pattern});
  }

  const std::string& suiteFile = batch.scope->suiteFile;
  if (batch.scope->framework == Framework::TestNg && !batch.isDeclaredSuite &&
      !(suiteFile.empty() && batch.task->suiteFiles.empty())) {
    statements += "    task.options.suiteXmlFiles.clear()\n";
    if (!suiteFile.empty())
      statements += fmt::format("    task.options.suiteXmlFiles.add(new File({}))\n",
                                groovyString(joinPath(inputs.root, suiteFile)));
  }
  call.arguments.emplace_back("--no-build-cache");
  if (!statements.empty())
    call.arguments.insert(call.arguments.end(),
                          {"--init-script", inputs.store("init.gradle", initScript(taskPath, statements))});
  return call;
}

}  // namespace afv::launch
