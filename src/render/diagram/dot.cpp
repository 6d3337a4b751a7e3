// Writes flowcharts in Graphviz's DOT language.

#include "render/diagram/dot.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "render/diagram/flowchart.hpp"
#include "render/diagram/palette.hpp"
#include "render/markup.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// Graphviz reads entities and backslash codes in a label.
std::string dotText(std::string_view line) { return join(split(escapeMarkup(line), '\\'), "\\\\"); }

std::string dotNode(const ChartNode& node, std::string_view id) {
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
  return fmt::format("    {} [{}]\n", id, attributes);
}

std::string attributesOf(const ChartEdge& edge) {
  switch (edge.style) {
    case ChartEdge::Style::Implied:
      return fmt::format(" [color=\"{}\" weight=0]", faintColour);
    case ChartEdge::Style::Sequence:
      return " [style=dashed arrowhead=empty label=then]";
    case ChartEdge::Style::Cycle:
      return fmt::format(" [color=\"{}\" label=cycle]", tintOf(Tone::Failed).line);
    case ChartEdge::Style::Hidden:
      return fmt::format(R"( [style=dashed color="{0}" fontcolor="{0}" label="{1}"])", hiddenColour,
                         dotText(edge.label));
    case ChartEdge::Style::Dependency:
      break;
  }
  return "";
}

/// Invisible edges that keep set-up above the flow, and tear-down below.
std::string frameEdges(const Flowchart& chart, size_t number) {
  const bool hasSetUp = chart.nodes.front().section == Section::SetUp;
  const bool hasTearDown = chart.nodes.back().section == Section::TearDown;
  const auto [top, bottom] = std::ranges::minmax_element(
      chart.nodes.begin() + (hasSetUp ? 1 : 0), chart.nodes.end() - (hasTearDown ? 1 : 0), {}, &ChartNode::layer);
  const auto edge = [&](auto from, auto to) {
    return fmt::format("    {} -> {} [style=invis]\n",
                       chartNodeId(number, static_cast<size_t>(from - chart.nodes.begin())),
                       chartNodeId(number, static_cast<size_t>(to - chart.nodes.begin())));
  };
  return (hasSetUp ? edge(chart.nodes.begin(), top) : "") + (hasTearDown ? edge(bottom, chart.nodes.end() - 1) : "");
}

}  // namespace

std::string dot(const View& view) {
  std::string out = fmt::format(R"(digraph flows {{
  graph [fontname=Helvetica fontsize=12 labeljust=l color="{0}" style=rounded]
  node [fontname=Helvetica fontsize=11 shape=box style="rounded,filled" color="{1}" fillcolor=white]
  edge [fontname=Helvetica fontsize=10 color="{1}" arrowsize=0.7]
)",
                                faintColour, arrowColour);
  size_t number = 0;
  for (const Flowchart& chart : flowchartsOf(view, Families::KeepApart)) {
    const std::string summary = chart.summary.empty() ? "" : "\\n" + dotText(chart.summary);
    out += fmt::format("  subgraph cluster{} {{\n    label=\"{}{}\"\n", number, dotText(chart.title), summary);
    for (size_t node = 0; node < chart.nodes.size(); ++node)
      out += dotNode(chart.nodes[node], chartNodeId(number, node));
    for (const ChartEdge& edge : chart.edges)
      out += fmt::format("    {} -> {}{}\n", chartNodeId(number, edge.from), chartNodeId(number, edge.to),
                         attributesOf(edge));
    out += frameEdges(chart, number++) + "  }\n";
  }
  return out + "}\n";
}

}  // namespace afv::render
