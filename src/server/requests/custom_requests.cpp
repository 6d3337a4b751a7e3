// The requests that only our own plug-ins send, all named `autoflowview/...`.
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "features/editor/editor_target.hpp"
#include "features/editor/flow_list.hpp"
#include "features/export.hpp"
#include "features/run.hpp"
#include "lang/psi/declarations.hpp"
#include "lang/psi/wanted.hpp"
#include "render/panel/page.hpp"
#include "server/protocol/custom_results.hpp"
#include "server/requests/methods.hpp"
#include "server/session/overlay.hpp"

namespace afv::server {
namespace {

using features::OpenProjects;

features::EditorTarget targetOf(const Service& service, const Params& params) {
  features::EditorTarget named;
  for (const Params& uri : params["uris"].items()) {
    const std::optional<std::string> path = uri.path();
    if (!path) uri.refuse("the URI of a file or folder on this computer");
    named.paths.push_back(service.spell(*path));
  }
  if (named.paths.empty()) params["uris"].refuse("a list of at least one URI");
  if (const Params declarations = params["declarations"]) {
    named.declarations = std::make_shared<const Declarations>(psi::readDeclarations(declarations.json()));
    named.problems = psi::readProblems(declarations.json());
  }
  return named;
}

/// The overlay that a request asks for with `withResults`. It never scans.
auto keptOverlay(Service& service, const Params& params) {
  return [&scans = service.scans(), isWanted = params["withResults"].flagOr(false)](const features::Flows& flows) {
    return isWanted ? overlayOfLastScan(scans, flows) : std::nullopt;
  };
}

void flowsRequest(Service& service, const Params& params, const Reply& reply) {
  if (params["rereadsDisk"].flagOr(false)) service.forgetDisk();
  const features::EditorTarget named = targetOf(service, params);
  const auto overlayFor = keptOverlay(service, params);
  service.answerForProject(reply, [=](JsonWriter& json, OpenProjects& projects) {
    const auto [project, target] = openTarget(projects, named);
    const features::Flows flows = features::getFlows(project, target);
    writeFlows(json, flows, overlayFor(flows));
  });
}

void resultsRequest(Service& service, const Params& params, const Reply& reply) {
  features::ReportChoice reports{.globs = params["reportGlobs"].texts()};
  if (const Params history = params["testHistory"]) reports.testHistory = history.path().value_or("");
  if (const Params notBefore = params["notBefore"]) {
    constexpr int64_t year2100 = 4'102'444'800'000;
    if (notBefore.integer() < 0 || notBefore.integer() > year2100) notBefore.refuse("milliseconds since 1970");
    const std::chrono::sys_time<std::chrono::milliseconds> start{std::chrono::milliseconds(notBefore.integer())};
    reports.notBefore = std::chrono::file_clock::from_sys(start);
  }
  service.overlayLastRun(reply, targetOf(service, params), std::move(reports));
}

void exportRequest(Service& service, const Params& params, const Reply& reply) {
  const std::string format = params["format"].text();
  std::vector<std::string> selectors;
  if (std::string selector = params["selector"].textOrEmpty(); !selector.empty()) selectors = {std::move(selector)};
  const features::EditorTarget named = targetOf(service, params);
  const auto overlayFor = keptOverlay(service, params);
  service.answerForProject(reply, [=](JsonWriter& json, OpenProjects& projects) {
    const auto [project, target] = openTarget(projects, named);
    const features::Flows flows = features::getFlows(project, target, selectors);
    const std::optional<Overlay> overlay = overlayFor(flows);
    render::View view = viewOf(flows, overlay);
    view.readSource = project.workspace().textSource();
    json.object([&] { json.field("content", features::exportFlows(view, format)); });
  });
}

/// The command line that plans the same run, and then starts it and shows its results.
std::vector<std::string> argumentsOfRun(const features::Project& project, const std::string& suiteFile,
                                        const std::vector<std::string>& reportGlobs,
                                        const std::vector<std::string>& selectors) {
  std::vector<std::string> arguments = {"run", "--root", project.root()};
  if (const std::string& version = project.usersOwnSettings().testngVersion; !version.empty())
    arguments.insert(arguments.end(), {"--testng-version", version});
  if (!suiteFile.empty()) arguments.insert(arguments.end(), {"--suite", project.pathOf(suiteFile)});
  for (const std::string& glob : reportGlobs) arguments.insert(arguments.end(), {"--reports", glob});
  arguments.insert(arguments.end(), selectors.begin(), selectors.end());
  if (const std::vector<std::string>& forBuild = project.usersOwnSettings().buildArguments; !forBuild.empty()) {
    arguments.emplace_back("--");
    arguments.insert(arguments.end(), forBuild.begin(), forBuild.end());
  }
  return arguments;
}

void runCommandsRequest(Service& service, const Params& params, const Reply& reply) {
  const std::vector<std::string> selectors = params["selectors"].texts();
  const std::string module = params["module"].textOrEmpty();
  const std::string suiteFile = params["suiteFile"].textOrEmpty();
  const std::vector<std::string> reportGlobs = params["reportGlobs"].texts();
  if (selectors.empty()) params["selectors"].refuse("a list of at least one selector");
  const features::EditorTarget named = targetOf(service, params);
  service.answerForProject(reply, [=, &service](JsonWriter& json, OpenProjects& projects) {
    const auto [project, target] = openTarget(projects, named);
    const features::RunSources sources = features::getRunSources(project, {target, module, suiteFile});
    features::PreparedRun run = features::planRun(project, sources, {.selectors = selectors});
    const std::string eventFile = run.plan.eventFile + ".jsonl";
    std::vector<std::string> arguments =
        argumentsOfRun(project, sources.place.suiteFile, globsFromRoot(projects, named, reportGlobs), selectors);
    arguments.insert(arguments.begin() + 1, {"--events", eventFile});
    writeRunCommands(json, project, run.plan, {sources.place.module, std::move(arguments), eventFile});
    service.followedRuns().offer(eventFile);
    service.keepFilesOf(std::move(run));
  });
}

void wantedDeclarationsRequest(Service& service, const Params& params, const Reply& reply) {
  service.answerForProject(reply, [named = targetOf(service, params)](JsonWriter& json, OpenProjects& projects) {
    const auto [project, target] = openTarget(projects, named);
    json.raw(psi::wantedDeclarations(project.root(), project.wantedSources(target)));
  });
}

void flowListRequest(Service& service, const Params& /*params*/, const Reply& reply) {
  service.answerForProject(
      reply, [](JsonWriter& json, OpenProjects& projects) { writeFlowList(json, features::getFlowList(projects)); });
}

void panelShellRequest(Service& /*service*/, const Params& /*params*/, const Reply& reply) {
  reply.send([](JsonWriter& json) { json.object([&] { json.field("html", render::panelShell()); }); });
}

void checkRequest(Service& service, const Params& /*params*/, const Reply& reply) { service.answerOnceChecked(reply); }

}  // namespace

RequestHandler findCustomRequest(std::string_view method) {
  if (method == "autoflowview/flows") return flowsRequest;
  if (method == "autoflowview/results") return resultsRequest;
  if (method == "autoflowview/export") return exportRequest;
  if (method == "autoflowview/runCommands") return runCommandsRequest;
  if (method == "autoflowview/wantedDeclarations") return wantedDeclarationsRequest;
  if (method == "autoflowview/flowList") return flowListRequest;
  if (method == "autoflowview/panelShell") return panelShellRequest;
  if (method == "autoflowview/check") return checkRequest;
  return nullptr;
}

}  // namespace afv::server
