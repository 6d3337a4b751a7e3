#pragma once

#include <span>
#include <vector>

namespace afv::layout {

/// Upright lines nearer than this look like one.
inline constexpr int leastLineDistance = 5;

/// A level line in the gap between two rows, with the upright lines that meet it.
struct Net {
  struct Drop {
    int x = 0;
    bool isFixed = false;  ///< It is a trunk, and cannot step aside as a card's port can.
  };

  std::vector<Drop> tops;
  std::vector<Drop> bottoms;
  int left = 0;  ///< This and the rest are set by assignTracks.
  int right = 0;
  int track = 0;  ///< From the top.

  bool isStraight() const { return left == right; }
};

/// Orders the nets for few crossings, and gives those that overlap different tracks. Returns how many it took.
int assignTracks(std::span<Net> nets);

}  // namespace afv::layout
