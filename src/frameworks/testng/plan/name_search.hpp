#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// Finds the tests whose qualified names hold a text, so that a pattern need not be tried on all of them.
class NameSearch {
 public:
  explicit NameSearch(const StepTable& table);

  /// The tests that hold the rarest of some texts, in the table's order. There is at least one text, and none has a
  /// dot.
  std::vector<StepNumber> testsWithRarest(std::span<const std::string_view> texts) const;

 private:
  /// A word is a part of a name between dots. A text is in a word if an ending of that word starts with it.
  struct Ending {
    std::string_view text;
    size_t word = 0;
  };

  std::vector<std::vector<StepNumber>> testsOfWord_;
  std::vector<Ending> endings_;      ///< Sorted.
  std::vector<size_t> testsBefore_;  ///< For each ending, how many tests the endings before it lead to.
};

}  // namespace afv::testng
