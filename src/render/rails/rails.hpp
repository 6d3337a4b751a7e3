#pragma once

// The connector lines of a flow in a terminal and in the panel's list. Each step has a line of its own, and a rail runs
// down from it to its last dependent. What meets a step from above or from the side is a prerequisite; only an arrow
// leads away sideways.
//
//   ●      signIn
//   ├─●→╮  pay
//   ├─●→┤  wrap
//   ╰─●→┤  label
//   ●───╯  ship

#include <string>
#include <vector>

#include "graph/digraph.hpp"
#include "graph/flow.hpp"

namespace afv::render {

struct RailLine {
  graph::Vertex vertex = 0;  ///< A step of the flow, or past those, one of its groups.
  bool startsPart = false;   ///< Nothing links it to the lines above.
  bool needsGap = false;     ///< The next step stands right below it, so their link shows only on a line in between.
  std::string before;        ///< Left of the step's own mark.
  std::string after;
  std::string below;                      ///< The rails that go on.
  std::vector<graph::Vertex> needsAbove;  ///< Prerequisites for which no rail was free.
  std::vector<graph::Vertex> needsBelow;  ///< Prerequisites in a cycle.
};

struct Rails {
  std::vector<RailLine> lines;
  size_t width = 1;  ///< In cells.
  size_t crossings = 0;
};

/// Lays out the connected steps and the groups, without the implied edges. Steps keep their running order unless
/// another is much tidier.
Rails layRails(const graph::Flow& flow, size_t mostRails);

}  // namespace afv::render
