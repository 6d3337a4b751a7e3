#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "layout/layout.hpp"
#include "render/diagram/diagram.hpp"

namespace afv::render {

struct Heading {
  int y = 0;
  std::string_view text;

  bool operator==(const Heading&) const = default;
};

/// A diagram with its sections one below the other: a box for each card, and a route for each arrow.
struct Arrangement : layout::Layout {
  std::vector<Heading> headings;
  int room = 0;  ///< The least width that it is meant for. It is less than `width` if the graph has to scroll.

  bool operator==(const Arrangement&) const = default;
};

/// The diagram's connected cards as nodes without a size, in their order, and all its arrows as links.
layout::Graph graphOf(const Diagram& diagram);

/// It takes no more of the room than it needs, and more only if an arrow would otherwise be hard to follow.
Arrangement arrange(const Diagram& diagram, int room);

/// The arrangements that the panel chooses from, narrowest first.
std::vector<Arrangement> arrangementsOf(const Diagram& diagram);

}  // namespace afv::render
