#pragma once

#include <string>
#include <vector>

#include "graph/flow.hpp"

namespace afv::render {

/// The classes that a flow inherits methods from. A terminal names each once, and marks its methods with "↑" or "↑2".
class InheritanceMarks {
 public:
  explicit InheritanceMarks(const graph::Flow& flow);

  /// Nearest first.
  const std::vector<const ClassDecl*>& classes() const { return classes_; }

  std::string markOf(const ClassDecl& base) const;
  /// With a space before it; empty unless the flow's class inherits the node.
  std::string markOf(const TestNode& node) const;

 private:
  bool inherits(const TestNode& node) const { return node.runningClass == testClass_ && node.isInherited(); }

  const ClassDecl* testClass_;
  std::vector<const ClassDecl*> classes_;
};

}  // namespace afv::render
