// A comparison holds the scopes of all tasks, profiles and suites of two sides, and needs little of each step.

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/scope.hpp"

namespace afv {

/// The members are those of TestNode.
struct BriefNode {
  const ClassDecl* runningClass = nullptr;
  std::string name;
  NodeKind kind = NodeKind::Test;
  NotRunReason whyNotRun = NotRunReason::None;
  bool isContext = false;

  bool runs() const { return whyNotRun == NotRunReason::None; }
};

struct BriefScope {
  explicit BriefScope(Scope whole) : frame(std::move(whole)) {
    nodes.reserve(frame.nodes.size());
    for (const TestNode& node : std::exchange(frame.nodes, {}))
      nodes.push_back({node.runningClass, std::string(node.name()), node.kind, node.whyNotRun, node.isContext});
    frame.edges = std::vector<Edge>();
    frame.lifecycle = std::vector<Call>();
  }

  Scope frame;  ///< Without nodes, edges and lifecycle. Its indexes lead into `nodes`.
  std::vector<BriefNode> nodes;
};

}  // namespace afv
