#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace afv::changes {

/// Something that has a place in two orders. A list of them is in the later order.
struct Placed {
  uint32_t formerPlace = 0;  ///< No two have the same.
  bool isSuspect = false;    ///< Something about it has changed that may have moved it.
};

/// Which of them can stay where they were: as many as possible, and of those as few suspects as possible.
std::vector<bool> whichStay(std::span<const Placed> items);

}  // namespace afv::changes
