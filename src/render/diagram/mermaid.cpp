// Writes flowcharts in Mermaid's syntax.

#include "render/diagram/mermaid.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <map>

#include "render/diagram/chart_rows.hpp"
#include "render/diagram/flowchart.hpp"
#include "render/diagram/palette.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

// What Mermaid accepts unless the site that shows it is set up otherwise.
constexpr size_t mostMermaidEdges = 500;
constexpr size_t mostMermaidLetters = 50'000;
constexpr uint32_t longestMermaidEdge = 10;

constexpr std::string_view warningLead = "\n%% Warning: ";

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

std::string mermaidNode(const ChartNode& node, std::string_view id) {
  std::vector<std::string> lines;
  lines.reserve(node.lines.size());
  for (const std::string& line : node.lines) lines.push_back(mermaidText(line));
  const std::string label = lines.empty() ? " " : join(lines, "<br>");
  if (node.kind == CardKind::Group) return fmt::format("{}([\"{}\"])", id, label);
  if (node.kind == CardKind::Config) return fmt::format("{}[[\"{}\"]]", id, label);
  return fmt::format("{}(\"{}\")", id, label);
}

/// Mermaid draws an edge as many rows long as its connector is.
std::string connectorOf(const ChartEdge& edge, uint32_t rows) {
  const ChartEdge::Style style = edge.style;
  const uint32_t length = std::clamp(rows, 1U, longestMermaidEdge);
  if (edge.change == ChangeKind::Added && style != ChartEdge::Style::Hidden)
    return std::string(length + 1, '=') + ">|added|";
  if (edge.change == ChangeKind::Removed) return "-" + std::string(length, '.') + "-x|removed|";
  if (style == ChartEdge::Style::Cycle) return std::string(length + 1, '=') + ">|cycle|";
  if (style == ChartEdge::Style::Sequence) return "-" + std::string(length, '.') + "-o|then|";
  if (style == ChartEdge::Style::Hidden)
    return fmt::format("-{}->|\"{}\"|", std::string(length, '.'), mermaidText(edge.label));
  return std::string(length + 1, '-') + ">";
}

class MermaidWriter {
 public:
  std::string write(std::vector<Flowchart> charts) {
    out_ =
        "flowchart TD\n  %%{init: {\"flowchart\": {\"nodeSpacing\": 16, \"rankSpacing\": 28, \"padding\": 8, "
        "\"wrappingWidth\": 320}}}%%\n";
    for (Flowchart& chart : charts) {
      narrowNodes(chart);
      writeChart(chart);
    }
    writeClasses();
    if (edgeCount_ > mostMermaidEdges || out_.size() > mostMermaidLetters)
      out_ += fmt::format(
          "{}this chart has {} and {}, but Mermaid draws at most {} and {} by default; "
          "narrow it with --select, or use --format svg\n",
          warningLead, counted(edgeCount_, "edge"), counted(out_.size(), "character"),
          counted(mostMermaidEdges, "edge"), counted(mostMermaidLetters, "character"));
    return std::move(out_);
  }

 private:
  void addEdge(std::string_view from, std::string_view connector, std::string_view to) {
    out_ += fmt::format("  {} {} {}\n", from, connector, to);
    ++edgeCount_;
  }

  /// A title node, and not a subgraph: Mermaid sets those side by side, and lets a long title overlap what is in them.
  void writeTitle(const Flowchart& chart) {
    const std::string id = fmt::format("flow{}", number_);
    std::string label = mermaidText(chart.title);
    if (!chart.summary.empty()) label += "<br>" + mermaidText(chart.summary);
    if (const auto implied =
            static_cast<size_t>(std::ranges::count(chart.edges, ChartEdge::Style::Implied, &ChartEdge::style)))
      label += fmt::format("<br>{} not drawn", counted(implied, "implied arrow"));
    out_ += fmt::format("  {}[\"{}\"]\n", id, label);
    if (!lastId_.empty()) addEdge(lastId_, "~~~", id);
    titleIds_.push_back(id);
  }

  void writeChart(const Flowchart& chart) {
    writeTitle(chart);
    const std::vector<uint32_t> rowOf = chartRowsOf(chart);
    std::vector<std::vector<std::string>> rows(std::ranges::max(rowOf) + 1);
    for (size_t index = 0; index < chart.nodes.size(); ++index) {
      const ChartNode& node = chart.nodes[index];
      const std::string& id = rows[rowOf[index]].emplace_back(chartNodeId(number_, index));
      out_ += fmt::format("  {}\n", mermaidNode(node, id));
      if (node.isColoured()) idsByState_[node.state].push_back(id);
      if (node.change != ChangeKind::None) idsByChange_[node.change].push_back(id);
      if (node.isDashed) dashedIds_.push_back(id);
    }
    std::vector<bool> isHeld(chart.nodes.size());
    for (const ChartEdge& edge : chart.edges) {
      if (edge.style == ChartEdge::Style::Implied) continue;
      const auto [from, to] = std::pair(edge.from, edge.to);
      if (edge.change != ChangeKind::None) edgesByChange_[edge.change].push_back(std::to_string(edgeCount_));
      const uint32_t length = rowOf[to] > rowOf[from] ? rowOf[to] - rowOf[from] : 0;
      addEdge(chartNodeId(number_, from), connectorOf(edge, length), chartNodeId(number_, to));
      if (length > 0 && length <= longestMermaidEdge) isHeld[to] = true;
    }
    // An invisible edge from the row above holds each other node in its row.
    std::vector<size_t> placesTaken(rows.size());
    for (size_t index = 0; index < chart.nodes.size(); ++index) {
      const uint32_t row = rowOf[index];
      const size_t place = placesTaken[row]++;
      if (isHeld[index]) continue;
      addEdge(row == 0 ? titleIds_.back() : rows[row - 1][std::min(place, rows[row - 1].size() - 1)], "~~~",
              rows[row][place]);
    }
    lastId_ = rows.back().front();
    ++number_;
  }

  void writeClasses() {
    const auto addClass = [&](std::string_view name, std::string_view style, const std::vector<std::string>& ids) {
      if (!ids.empty()) out_ += fmt::format("  classDef {0} {1}\n  class {2} {0}\n", name, style, join(ids, ","));
    };
    const auto addTinted = [&](const auto& look, const std::vector<std::string>& ids) {
      const Tint tint = tintOf(look.tone);
      addClass(look.key, fmt::format("stroke:{},fill:{},color:{}", tint.line, tint.fill, textColour), ids);
    };
    for (const auto& [state, ids] : idsByState_) addTinted(lookOf(state), ids);
    for (const auto& [change, ids] : idsByChange_) addTinted(lookOf(change), ids);
    for (const auto& [change, numbers] : edgesByChange_)
      out_ += fmt::format("  linkStyle {} stroke:{}\n", join(numbers, ","), tintOf(lookOf(change).tone).line);
    addClass("apart", "stroke-dasharray:4 3", dashedIds_);
    addClass("heading", "fill:none,stroke:none,font-weight:bold", titleIds_);
  }

  std::string out_;
  size_t number_ = 0;
  size_t edgeCount_ = 0;
  std::string lastId_;
  std::map<DisplayState, std::vector<std::string>> idsByState_;
  std::map<ChangeKind, std::vector<std::string>> idsByChange_;
  std::map<ChangeKind, std::vector<std::string>> edgesByChange_;  ///< Mermaid knows an edge by its number.
  std::vector<std::string> dashedIds_;
  std::vector<std::string> titleIds_;
};

}  // namespace

std::string mermaid(const View& view) { return mermaid(flowchartsOf(view, Families::Merge)); }

std::string mermaid(std::vector<Flowchart> charts) { return MermaidWriter().write(std::move(charts)); }

std::string_view mermaidWarningOf(std::string_view chart) {
  const size_t start = chart.rfind(warningLead);
  return start == std::string_view::npos ? "" : trim(chart.substr(start + warningLead.size()));
}

}  // namespace afv::render
