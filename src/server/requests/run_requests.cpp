// The requests by which our own plug-ins learn where a step can run, and how to start it there.
#include <string>
#include <utility>
#include <vector>

#include "features/editor/panel/run_contexts.hpp"
#include "features/run.hpp"
#include "server/protocol/custom_results.hpp"
#include "server/requests/methods.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"

namespace afv::server {
namespace {

/// The parameters of `autoflowview/runCommands`.
struct AskedRun {
  std::vector<std::string> selectors;
  std::string module;
  std::string suiteFile;
  std::vector<std::string> reportGlobs;
  std::string profile;
  bool hasContext = false;
  bool isOfFailures = false;
  bool debugs = false;
};

AskedRun askedRunOf(const Params& params) {
  const Params context = params["context"];
  AskedRun asked{.selectors = params["selectors"].texts(),
                 .module = params["module"].textOrEmpty(),
                 .suiteFile = (context ? context : params)["suiteFile"].textOrEmpty(),
                 .reportGlobs = params["reportGlobs"].texts(),
                 .profile = context["profile"].textOrEmpty(),
                 .hasContext = static_cast<bool>(context),
                 .isOfFailures = params["failed"].flagOr(false),
                 .debugs = params["debug"].flagOr(false)};
  if (asked.selectors.empty() && !asked.isOfFailures) params["selectors"].refuse("a list of at least one selector");
  if (const std::string name = context["name"].textOrEmpty(); !name.empty())
    for (std::string& selector : asked.selectors) selector += '@' + name;
  return asked;
}

/// A context is chosen among all that the module has, even if the target is one of its suite files.
features::RunPlace wholeModuleOf(features::Project& project, features::Target target, std::string module) {
  project.workspace().list(target.paths);
  if (module.empty()) module = project.workspace().moduleOf(joinPath(target.paths.front(), "pom.xml")).path;
  target.paths = {module};
  return {std::move(target), std::move(module)};
}

/// The command line that plans the same run, and then starts it and shows its results.
std::vector<std::string> argumentsOfRun(const features::Project& project, const AskedRun& asked,
                                        const std::string& eventFile) {
  std::vector<std::string> arguments = {"run", "--events", eventFile, "--root", project.root()};
  const features::UserSettings& settings = project.usersOwnSettings();
  if (!settings.testngVersion.empty()) append(arguments, {"--testng-version", settings.testngVersion});
  if (!asked.suiteFile.empty()) append(arguments, {"--suite", project.pathOf(asked.suiteFile)});
  for (const std::string& glob : asked.reportGlobs) append(arguments, {"--reports", glob});
  if (asked.isOfFailures) arguments.emplace_back("--failed");
  if (asked.debugs) arguments.emplace_back("--debug");
  append(arguments, asked.selectors);
  if (!settings.buildArguments.empty()) arguments.emplace_back("--");
  append(arguments, settings.buildArguments);
  return arguments;
}

void runCommandsRequest(Service& service, const Params& params, const Reply& reply) {
  const auto job = [&service, given = askedRunOf(params), named = targetOf(service, params)](
                       JsonWriter& json, features::OpenProjects& projects) {
    const auto [project, target] = openTarget(projects, named);
    const features::ProfileTurnedOn turnedOn(project, given.profile);
    features::RunPlace place =
        given.hasContext ? wholeModuleOf(project, target, given.module) : features::RunPlace{target, given.module};
    place.suiteFile = given.suiteFile;
    const features::RunSources sources = features::getRunSources(project, std::move(place));
    AskedRun asked = given;
    asked.suiteFile = sources.place.suiteFile;
    asked.reportGlobs = globsFromRoot(projects, named, given.reportGlobs);
    const TestRunData lastRun =
        asked.isOfFailures ? features::getLastRun(sources.flows, {.globs = asked.reportGlobs}) : TestRunData();
    features::PreparedRun run =
        features::planRun(project, sources, {asked.selectors, asked.isOfFailures ? &lastRun : nullptr});
    const std::string eventFile = run.plan.eventFile + ".jsonl";
    writeRunCommands(json, project, run.plan,
                     {sources.place.module, argumentsOfRun(project, asked, eventFile), eventFile});
    service.followedRuns().offer(eventFile);
    service.keepFilesOf(std::move(run));
  };
  service.answerForProject(reply, job);
}

void runContextsRequest(Service& service, const Params& params, const Reply& reply) {
  const auto job = [selector = params["selector"].text(), module = params["module"].textOrEmpty(),
                    named = targetOf(service, params)](JsonWriter& json, features::OpenProjects& projects) {
    const auto [project, target] = openTarget(projects, named);
    writeRunContexts(json, features::getRunContexts(project, wholeModuleOf(project, target, module), selector));
  };
  service.answerForProject(reply, job);
}

}  // namespace

RequestHandler findRunRequest(std::string_view method) {
  if (method == "autoflowview/runCommands") return runCommandsRequest;
  if (method == "autoflowview/runContexts") return runContextsRequest;
  return nullptr;
}

}  // namespace afv::server
