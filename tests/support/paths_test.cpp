#include "support/paths.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

namespace afv {
namespace {

TEST(Paths, TheNearestOfSortedPathsIsTheOneThatComparingAllWouldGive) {
  std::vector<std::string_view> paths = {"",        "A",      "a-b/A",   "a/A",  "a/b-c/A", "a/b/A",
                                         "a/b/c/A", "a/bc/A", "a/b/d/A", "ab/A", "b/A",     "b/a/A"};
  std::ranges::sort(paths);
  for (const std::string_view from : {"X", "a/X", "a/b/X", "a/b/A", "a/b/c/d/X", "a/b/e/X", "a/bb/X", "b/b/X", "z/X"}) {
    const auto isNearerOne = [&](std::string_view one, std::string_view other) { return isNearer(one, other, from); };
    EXPECT_EQ(*nearestOfSorted(paths, from, std::identity()), std::ranges::min(paths, isNearerOne)) << from;
  }
}

}  // namespace
}  // namespace afv
