// Looks up how a card or arrow has changed, and how that is shown.

#include "render/diagram/change_marks.hpp"

#include <algorithm>
#include <array>

namespace afv::render {

const ChangeLook& lookOf(ChangeKind kind) {
  // In the order of ChangeKind.
  static constexpr auto looks = std::to_array<ChangeLook>({
      {"stopped", '-', "stops running", Tone::Failed},
      {"removed", '-', "removed", Tone::Failed},
      {"left", '-', "runs less often", Tone::Warning},
      {"unlinked", '-', "changed", Tone::Warning},
      {"added", '+', "added", Tone::Passed},
      {"started", '+', "starts running", Tone::Passed},
      {"entered", '+', "runs more often", Tone::Warning},
      {"renamed", '~', "renamed", Tone::Warning},
      {"linked", '+', "changed", Tone::Warning},
      {"moved", '~', "reordered", Tone::Warning},
      {"other", '~', "changed", Tone::Warning},
      {"none", ' ', "", Tone::Muted},
  });
  return looks.at(static_cast<size_t>(kind));
}

ChangeKind ChangeMarks::kindOf(const TestNode* node) const {
  const auto found = steps.find(node);
  return found == steps.end() ? ChangeKind::None : found->second.front().kind;
}

ChangeKind ChangeMarks::kindOf(const Arrow& arrow, const Diagram& diagram) const {
  const Card& from = diagram.cards[arrow.from];
  const Card& to = diagram.cards[arrow.to];
  const std::string_view group = from.node && to.node ? "" : (from.node ? to : from).name;
  const auto found = links.find({arrow.kind, from.node, to.node, group});
  return found == links.end() ? ChangeKind::None : found->second;
}

graph::Flow withoutRemovedLinks(graph::Flow flow, const ChangeMarks& marks) {
  const auto isRemoved = [&](const ChangeMarks::Link& link) {
    const auto found = marks.links.find(link);
    return found != marks.links.end() && found->second == ChangeKind::Removed;
  };
  const size_t removed = std::erase_if(flow.edges, [&](const graph::FlowEdge& edge) {
    return edge.edge->kind == Edge::Kind::Dependency &&
           isRemoved({ArrowKind::Dependency, &flow.node(edge.from), &flow.node(edge.to), ""});
  });
  for (graph::FlowEdge& edge : flow.edges) edge.isImplied = edge.isImplied && removed == 0;
  for (graph::FlowGroup& group : flow.groups) {
    const std::string_view name = group.dependency->group;
    std::erase_if(group.members, [&](graph::StepIndex step) {
      return isRemoved({ArrowKind::Membership, &flow.node(step), nullptr, name});
    });
    std::erase_if(group.dependents, [&](graph::StepIndex step) {
      return isRemoved({ArrowKind::Dependency, nullptr, &flow.node(step), name});
    });
  }
  return flow;
}

Diagram diagramOf(const graph::Flow& flow, const ChangeMarks& marks) {
  Diagram diagram = diagramOf(flow);
  const bool hasRemoved = std::ranges::any_of(
      diagram.arrows, [&](const Arrow& arrow) { return marks.kindOf(arrow, diagram) == ChangeKind::Removed; });
  for (Arrow& arrow : diagram.arrows)
    if (arrow.kind != ArrowKind::Hidden && (hasRemoved || marks.kindOf(arrow, diagram) != ChangeKind::None))
      arrow.isImplied = false;
  return diagram;
}

}  // namespace afv::render
