#pragma once

// A flow, or the overview of all flows, as cards and arrows. Every graphical format draws one of these.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "graph/flow.hpp"
#include "model/analysis.hpp"

namespace afv::render {

enum class CardKind : uint8_t { Test, Config, Stub, Group, Class };

/// From top to bottom.
enum class Section : uint8_t { SetUp, Connected, Independent, TearDown };

struct Card {
  CardKind kind = CardKind::Test;
  Section section = Section::Connected;
  std::string_view name;
  const TestNode* node = nullptr;  ///< Null for a group or class.
  uint32_t layer = 0;
  uint32_t position = 0;
  bool isContext = false;
  uint32_t size = 0;                               ///< The tests of a group.
  uint32_t folded = 0;                             ///< Those of them that are not drawn.
  uint32_t flow = 0;                               ///< Of a class.
  const ConfigRole* role = nullptr;                ///< Of a configuration method.
  LeftOutReason saidOfFlow = LeftOutReason::None;  ///< Diagram::whyLeftOut, which a card does not repeat.
  bool isOfOtherClass = false;                     ///< It runs in a class other than the flow's.
  UnshownNeeds beyond;                             ///< What it needs that has no card; for a group, its folded tests.
  std::vector<std::string> reads;                  ///< Its hidden dependencies, as "token from signIn".
  std::string footnote;                            ///< Text that a picture adds below the rest, and never cuts.
};

enum class ArrowKind : uint8_t {
  Dependency,
  Membership,  ///< From a test to its group.
  Sequence,
  Hidden,
};

/// One of the dependencies that an arrow between classes stands for.
struct ArrowCause {
  const TestNode* step = nullptr;
  const TestNode* needed = nullptr;  ///< Null if the arrow has a group at one end.
  Location origin;
};

struct Arrow {
  uint32_t from = 0;
  uint32_t to = 0;
  ArrowKind kind = ArrowKind::Dependency;
  Location origin;
  const Edge* edge = nullptr;  ///< If it stands for just one. A hidden one has the fields that name the arrow.
  bool isImplied = false;
  bool isInCycle = false;
  std::vector<ArrowCause> causes;  ///< The first few, in the overview.
  uint32_t moreCauses = 0;
};

struct Diagram {
  std::vector<Card> cards;
  std::vector<Arrow> arrows;
  uint32_t firstStep = 0;  ///< From here follow the cards of the flow's steps, then of its groups.
  LeftOutReason whyLeftOut = LeftOutReason::None;  ///< That of all its tests, for its heading.
};

ArrowKind arrowKindOf(const Edge& edge);

/// The text that puts a test into the group, or that makes it depend on it.
Location membershipOrigin(const GroupDependency& group, const TestNode& member);
Location dependentOrigin(const GroupDependency& group, NodeIndex dependent);

Diagram diagramOf(const graph::Flow& flow);

/// A card for each class that needs another or is needed by one, and for each group between them.
Diagram overviewOf(const std::vector<graph::Flow>& flows);

}  // namespace afv::render
