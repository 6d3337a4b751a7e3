// The way into this folder: from the path of a pom to its test tasks, its problems and its class path.

#include "build/maven/maven_builds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "build/maven/circles.hpp"
#include "build/maven/plugins.hpp"
#include "build/maven/profile_tasks.hpp"
#include "build/maven/reactor.hpp"
#include "build/maven/surefire.hpp"
#include "build/maven/test_libraries.hpp"
#include "build/repository/local_repository.hpp"
#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::build {
namespace {

/// Whether Surefire or Failsafe puts more on the tests' class path than the module's dependencies.
bool extendsClassPath(const Reactor& reactor, const EffectivePom& module) {
  const auto extends = [](const PluginSetting& configuration) {
    return configuration.child("additionalClasspathElements") || configuration.child("additionalClasspathDependencies");
  };
  for (const std::string_view name : {"maven-surefire-plugin", "maven-failsafe-plugin"}) {
    const Plugin& plugin = reactor.pluginOf(module, name);
    if (extends(plugin.configuration) ||
        std::ranges::any_of(plugin.executions, extends, &PluginExecution::configuration))
      return true;
  }
  return firstPlaceholder(module.fill("${maven.test.additionalClasspath}")).empty();
}

Diagnostic unreadablePom(const PomFile& file) {
  return {.code = "unreadable-file",
          .severity = Severity::Warning,
          .message = "cannot read this build file: " + file.problem,
          .file = file.path,
          .span = file.problemSpan,
          .notes = {{"so its TestNG version, suite files and listeners are unknown"}}};
}

Diagnostic unsupportedSuiteFiles(const TestTask& task) {
  const std::string_view plugin = task.kind == TestTask::Kind::Failsafe ? "Failsafe" : "Surefire";
  const std::string_view effect =
      VersionNumber::parse(task.version) == VersionNumber{3, 6, 0}
          ? "ignores suiteXmlFiles, so the suite's choice of tests, order, parameters and listeners do not apply"
          : "refuses suiteXmlFiles, so the build fails before any test runs";
  return {.code = "unsupported-suite-files",
          .severity = Severity::Warning,
          .message = fmt::format("{} {} {}", plugin, task.version, effect),
          .file = task.suiteFilesPlace.file,
          .span = task.suiteFilesPlace.span,
          .notes = {{"from 3.6 TestNG runs on the JUnit Platform; 3.5 is the last version that runs suite files"}}};
}

void addProblemsOfTasks(MavenModule& module) {
  for (const TestTask& task : module.tasks) {
    if (task.isSkipped || task.isVersionAssumed || task.suiteFilesPlace.file.empty() ||
        !isAtLeast(task.version, {3, 6}))
      continue;
    Diagnostic problem = unsupportedSuiteFiles(task);
    if (std::ranges::count(module.problems, problem) == 0) module.problems.push_back(std::move(problem));
  }
}

std::string sourceEncodingOf(const Reactor& reactor, const EffectivePom& pom) {
  const Plugin& compiler = reactor.pluginOf(pom, "maven-compiler-plugin");
  const auto ofTests = std::ranges::find(compiler.executions, "default-testCompile", &PluginExecution::id);
  const PluginSetting& settings =
      ofTests == compiler.executions.end() ? compiler.configuration : ofTests->configuration;
  // The plugin's parameter has a property, and another for its default.
  for (const std::string& written :
       {settings.valueOf("encoding"), std::string("${encoding}"), std::string("${project.build.sourceEncoding}")})
    if (const std::string value = pom.fill(written); !value.empty() && firstPlaceholder(value).empty())
      return validUtf8(value);
  return {};
}

/// Maven starts at the outermost aggregator that reaches the module under the user's arguments.
std::string topFolderOf(const Reactor& reactor, const std::string& pomPath, const std::vector<ListedModule>& route) {
  std::string_view top = folderOf(pomPath);
  for (const ListedModule& step : std::views::reverse(route)) {
    const PomFile& aggregator = step.listedIn->file;
    if (std::ranges::count(reactor.effectivePomOf(aggregator).sections(), step.listedIn) == 0) break;
    if (isWithin(pomPath, folderOf(aggregator.path))) top = folderOf(aggregator.path);
  }
  return std::string(top);
}

void addCommands(MavenModule& module, const Reactor& reactor, const std::string& pomPath) {
  const std::string_view folder = folderOf(pomPath);
  for (TestTask& task : module.tasks) {
    task.commandFolder = module.topFolder;
    task.command = {reactor.programIn(module.topFolder), phaseToRun(task)};
    if (!task.profile.empty()) task.command.push_back("-P" + task.profile);
    if (folder == module.topFolder) continue;
    const std::string_view below = folder.substr(module.topFolder == "." ? 0 : module.topFolder.size() + 1);
    append(task.command, {"-pl", std::string(below), "-am"});
  }
}

}  // namespace

class MavenBuilds::State {
 public:
  State(TextSource read, std::vector<std::string> arguments, Machine machine)
      : machine_(std::move(machine)), arguments_(std::move(arguments)), poms_(std::move(read), machine_) {}

  void readShared(const std::string& pomPath) const { reactorOf(pomPath, poms_.routeTo(pomPath)).readAllPoms(); }

  MavenModule moduleOf(const std::string& pomPath) const {
    const PomFile& file = poms_.load(pomPath);
    MavenModule module{.topFolder = std::string(folderOf(pomPath)), .isRead = file.problem.empty()};
    if (module.isRead)
      describe(module, file);
    else
      module.problems.push_back(unreadablePom(file));
    return module;
  }

  const ClassPath& classPathOf(const std::string& pomPath, const std::string& profile) const {
    return classPaths_.get(pomPath + '\n' + profile, [&](ClassPath& path) {
      const PomFile& file = poms_.load(pomPath);
      if (!file.problem.empty()) {
        path = {.gaps = {fmt::format("{} cannot be read, because {}", pomPath, file.problem)},
                .mayLackArtifacts = true};
        return;
      }
      const Reactor& reactor = reactorOf(pomPath, poms_.routeTo(pomPath));
      const EffectivePom& pom = reactor.effectivePomOf(file, profile);
      path = reactor.classPathOf(pom);
      if (extendsClassPath(reactor, pom))
        path.gaps.emplace_back("the pom has additional class path entries, which are not read");
      if (!profile.empty() && !path.fetchCommand.empty()) path.fetchCommand.push_back("-P" + profile);
    });
  }

  bool keepsFrameworksToTests(const std::string& pomPath, bool hasTests) const {
    const PomFile& file = poms_.load(pomPath);
    if (!file.problem.empty()) return false;
    const Reactor& reactor = reactorOf(pomPath, poms_.routeTo(pomPath));
    return hasFrameworksOnlyForTests(reactor, reactor.effectivePomOf(file), hasTests);
  }

 private:
  /// A local repository, which all builds share that find it in the same place.
  struct SharedRepository {
    explicit SharedRepository(MavenSession first)
        : session(std::move(first)), store(*session.machine, session.repositoryFolders), libraries(store, session) {}

    MavenSession session;
    LocalRepository store;
    Libraries libraries;
  };

  void describe(MavenModule& module, const PomFile& file) const {
    const std::vector<ListedModule>& route = poms_.routeTo(file.path);
    const Reactor& reactor = reactorOf(file.path, route);
    const EffectivePom& pom = reactor.effectivePomOf(file);
    if (firstPlaceholder(pom.coordinate().name).empty()) module.name = validUtf8(pom.coordinate().name);
    module.sourceEncoding = sourceEncodingOf(reactor, pom);
    module.lacksParent = !pom.lineage().gap.empty();
    module.topFolder = topFolderOf(reactor, file.path, route);
    module.tasks = tasksWithProfilesOf(reactor, file);
    addCommands(module, reactor, file.path);
    addProblemsOfTasks(module);
    if (std::optional<Diagnostic> circle = findCircle(reactor, pom)) module.problems.push_back(std::move(*circle));
  }

  const Reactor& reactorOf(const std::string& pomPath, const std::vector<ListedModule>& route) const {
    const std::string& top = route.empty() ? pomPath : route.front().listedIn->file.path;
    return *reactors_.get(top, [&](std::optional<Reactor>& reactor) {
      MavenSession session = startMavenSession(machine_, poms_.source(), std::string(folderOf(top)), arguments_);
      // The user's properties reach the poms of libraries too.
      std::string key = join(session.repositoryFolders, "\n");
      for (const auto& [name, value] : session.options.properties) key += fmt::format("\n{}={}", name, value);
      const auto& repository =
          repositories_.get(key, [&](std::optional<SharedRepository>& made) { made.emplace(session); });
      reactor.emplace(poms_, top, std::move(session), repository->libraries);
    });
  }

  Machine machine_;
  std::vector<std::string> arguments_;
  ProjectPoms poms_;
  Memo<std::optional<SharedRepository>> repositories_;
  Memo<std::optional<Reactor>> reactors_;
  Memo<ClassPath> classPaths_;
};

MavenBuilds::MavenBuilds(TextSource read, std::vector<std::string> arguments, Machine machine)
    : state_(std::make_unique<State>(std::move(read), std::move(arguments), std::move(machine))) {}

MavenBuilds::~MavenBuilds() = default;

void MavenBuilds::readShared(const std::string& pomPath) const { state_->readShared(pomPath); }

MavenModule MavenBuilds::moduleOf(const std::string& pomPath) const { return state_->moduleOf(pomPath); }

const ClassPath& MavenBuilds::classPathOf(const std::string& pomPath, const std::string& profile) const {
  return state_->classPathOf(pomPath, profile);
}

bool MavenBuilds::keepsFrameworksToTests(const std::string& pomPath, bool hasTests) const {
  return state_->keepsFrameworksToTests(pomPath, hasTests);
}

}  // namespace afv::build
