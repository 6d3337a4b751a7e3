// Puts hidden dependencies into the words that all commands and views share.

#include "graph/hidden_edges.hpp"

#include <fmt/core.h>

#include "support/text.hpp"

namespace afv::graph {

std::string fieldsOf(const Edge& edge) {
  std::vector<std::string_view> names;
  names.reserve(edge.fields.size());
  for (const SharedField& field : edge.fields) names.push_back(field.name);
  return join(names, ", ");
}

std::string describeHiddenEdge(const Scope& scope, const Edge& edge) {
  return fmt::format("{} reads {}, which {} assigns", shortIdOf(scope.nodes[edge.to]), fieldsOf(edge),
                     shortIdOf(scope.nodes[edge.from]));
}

std::vector<std::vector<std::string>> readsOfSteps(const Flow& flow) {
  std::vector<std::vector<std::string>> reads(flow.steps.size());
  for (const FlowEdge& link : flow.edges) {
    if (link.edge->kind != Edge::Kind::Hidden) continue;
    const TestNode& writer = flow.node(link.from);
    reads[link.to].push_back(
        fmt::format("{} from {}", fieldsOf(*link.edge),
                    writer.runningClass == flow.testClass ? std::string(writer.name()) : shortIdOf(writer)));
  }
  return reads;
}

}  // namespace afv::graph
