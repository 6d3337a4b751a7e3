// Finds the name that a misspelt one was meant to be, by edit distance.

#include "support/nearest_name.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>

namespace afv {
namespace {

constexpr size_t longestName = 512;
constexpr int mostEdits = 4;

char foldCase(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// Edits between two names, ignoring case; swapping neighbours is one edit. Gives up above `limit`.
int editDistance(std::string_view a, std::string_view b, int limit) {
  const auto goal = std::ssize(b) - std::ssize(a);
  if (std::abs(goal) > limit) return limit + 1;
  const auto same = [&](ptrdiff_t inA, ptrdiff_t inB) {
    return static_cast<size_t>(inA) < a.size() && static_cast<size_t>(inB) < b.size() &&
           (a[inA] == b[inB] || foldCase(a[inA]) == foldCase(b[inB]));
  };
  // How much of `a` the edits so far can cover, for each shift of `b` against it.
  constexpr int unshifted = mostEdits + 1;
  std::array<ptrdiff_t, 2 * unshifted + 1> covered{};
  covered.fill(-unshifted);
  covered[unshifted] = -1;
  for (int edits = 0; edits <= limit; ++edits) {
    const auto before = covered;
    for (int shift = -edits; shift <= edits; ++shift) {
      if (edits + std::abs(goal - shift) > limit) continue;
      const int at = unshifted + shift;
      const bool isSwap = same(before[at], before[at] + shift + 1) && same(before[at] + 1, before[at] + shift);
      ptrdiff_t reach = std::max({before[at] + (isSwap ? 2 : 1), before[at - 1], before[at + 1] + 1});
      while (same(reach, reach + shift)) ++reach;
      if (shift == goal && reach >= std::ssize(a)) return edits;
      covered[at] = reach;
    }
  }
  return limit + 1;
}

}  // namespace

std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates) {
  if (name.size() > longestName) return {};
  int limit = std::clamp(static_cast<int>(name.size()) / 3, 1, mostEdits);
  std::string_view nearest;
  for (const std::string_view candidate : candidates) {
    if (candidate == name) continue;
    const int distance = editDistance(name, candidate, limit);
    if (distance > limit || (distance == limit && !nearest.empty() && nearest < candidate)) continue;
    nearest = candidate;
    limit = distance;
  }
  return nearest;
}

}  // namespace afv
