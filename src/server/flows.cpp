#include "server/flows.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <optional>

#include "graph/selector.hpp"
#include "render/data/json.hpp"
#include "render/diagram/dot.hpp"
#include "render/diagram/mermaid.hpp"
#include "render/diagram/svg.hpp"
#include "render/panel/page.hpp"
#include "render/panel/panel_data.hpp"
#include "results/explain/overlay.hpp"
#include "server/uri.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace afv::server {
namespace {

void requireInput(const Projects& projects, const std::string& path) {
  if (projects.buffer(path)) return;
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(toNativePath(path), error);
  if (error) throw UserError(fmt::format("cannot open \"{}\": {}", path, error.message()));
  if (!std::filesystem::is_directory(status) && !workspace::isJavaFile(path) && !workspace::isXmlFile(path))
    throw UserError(fmt::format("\"{}\" is not a Java file, a folder or a suite file", fileNameOf(path)));
}

std::string titleOf(const Flows& flows) {
  const std::string_view first = fileNameOf(flows.files[0] == "." ? flows.root : flows.files[0]);
  return flows.files.size() == 1 ? std::string(first) : fmt::format("{} and {} more", first, flows.files.size() - 1);
}

}  // namespace

OpenTarget openTarget(Projects& projects, const Target& target) {
  for (const std::string& path : target.paths) requireInput(projects, path);
  Project& project = projects.open(target.paths.front());
  std::vector<std::string> files;
  for (const std::string& path : target.paths) {
    if (!liesIn(path, project.root()))
      throw UserError(fmt::format(R"("{}" and "{}" belong to different projects)", target.paths.front(), path));
    files.push_back(project.fileOf(path));
    if (!projects.isInFolders(path)) project.workspace().noteChange(".");
  }
  return {project, project.request(std::move(files), Detail::Flows)};
}

std::vector<std::string> globsFromRoot(Projects& projects, const Target& target, std::vector<std::string> globs) {
  const std::string& path = target.paths.front();
  if (const std::string_view folder = projects.folderAround(path); !folder.empty())
    for (std::string& glob : globs) glob = joinPath(projects.open(path).fileOf(folder), glob);
  return globs;
}

Flows analyseTarget(Projects& projects, const Target& target) {
  const auto [project, request] = openTarget(projects, target);
  return {project.root(), request.paths,
          analysis::analyse(project.workspace(), request, target.declarations, target.problems)};
}

void writeFlows(JsonWriter& json, const Flows& flows, const std::optional<Overlay>& overlay) {
  const TestRunData* run = overlay ? &overlay->run : nullptr;
  const render::View view{.analysis = flows.analysis, .run = run, .title = titleOf(flows), .root = flows.root};
  json.object([&] {
    json.field("root", uriOfPath(flows.root));
    json.field("title", view.title);
    json.field("hasTests", !flows.analysis.scopes.empty());
    if (run) {
      json.key("run").object([&] {
        json.field("summary", results::describe(results::summarise(*run, flows.analysis.scopes)));
        json.field("reports", run->reportFiles.size());
        json.field("scan", overlay->scanNumber);
      });
    }
    json.key("data").raw(render::panelData(view));
  });
}

std::string exportFlows(const Flows& flows, const std::optional<Overlay>& overlay, const TextSource& read,
                        const ExportChoice& choice) {
  std::optional<Analysis> narrowed;
  if (!choice.selector.empty())
    narrowed = graph::narrow(flows.analysis, graph::select(flows.analysis.scopes, {&choice.selector, 1}));
  const render::View view{.analysis = narrowed ? *narrowed : flows.analysis,
                          .run = overlay ? &overlay->run : nullptr,
                          .readSource = read,
                          .title = titleOf(flows),
                          .root = flows.root};
  if (choice.format == "html") return render::page(view);
  if (choice.format == "svg") return render::svg(view);
  if (choice.format == "mermaid") return render::mermaid(view);
  if (choice.format == "dot") return render::dot(view);
  if (choice.format == "json") return render::json(view, render::JsonContent::Flows);
  throw UserError(fmt::format("unknown format \"{}\": choose html, svg, mermaid, dot or json", choice.format));
}

}  // namespace afv::server
