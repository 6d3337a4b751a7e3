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
      {"added", '+', "added", Tone::Passed},
      {"started", '+', "starts running", Tone::Passed},
      {"renamed", '~', "renamed", Tone::Warning},
      {"unlinked", '-', "changed", Tone::Warning},
      {"linked", '+', "changed", Tone::Warning},
      {"moved", '~', "reordered", Tone::Warning},
      {"other", '~', "changed", Tone::Warning},
      {"none", ' ', "", Tone::Muted},
  });
  return looks.at(static_cast<size_t>(kind));
}

ChangeKind ChangeMarks::kindOf(const Card& card) const {
  const auto found = steps.find(card.node);
  return found == steps.end() ? ChangeKind::None : found->second.front().kind;
}

ChangeKind ChangeMarks::kindOf(const Arrow& arrow, const Diagram& diagram) const {
  const Card& from = diagram.cards[arrow.from];
  const Card& to = diagram.cards[arrow.to];
  const std::string_view group = from.node && to.node ? "" : (from.node ? to : from).name;
  const auto found = links.find({arrow.kind, from.node, to.node, group});
  return found == links.end() ? ChangeKind::None : found->second;
}

Diagram diagramOf(const graph::Flow& flow, const ChangeMarks& marks) {
  Diagram diagram = diagramOf(flow);
  const bool hasRemoved = std::ranges::any_of(
      diagram.arrows, [&](const Arrow& arrow) { return marks.kindOf(arrow, diagram) == ChangeKind::Removed; });
  for (Arrow& arrow : diagram.arrows)
    if (hasRemoved || marks.kindOf(arrow, diagram) != ChangeKind::None) arrow.isImplied = false;
  return diagram;
}

}  // namespace afv::render
