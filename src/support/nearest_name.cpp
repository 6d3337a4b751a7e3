#include "support/nearest_name.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace afv {
namespace {

constexpr size_t longestName = 512;
constexpr size_t mostEdits = 4;

char foldCase(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// Edits between two names, ignoring case; swapping neighbours is one edit. Gives up above `limit`.
size_t editDistance(std::string_view a, std::string_view b, size_t limit) {
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > limit) return limit + 1;
  // Names that are compared mostly share a package or a prefix.
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  std::array<std::array<size_t, longestName + mostEdits + 1>, 3> cells;  // NOLINT(*-member-init): written before read.
  std::span twoAbove(cells[0].data(), b.size() + 1);
  std::span above(cells[1].data(), b.size() + 1);
  std::span row(cells[2].data(), b.size() + 1);
  std::iota(above.begin(), above.end(), 0);
  const auto same = [&](size_t i, size_t j) { return foldCase(a[i - 1]) == foldCase(b[j - 1]); };
  for (size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) row[j] = std::min(row[j], twoAbove[j - 2] + 1);
    }
    if (std::ranges::min(row) > limit) return limit + 1;
    std::swap(twoAbove, above);
    std::swap(above, row);
  }
  return above.back();
}

}  // namespace

std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates) {
  if (name.size() > longestName) return {};
  size_t limit = std::clamp<size_t>(name.size() / 3, 1, mostEdits);
  std::string_view nearest;
  for (const std::string_view candidate : candidates) {
    if (candidate == name) continue;
    const size_t distance = editDistance(name, candidate, limit);
    if (distance > limit || (distance == limit && !nearest.empty() && nearest < candidate)) continue;
    nearest = candidate;
    limit = distance;
  }
  return nearest;
}

}  // namespace afv
