// The Maven command for some tests: the goals, Surefire's or Failsafe's list of methods, and what the suite would have
// given.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "frameworks/junit/row_names.hpp"
#include "launch/commands.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::launch {
namespace {

/// A suite parameter of such a name would steer Surefire if it became a property.
bool isSurefireProperty(std::string_view name) {
  static constexpr std::array names = {"test",      "groups",        "excludedGroups", "parallel",      "threadCount",
                                       "forkCount", "reuseForks",    "argLine",        "jvm",           "skipTests",
                                       "skipITs",   "failIfNoTests", "basedir",        "objectFactory", "it.test"};
  return std::ranges::count(names, name) > 0 || name.starts_with("surefire.") || name.starts_with("failsafe.") ||
         name.starts_with("maven.") || contains(name, "=");
}

std::string surefirePattern(const NamedClass& named) {
  if (named.isWhole) return named.type->name;
  std::string methods = named.methods.empty() ? std::string(noTests) : join(named.methods, "+");
  if (junit::mayNumberRows(*named.type)) methods += '+' + join(named.methods, "[*]+") + "[*]";
  return named.type->name + '#' + methods;
}

/// Maven fills in `${env.NAME}`, so a list that is too long for the command line travels in the environment.
std::string fitToCommandLine(std::string list, ProgramCall& call, size_t longest) {
  if (list.size() <= longest) return list;
  std::string references;
  for (std::string_view rest = list; !rest.empty();) {
    const size_t length = rest.size() <= longest ? rest.size() : std::max<size_t>(rest.find_last_of(",+", longest), 1);
    const std::string name = fmt::format("AFV_TESTS_{}", call.environment.size() + 1);
    call.environment.emplace_back(name, rest.substr(0, length));
    references += "${env." + name + '}';
    rest.remove_prefix(length);
  }
  return references;
}

/// Before 2.19 Surefire takes one method only. Where the pom names no version, Maven up to 3.8 uses 2.12.4.
bool needsNewerSurefire(const Job& job) {
  const std::string& version = job.batch->task->version;
  return version.empty() ? !job.batch->build->hasOutsideParent : !isAtLeast(version, {2, 19});
}

std::vector<std::string> goalsOf(const Job& job, std::vector<std::string>& notes) {
  const TestTask& task = *job.batch->task;
  // `verify` also stops what pre-integration-test started, and makes Failsafe's failures fail the build.
  if (task.kind == TestTask::Kind::Failsafe) {
    if (!task.version.empty() && needsNewerSurefire(job))
      notes.push_back(fmt::format("Failsafe {} may not take a list of methods; 2.19 and later do", task.version));
    return {"verify"};
  }
  if (needsNewerSurefire(job)) {
    notes.push_back(fmt::format(
        "Surefire 3.2.5 runs these tests, with the pom's configuration, because {} cannot select several methods; "
        "state 2.19 or later in the pom to use your own",
        task.version.empty() ? "the one that Maven 3.8 picks by itself" : task.version));
    return {"process-test-classes", "org.apache.maven.plugins:maven-surefire-plugin:3.2.5:test@" + task.name};
  }
  // Every execution that a phase reaches would run the tests again.
  const bool reachesAnother = std::ranges::any_of(job.batch->build->tasks, [&](const TestTask& other) {
    return &other != &task && other.kind == task.kind && !other.isSkipped &&
           (task.phase != "test" || other.phase == "test");
  });
  if (reachesAnother) return {"process-test-classes", "surefire:test@" + task.name};
  return {task.phase == "integration-test" ? "verify" : task.phase};
}

using Properties = decltype(build::MavenOptions::properties);

/// TestNG fills in a suite's `${name}` from the system properties. Nothing, if one of them is not known.
std::optional<std::string> withPropertiesFilledIn(std::string_view written, const Properties& known) {
  std::string value;
  while (true) {
    const size_t start = written.find("${");
    const size_t end = written.find('}', start);
    if (end == std::string_view::npos) return value.append(written);
    const auto property = known.find(written.substr(start + 2, end - start - 2));
    if (property == known.end()) return std::nullopt;
    value.append(written.substr(0, start)).append(property->second);
    written.remove_prefix(end + 1);
  }
}

void carryParametersOver(const Job& job, const PlanningInputs& inputs, std::vector<std::string>& arguments,
                         std::vector<std::string>& notes) {
  const TestTask& task = *job.batch->task;
  const Properties given = mavenOptionsOf(inputs.buildArguments).properties;
  Properties known = given;
  known.insert(task.systemPropertyValues.begin(), task.systemPropertyValues.end());
  for (const auto& [name, written] : job.parameters) {
    // TestNG falls back on the system property of a parameter's name.
    const bool isSetByBuild =
        written == fmt::format("${{{}}}", name) && std::ranges::count(task.systemProperties, name) > 0;
    if (isSetByBuild || given.contains(name)) continue;
    if (isSurefireProperty(name))
      notes.push_back(
          fmt::format("the suite's parameter \"{}\" is left out, as Maven would take it for its own", name));
    else if (const auto value = withPropertiesFilledIn(written, known))
      arguments.push_back(fmt::format("-D{}={}", name, *value));
    else
      notes.push_back(fmt::format(
          "the suite's parameter \"{0}\" is left out, as the value of {1} is not known; give it with -- -D{0}=VALUE",
          name, written));
  }
}

void carryListenersOver(const Job& job, const PlanningInputs& inputs, std::vector<std::string>& arguments) {
  if (job.listeners.empty()) return;
  // No property names listeners, but TestNG also finds them as services.
  constexpr std::string_view service = "META-INF/services/org.testng.ITestNGListener";
  const std::string file = inputs.store(service, join(job.listeners, "\n") + '\n');
  arguments.push_back("-Dmaven.test.additionalClasspath=" + file.substr(0, file.size() - service.size() - 1));
}

}  // namespace

ProgramCall mavenCall(const Job& job, const PlanningInputs& inputs, std::vector<std::string>& notes) {
  const Build& build = *job.batch->build;
  const TestTask& task = *job.batch->task;
  ProgramCall call = startOfCall(build, inputs, goalsOf(job, notes));
  std::vector<std::string>& arguments = call.arguments;
  const bool isInReactor = build.folder != build.topFolder;
  if (isInReactor)
    arguments.insert(arguments.end(),
                     {"-pl", build.folder.substr(build.topFolder == "." ? 0 : build.topFolder.size() + 1), "-am"});

  std::vector<std::string> patterns;
  patterns.reserve(job.filter.classes.size());
  for (const NamedClass& named : job.filter.classes) patterns.push_back(surefirePattern(named));
  const std::string list = fitToCommandLine(join(patterns, ","), call, longestFilter(inputs));
  const bool isFailsafe = task.kind == TestTask::Kind::Failsafe;
  arguments.push_back((isFailsafe ? "-Dit.test=" : "-Dtest=") + list);
  // Surefire has no switch that skips it but not Failsafe.
  if (isFailsafe) arguments.push_back("-Dtest=" + std::string(noTests));
  if (isFailsafe || isInReactor) arguments.emplace_back("-Dsurefire.failIfNoSpecifiedTests=false");
  if (isFailsafe && isInReactor)
    arguments.insert(arguments.end(), {"-Dfailsafe.failIfNoSpecifiedTests=false", "-Dit.failIfNoSpecifiedTests=false"});
  if (!isFailsafe && std::ranges::count(arguments, "verify") > 0) arguments.emplace_back("-DskipITs");

  if (task.splitsClasses && job.filter.classes.size() > 1 && job.batch->scope->framework == Framework::TestNg) {
    arguments.insert(arguments.end(), {"-DforkCount=1", "-DreuseForks=true"});
    notes.emplace_back(
        "the pom gives classes to several JVMs; unless properties set its forkCount and reuseForks, a class will not "
        "see another's tests or set-up");
  }
  carryParametersOver(job, inputs, arguments, notes);
  carryListenersOver(job, inputs, arguments);
  return call;
}

}  // namespace afv::launch
