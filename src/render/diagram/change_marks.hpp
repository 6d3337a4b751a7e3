// What a comparison has to say about the cards and arrows of a flow.

#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "render/diagram/diagram.hpp"
#include "render/step_summary.hpp"
#include "support/hash_map.hpp"

namespace afv::render {

/// What a reviewer should see first comes first.
enum class ChangeKind : uint8_t {
  Stopped,
  Removed,
  Left,  ///< A suite or task no longer runs it, but another does.
  Unlinked,
  Added,
  Started,
  Entered,  ///< One more suite or task runs it.
  Renamed,
  Linked,
  Moved,
  Other,
  None,
};

struct ChangeLook {
  std::string_view key;  ///< Names it to a program: the panel, or Mermaid.
  char sign = ' ';
  std::string_view word;
  Tone tone = Tone::Muted;
};

const ChangeLook& lookOf(ChangeKind kind);

struct ChangeLine {
  ChangeKind kind = ChangeKind::None;
  std::string text;

  auto operator<=>(const ChangeLine&) const = default;
};

/// The nodes and classes are those of the scopes that are drawn.
struct ChangeMarks {
  /// A step at each end, or else the name of a group at the one that is null.
  using Link = std::tuple<ArrowKind, const TestNode*, const TestNode*, std::string_view>;

  std::string summary;
  std::vector<std::string> remarks;  ///< Sentences that are about no one flow.
  HashMap<const ClassDecl*, std::vector<ChangeLine>> flows;
  HashMap<const TestNode*, std::vector<ChangeLine>> steps;  ///< Sorted.
  std::map<Link, ChangeKind> links;                         ///< `Added` or `Removed`.

  ChangeKind kindOf(const TestNode* node) const;
  ChangeKind kindOf(const Arrow& arrow, const Diagram& diagram) const;
};

/// For a view that cannot tell one link from another.
graph::Flow withoutRemovedLinks(graph::Flow flow, const ChangeMarks& marks);

/// As diagramOf, but a changed arrow is never left out as implied, nor one that only a removed arrow implies.
Diagram diagramOf(const graph::Flow& flow, const ChangeMarks& marks);

}  // namespace afv::render
