// Writes flowcharts in Mermaid's syntax.

#include "render/diagram/mermaid.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <array>
#include <map>

#include "render/diagram/flowchart.hpp"
#include "render/diagram/palette.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// Mermaid reads Markdown, HTML, icons, formulas and directives even within quotes, so little is left as it is.
std::string mermaidText(std::string_view line) {
  std::string text;
  for (const auto* next = line.data(); next != line.data() + line.size();) {
    const uint32_t code = utf8::next(next, line.data() + line.size());
    const bool isPlain = (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z') || (code >= '0' && code <= '9');
    // Any line that holds `direction LR` is taken for a statement.
    if (isPlain || code == ',' || (code == ' ' && !text.empty() && !text.ends_with("direction")))
      text += static_cast<char>(code);
    else if (code == U'·')
      text += "·";
    else
      text += fmt::format("#{};", code);
  }
  return text;
}

std::string mermaidNode(const ChartNode& node) {
  std::vector<std::string> lines;
  lines.reserve(node.lines.size());
  for (const std::string& line : node.lines) lines.push_back(mermaidText(line));
  const std::string label = lines.empty() ? " " : join(lines, "<br>");
  if (node.kind == CardKind::Group) return fmt::format("{}([\"{}\"])", node.id, label);
  if (node.kind == CardKind::Config) return fmt::format("{}[[\"{}\"]]", node.id, label);
  return fmt::format("{}(\"{}\")", node.id, label);
}

}  // namespace

std::string mermaid(const View& view) {
  // In the order of ChartEdge::Style.
  constexpr std::array connectors = {"-->", "-.->", "-.-o|then|", "==>|cycle|", "~~~"};
  std::string out = "flowchart TD\n";
  std::map<DisplayState, std::vector<std::string>> idsByState;
  std::vector<std::string> dashedIds;
  size_t number = 0;
  for (const Flowchart& chart : flowchartsOf(view)) {
    out += fmt::format("  subgraph flow{} [\"{}\"]\n    direction TB\n", number++, mermaidText(chart.title));
    for (const ChartNode& node : chart.nodes) {
      out += fmt::format("    {}\n", mermaidNode(node));
      if (node.isColoured()) idsByState[node.state].push_back(node.id);
      if (node.isDashed) dashedIds.push_back(node.id);
    }
    for (const ChartEdge& edge : chart.edges)
      out += fmt::format("    {} {} {}\n", edge.from, connectors.at(static_cast<size_t>(edge.style)), edge.to);
    out += "  end\n";
  }
  for (const auto& [state, ids] : idsByState) {
    const StateLook& look = lookOf(state);
    out += fmt::format("  classDef {0} stroke:{1},fill:{2},color:{3}\n  class {4} {0}\n", look.key,
                       tintOf(look.tone).line, tintOf(look.tone).fill, textColour, join(ids, ","));
  }
  if (!dashedIds.empty())
    out += fmt::format("  classDef apart stroke-dasharray:4 3\n  class {} apart\n", join(dashedIds, ","));
  return out;
}

}  // namespace afv::render
