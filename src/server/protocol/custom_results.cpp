// Writes flows, the list of flows and planned runs for our own editor plug-ins.
#include "server/protocol/custom_results.hpp"

#include "features/last_run.hpp"
#include "render/panel/panel_data.hpp"
#include "server/protocol/lsp_json.hpp"
#include "server/protocol/uri.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::server {
namespace {

void writeListedModule(JsonWriter& json, const features::ListedModule& module) {
  json.field("name", fileNameOf(module.path));
  json.field("path", module.folder);
  json.field("uri", uriOfPath(module.path));
  json.key("suiteFiles").array(module.suiteFiles, [&](const std::string& path) { json.value(uriOfPath(path)); });
  json.key("flows").array(module.flows, [&](const features::ListedFlow& flow) {
    json.object([&] {
      json.field("className", flow.className);
      json.field("tests", flow.tests);
      writeLocation(json.key("location"), flow.path, flow.nameSpan);
    });
  });
}

void writeProgramCall(JsonWriter& json, const features::Project& project, const launch::ProgramCall& call) {
  const std::string folder = project.pathOf(call.folder);
  std::vector<std::string> arguments = call.arguments;
  if (arguments[0].find_first_of("/\\") != std::string::npos) arguments[0] = joinPath(folder, arguments[0]);
  json.object([&] {
    json.key("argv").array(arguments, [&](const std::string& argument) { json.value(validUtf8(argument)); });
    json.field("cwd", folder);
    json.key("env").object([] {});
  });
}

void writeFailure(JsonWriter& json, const features::FailureMark& failure) {
  const auto writeLine = [&](const features::FailureMark::Line& place) {
    json.field("uri", uriOfPath(place.path));
    json.field("line", place.line);
  };
  json.object([&] {
    json.field("id", failure.id);
    json.field("message", failure.message);
    writeLine(failure.thrownAt);
    json.key("declaration").object([&] { writeLine(failure.declaration); });
  });
}

}  // namespace

render::View viewOf(const features::Flows& flows, const std::optional<Overlay>& overlay) {
  constexpr size_t mostNamesOnATab = 1;
  return {.analysis = flows.shown(),
          .run = overlay ? &overlay->run : nullptr,
          .title = features::titleOf(flows.root, flows.target.paths, mostNamesOnATab),
          .root = flows.root};
}

void writeFlows(JsonWriter& json, const features::Flows& flows, const std::optional<Overlay>& overlay,
                std::string_view tabTitle) {
  const render::View view = viewOf(flows, overlay);
  json.object([&] {
    json.field("root", uriOfPath(flows.root));
    json.field("title", view.title);
    json.field("tabTitle", tabTitle);
    json.field("hasTests", !flows.shown().scopes.empty());
    if (overlay) {
      json.key("run").object([&] {
        json.field("summary", features::describeRun(overlay->run, flows));
        json.field("reports", overlay->run.reportFiles.size());
        json.field("scan", overlay->scanNumber);
      });
    }
    if (overlay && overlay->failures)
      json.key("failures").array(*overlay->failures, [&](const features::FailureMark& it) { writeFailure(json, it); });
    json.key("data").raw(render::panelData(view));
  });
}

void writePlace(JsonWriter& json, const features::Project& project, const Location& place) {
  json.object([&] {
    json.field("uri", uriOfPath(project.pathOf(place.file)));
    json.key("span").object([&] {
      json.field("line", place.span.line);
      json.field("column", place.span.column);
      json.field("endLine", place.span.endLine);
      json.field("endColumn", place.span.endColumn);
    });
  });
}

void writeRunContexts(JsonWriter& json, std::span<const features::OfferedContext> contexts) {
  const auto writeOffer = [&](const features::OfferedContext& offered) {
    json.field("label", validUtf8(offered.label));
    json.field("detail", validUtf8(offered.detail));
    json.key("context").object([&] {
      json.fieldUnlessEmpty("profile", validUtf8(offered.choice.profile));
      json.fieldUnlessEmpty("suiteFile", validUtf8(offered.choice.suiteFile));
      json.fieldUnlessEmpty("name", validUtf8(offered.choice.name));
    });
  };
  json.object([&] {
    json.key("contexts").array(contexts, [&](const features::OfferedContext& it) {
      json.object([&] { writeOffer(it); });
    });
  });
}

void writeFlowList(JsonWriter& json, std::span<const features::ListedModule> modules) {
  json.array(modules,
             [&](const features::ListedModule& module) { json.object([&] { writeListedModule(json, module); }); });
}

void writeRunCommands(JsonWriter& json, const features::Project& project, const launch::RunPlan& plan,
                      const RunInvocation& run) {
  json.object([&] {
    json.field("root", uriOfPath(project.root()));
    json.key("tests").array(plan.tests, [&](const StepId& id) { json.value(id.text()); });
    json.key("notes").array(plan.notes, [&](const std::string& note) { json.value(validUtf8(note)); });
    json.key("commands").array(plan.commands, [&](const launch::BuildCommand& it) {
      writeProgramCall(json, project, it.call);
    });
    json.key("run").object([&] {
      json.key("arguments").values(run.arguments);
      json.field("cwd", project.pathOf(run.module));
      json.field("events", run.eventFile);
    });
  });
}

}  // namespace afv::server
