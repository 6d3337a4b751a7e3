#pragma once

// The algorithms that scopes and flows share. All are iterative, and linear in vertices and arcs.

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "model/scope.hpp"

namespace afv::graph {

using Vertex = uint32_t;
inline constexpr uint32_t absent = std::numeric_limits<uint32_t>::max();

struct Arc {
  Vertex from = 0;
  Vertex to = 0;
};

/// For each `from`, its `to`s in the order given, all in one array.
class Adjacency {
 public:
  Adjacency(size_t size, std::span<const Arc> arcs);

  uint32_t size() const { return static_cast<uint32_t>(starts_.size() - 1); }
  size_t arcCount() const { return targets_.size(); }
  std::span<const Vertex> operator[](Vertex from) const {
    return std::span(targets_).subspan(starts_[from], starts_[from + 1] - starts_[from]);
  }

 private:
  std::vector<uint32_t> starts_;
  std::vector<Vertex> targets_;
};

/// Its first `stepCount` vertices are steps. The others stand for groups, and never touch each other.
struct Digraph {
  uint32_t stepCount = 0;
  Adjacency next;

  bool isStep(Vertex vertex) const { return vertex < stepCount; }
};

enum class Direction : uint8_t { ToDependents, ToPrerequisites };

class DigraphBuilder {
 public:
  explicit DigraphBuilder(size_t stepCount);

  void addEdge(Vertex prerequisite, Vertex dependent) { arcs_.push_back({prerequisite, dependent}); }
  /// Each dependent needs every member but itself.
  void addGroup(std::span<const Vertex> members, std::span<const Vertex> dependents);
  /// Leaves out all links of the steps for which `isDropped` holds.
  void dropSteps(const auto& isDropped) {
    const auto isGone = [&](Vertex vertex) { return vertex < stepCount_ && isDropped(vertex); };
    std::erase_if(arcs_, [&](const Arc& arc) { return isGone(arc.from) || isGone(arc.to); });
  }

  Digraph build(Direction direction) const;

 private:
  uint32_t stepCount_;
  uint32_t vertexCount_;
  std::vector<Arc> arcs_;
  std::vector<uint8_t> roles_;
};

/// Which of a scope's links to follow.
struct Links {
  bool dependencies = true;
  bool hidden = true;  ///< Whether the dependencies include the hidden ones.
  bool sequences = true;
  bool groups = true;
};

DigraphBuilder linksOf(const Scope& scope, Links links = {});

/// The vertices in the order in which a depth-first search from each root in turn leaves them.
std::vector<Vertex> postorder(const Adjacency& next, std::span<const Vertex> roots);

/// A label for each vertex. Two get the same if each can be reached from the other.
std::vector<uint32_t> strongParts(const Adjacency& next);

struct Layering {
  std::vector<Vertex> order;     ///< Topological, but for the arcs that give way in cycles.
  std::vector<uint32_t> places;  ///< Of each vertex in `order`.
  std::vector<uint32_t> layers;  ///< A group has the layer just below its deepest member.
  bool hasCycle = false;

  /// Whether the arc is one of those that are ignored in order to open a cycle.
  bool givesWay(Vertex from, Vertex to) const { return places[from] > places[to]; }
};

/// The graph leads to dependents. A cycle is opened above the vertex at which a search from vertex 0 enters it.
Layering layerGraph(const Digraph& graph);

/// A shortest cycle of steps through the first step of each strongly connected part, in the direction of the arcs.
std::vector<std::vector<Vertex>> shortCycles(const Digraph& graph);

/// The sorted steps that can be reached from `starts`, which count too.
std::vector<Vertex> reachableSteps(const Digraph& graph, std::span<const Vertex> starts);

}  // namespace afv::graph
