#pragma once

// The flows for a tool that lays them out itself, as Mermaid and Graphviz do. All text is printable and unescaped.

#include <cstdint>
#include <string>
#include <vector>

#include "render/diagram/diagram.hpp"
#include "render/view.hpp"
#include "results/explain/overlay.hpp"

namespace afv::render {

struct ChartNode {
  std::string id;
  CardKind kind = CardKind::Test;  ///< All set-up is one node, and all tear-down another.
  std::vector<std::string> lines;
  results::StepState state = results::StepState::NotRun;
  bool isDashed = false;  ///< It does not run, or belongs to another flow.
};

struct ChartEdge {
  /// `Frame` is unseen: it only keeps set-up above the flow, and tear-down below.
  enum class Style : uint8_t { Dependency, Implied, Sequence, Cycle, Frame };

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
