// Numbers the base classes of a flow, for the marks beside inherited methods.

#include "render/terminal/inheritance_marks.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace afv::render {

InheritanceMarks::InheritanceMarks(const graph::Flow& flow) : testClass_(flow.testClass) {
  const auto addOwner = [&](NodeIndex index) {
    const TestNode& node = flow.scope->nodes[index];
    if (inherits(node) && std::ranges::find(classes_, node.method->owner) == classes_.end())
      classes_.push_back(node.method->owner);
  };
  std::ranges::for_each(flow.steps, addOwner, &graph::FlowStep::node);
  std::ranges::for_each(flow.setUp, addOwner, &Call::node);
  std::ranges::for_each(flow.tearDown, addOwner, &Call::node);
  // Interfaces are not on the way up, and so come last.
  std::ranges::stable_sort(classes_, {}, [&](const ClassDecl* base) {
    size_t distance = 0;
    for (const ClassDecl* above = testClass_; above && above != base; above = above->superclass) ++distance;
    return distance;
  });
}

std::string InheritanceMarks::markOf(const ClassDecl& base) const {
  return classes_.size() == 1 ? "↑" : fmt::format("↑{}", std::ranges::find(classes_, &base) - classes_.begin() + 1);
}

std::string InheritanceMarks::markOf(const TestNode& node) const {
  return inherits(node) ? " " + markOf(*node.method->owner) : "";
}

}  // namespace afv::render
