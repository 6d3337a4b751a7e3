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

  bool operator==(const Arrangement&) const = default;
};

/// It uses no more of the columns than it needs.
Arrangement arrange(const Diagram& diagram, uint32_t columns);

/// The arrangements that the panel chooses from, narrowest first. More columns are tried only while they change
/// something.
std::vector<Arrangement> arrangementsOf(const Diagram& diagram);

}  // namespace afv::render
