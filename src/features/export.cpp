// Picks the renderer for the name of a format, for the command line and the editors alike.
#include "features/export.hpp"

#include <fmt/core.h>

#include "render/data/json.hpp"
#include "render/diagram/dot.hpp"
#include "render/diagram/mermaid.hpp"
#include "render/diagram/svg.hpp"
#include "render/panel/page.hpp"
#include "support/error.hpp"

namespace afv::features {

std::string exportFlows(const render::View& view, std::string_view format) {
  if (format == "html") return render::page(view);
  if (format == "svg") return render::svg(view);
  if (format == "mermaid") return render::mermaid(view);
  if (format == "dot") return render::dot(view);
  if (format == "json") return render::json(view, render::JsonContent::Flows);
  throw UserError(fmt::format("unknown format \"{}\": choose html, svg, mermaid, dot or json", format));
}

std::string_view exportWarningOf(std::string_view content, std::string_view format) {
  return format == "mermaid" ? render::mermaidWarningOf(content) : "";
}

}  // namespace afv::features
