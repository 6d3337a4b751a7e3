#include "lang/psi/declarations.hpp"
#include "lang/psi/wanted.hpp"
#include "render/panel/page.hpp"
#include "server/methods.hpp"
#include "server/overlay.hpp"

namespace afv::server {
namespace {

Target targetOf(const Service& service, const Params& params) {
  Target target;
  for (const Params& uri : params["uris"].items()) {
    const std::optional<std::string> path = uri.path();
    if (!path) uri.refuse("the URI of a file or folder on this computer");
    target.paths.push_back(service.spell(*path));
  }
  if (target.paths.empty()) params["uris"].refuse("a list of at least one URI");
  if (const Params declarations = params["declarations"]) {
    target.declarations = std::make_shared<const Declarations>(psi::readDeclarations(declarations.json()));
    target.problems = psi::readProblems(declarations.json());
  }
  return target;
}

/// The overlay that a request asks for with `withResults`. It never scans.
auto keptOverlay(Service& service, const Params& params) {
  return [&scans = service.scans(), isWanted = params["withResults"].flagOr(false)](const Flows& flows) {
    return isWanted ? overlayOfLastScan(scans, flows) : std::nullopt;
  };
}

void flowsRequest(Service& service, const Params& params, const Reply& reply) {
  if (params["rereadsDisk"].flagOr(false)) service.forgetDisk();
  service.answerForProject(reply, [target = targetOf(service, params), overlayFor = keptOverlay(service, params)](
                                      JsonWriter& json, Projects& projects) {
    const Flows flows = analyseTarget(projects, target);
    writeFlows(json, flows, overlayFor(flows));
  });
}

void resultsRequest(Service& service, const Params& params, const Reply& reply) {
  ScanChoice choice{.globs = params["reportGlobs"].texts()};
  if (const Params notBefore = params["notBefore"]) {
    constexpr int64_t year2100 = 4'102'444'800'000;
    if (notBefore.integer() < 0 || notBefore.integer() > year2100) notBefore.refuse("milliseconds since 1970");
    choice.notBeforeMs = notBefore.integer();
  }
  service.overlayLastRun(reply, targetOf(service, params), std::move(choice));
}

void exportRequest(Service& service, const Params& params, const Reply& reply) {
  const ExportChoice choice{params["format"].text(), params["selector"].textOrEmpty()};
  service.answerForProject(reply, [choice, target = targetOf(service, params),
                                   overlayFor = keptOverlay(service, params)](JsonWriter& json, Projects& projects) {
    const Flows flows = analyseTarget(projects, target);
    const TextSource read = projects.open(target.paths.front()).workspace().textSource();
    json.object([&] { json.field("content", exportFlows(flows, overlayFor(flows), read, choice)); });
  });
}

void runCommandsRequest(Service& service, const Params& params, const Reply& reply) {
  RunChoice choice{params["selectors"].texts(), params["module"].textOrEmpty(), params["suiteFile"].textOrEmpty(),
                   params["reportGlobs"].texts()};
  if (choice.selectors.empty()) params["selectors"].refuse("a list of at least one selector");
  service.planRun(reply, targetOf(service, params), std::move(choice));
}

void wantedDeclarationsRequest(Service& service, const Params& params, const Reply& reply) {
  service.answerForProject(reply, [target = targetOf(service, params)](JsonWriter& json, Projects& projects) {
    const auto [project, request] = openTarget(projects, target);
    json.raw(psi::wantedDeclarations(project.workspace(), request));
  });
}

void flowListRequest(Service& service, const Params& /*params*/, const Reply& reply) {
  service.answerForProject(reply, writeFlowList);
}

void panelShellRequest(Service& /*service*/, const Params& /*params*/, const Reply& reply) {
  reply.send([](JsonWriter& json) { json.object([&] { json.field("html", render::panelShell()); }); });
}

void checkRequest(Service& service, const Params& /*params*/, const Reply& reply) { service.settle(reply); }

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
