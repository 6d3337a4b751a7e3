#pragma once

// The flows for a tool that lays them out itself, as Mermaid and Graphviz do. All text is printable and unescaped.

#include <cstdint>
#include <string>
#include <vector>

#include "render/diagram/diagram.hpp"
#include "render/step_summary.hpp"
#include "render/view.hpp"

namespace afv::render {

struct ChartNode {
  std::string id;
  CardKind kind = CardKind::Test;  ///< All set-up is one node, and all tear-down another.
  std::vector<std::string> lines;
  DisplayState state = DisplayState::Silent;  ///< The worst of those that it stands for.
  bool isDashed = false;                      ///< It does not run, or belongs to another flow.

  bool isColoured() const { return lookOf(state).tone != Tone::Muted; }
};

struct ChartEdge {
  /// `Invisible` only keeps set-up above the flow, and tear-down below.
  enum class Style : uint8_t { Dependency, Implied, Sequence, Cycle, Invisible };

  std::string from;
  std::string to;
  Style style = Style::Dependency;
};

struct Flowchart {
  std::string title;
  std::vector<ChartNode> nodes;
  std::vector<ChartEdge> edges;
};

/// One for each flow. Ids are unique among them all.
std::vector<Flowchart> flowchartsOf(const View& view);

}  // namespace afv::render
