// The requests that only our own plug-ins send, all named `autoflowview/...`.
#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "features/editor/editor_target.hpp"
#include "features/editor/flow_list.hpp"
#include "features/editor/panel/current_place.hpp"
#include "features/editor/panel/tab_title.hpp"
#include "features/export.hpp"
#include "lang/psi/declarations.hpp"
#include "lang/psi/wanted.hpp"
#include "render/panel/page.hpp"
#include "server/protocol/custom_results.hpp"
#include "server/requests/methods.hpp"
#include "server/session/overlay.hpp"

namespace afv::server {
namespace {

using features::OpenProjects;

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
    writeFlows(json, flows, overlayFor(flows), tabTitleOf(projects, flows));
  });
}

void resultsRequest(Service& service, const Params& params, const Reply& reply) {
  if (params["rereadsDisk"].flagOr(false)) service.forgetDisk();
  features::ReportChoice reports{.globs = params["reportGlobs"].texts()};
  reports.chosenTests = params["tests"].texts();
  std::ranges::sort(reports.chosenTests);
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
    const std::string content = features::exportFlows(view, format);
    json.object([&] {
      json.field("content", content);
      json.fieldUnlessEmpty("warning", features::exportWarningOf(content, format));
    });
  });
}

void locateRequest(Service& service, const Params& params, const Reply& reply) {
  const auto count = [](const Params& number) { return number ? static_cast<uint32_t>(number.integer()) : 0; };
  const Params given = params["anchor"];
  const features::Anchor anchor{given["className"].textOrEmpty(), given["method"].textOrEmpty(),
                                count(given["overload"]), count(given["line"])};
  const std::string file = params["file"].text();
  const Params drawn = params["span"];
  const Span span{count(drawn["line"]), count(drawn["column"]), count(drawn["endLine"]), count(drawn["endColumn"])};
  service.answerForProject(reply, [=, named = targetOf(service, params)](JsonWriter& json, OpenProjects& projects) {
    const auto [project, target] = openTarget(projects, named);
    if (anchor.className.empty())
      writePlace(json, project, {file, span});
    else
      writePlace(json, project, findCurrentPlace(features::getFlows(project, target).whole, {file, span}, anchor));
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

RequestHandler findCustomRequest(std::string_view method) {
  if (method == "autoflowview/flows") return flowsRequest;
  if (method == "autoflowview/results") return resultsRequest;
  if (method == "autoflowview/export") return exportRequest;
  if (method == "autoflowview/locate") return locateRequest;
  if (method == "autoflowview/wantedDeclarations") return wantedDeclarationsRequest;
  if (method == "autoflowview/flowList") return flowListRequest;
  if (method == "autoflowview/panelShell") return panelShellRequest;
  if (method == "autoflowview/check") return checkRequest;
  return findRunRequest(method);
}

}  // namespace afv::server
