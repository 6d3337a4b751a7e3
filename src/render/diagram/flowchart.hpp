#pragma once

// The flows for a tool that lays them out itself, as Mermaid and Graphviz do. All text is printable and unescaped.

#include <cstdint>
#include <string>
#include <vector>

#include "render/diagram/change_marks.hpp"
#include "render/diagram/diagram.hpp"
#include "render/step_summary.hpp"
#include "render/view.hpp"

namespace afv::render {

struct ChartNode {
  CardKind kind = CardKind::Test;  ///< All set-up is one node, and all tear-down another.
  Section section = Section::Connected;
  uint32_t layer = 0;
  std::vector<std::string> lines;
  DisplayState state = DisplayState::Silent;  ///< The worst of those that it stands for.
  bool isList = false;                        ///< It has a line for each of several steps.
  bool isDashed = false;                      ///< It does not run, or belongs to another flow.
  ChangeKind change = ChangeKind::None;

  bool isColoured() const { return lookOf(state).tone != Tone::Muted; }
};

struct ChartEdge {
  enum class Style : uint8_t { Dependency, Implied, Sequence, Cycle, Hidden };

  uint32_t from = 0;
  uint32_t to = 0;
  Style style = Style::Dependency;
  ChangeKind change = ChangeKind::None;
  std::string label;  ///< The fields of a hidden dependency.
};

/// The arrow between two nodes of a chart.
ChartEdge chartEdgeOf(const Arrow& arrow, uint32_t from, uint32_t to);

struct Flowchart {
  std::string title;
  std::string summary;           ///< Of the last run; empty without one.
  std::vector<ChartNode> nodes;  ///< Set-up is the first, and tear-down the last.
  std::vector<ChartEdge> edges;
};

/// Whether many steps with the same links and status become one node, with a line for each.
enum class Families : uint8_t { KeepApart, Merge };

/// One for each flow.
std::vector<Flowchart> flowchartsOf(const View& view, Families families);

/// Unique among all the charts.
std::string chartNodeId(size_t chart, size_t node);

}  // namespace afv::render
