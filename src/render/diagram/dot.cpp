// Writes flowcharts in Graphviz's DOT language.

#include "render/diagram/dot.hpp"

#include <fmt/core.h>

#include <array>

#include "render/diagram/flowchart.hpp"
#include "render/diagram/palette.hpp"
#include "render/markup.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// Graphviz reads entities and backslash codes in a label.
std::string dotText(std::string_view line) { return join(split(escapeMarkup(line), '\\'), "\\\\"); }

std::string dotNode(const ChartNode& node) {
  std::vector<std::string> lines;
  lines.reserve(node.lines.size());
  for (const std::string& line : node.lines) lines.push_back(dotText(line));
  std::string attributes = fmt::format("label=\"{}\"", join(lines, "\\n"));
  if (node.kind == CardKind::Group) attributes += " shape=ellipse";
  if (node.kind == CardKind::Config) attributes += " shape=tab style=filled";
  if (node.isDashed) attributes += " style=\"rounded,filled,dashed\"";
  if (node.isColoured()) {
    const Tint tint = tintOf(lookOf(node.state).tone);
    attributes += fmt::format(R"( color="{}" fillcolor="{}")", tint.line, tint.fill);
  }
  return fmt::format("    {} [{}]\n", node.id, attributes);
}

}  // namespace

std::string dot(const View& view) {
  // In the order of ChartEdge::Style.
  const std::array<std::string, 5> edgeStyles = {
      "",
      fmt::format(" [color=\"{}\" weight=0]", faintColour),
      " [style=dashed arrowhead=empty label=then]",
      fmt::format(" [color=\"{}\" label=cycle]", tintOf(Tone::Failed).line),
      " [style=invis]",
  };
  std::string out = fmt::format(R"(digraph flows {{
  graph [fontname=Helvetica fontsize=12 labeljust=l color="{0}" style=rounded]
  node [fontname=Helvetica fontsize=11 shape=box style="rounded,filled" color="{1}" fillcolor=white]
  edge [fontname=Helvetica fontsize=10 color="{1}" arrowsize=0.7]
)",
                                faintColour, arrowColour);
  size_t number = 0;
  for (const Flowchart& chart : flowchartsOf(view)) {
    out += fmt::format("  subgraph cluster{} {{\n    label=\"{}\"\n", number++, dotText(chart.title));
    for (const ChartNode& node : chart.nodes) out += dotNode(node);
    for (const ChartEdge& edge : chart.edges)
      out += fmt::format("    {} -> {}{}\n", edge.from, edge.to, edgeStyles.at(static_cast<size_t>(edge.style)));
    out += "  }\n";
  }
  return out + "}\n";
}

}  // namespace afv::render
