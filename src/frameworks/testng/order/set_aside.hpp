#pragma once

// When TestNG's first sort meets the first test with a prerequisite, it sets aside the tests that it has met so far
// and that turn out to be unlinked: they have no prerequisite and are none. Those follow all other tests.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "frameworks/testng/order/choices.hpp"
#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// The part that a test has in the first sort.
enum class Linkage : uint8_t { Unlinked, Prerequisite, Dependent };

class SetAside {
 public:
  /// `linkage` has an element for each step.
  SetAside(const RunSettings& settings, const StepTable& table, std::vector<Linkage> linkage, bool preservesOrder,
           Assessment& assessment, Choices& choices);

  /// With the options that are now taken.
  bool holds(StepNumber test) const;
  /// Puts tests that are set aside, and sorted by key, in the order in which the release appends them.
  void arrange(std::vector<StepNumber>& tests) const;

 private:
  /// The numbers of buckets of the table of all tests met so far, and of its copy for those that are set aside.
  using TableSizes = std::pair<uint32_t, uint32_t>;

  void splitClass(const RunningClass& running);
  void findTableSizes(size_t fewest, size_t most, const RunningClass& running);
  void doubtClassOrder(Assessment& assessment) const;
  bool hasUnlinkedTest(const RunningClass& running) const;
  /// The only class whose steps move if one of its own does, or null.
  const ClassDecl* touchedBy(const RunningClass& running) const {
    return keepsClassesApart_ ? &running.type() : nullptr;
  }

  static constexpr uint32_t staysInPlace = UINT32_MAX;
  static constexpr uint32_t setAside = UINT32_MAX - 1;

  const RunSettings& settings_;
  const StepTable& table_;
  Choices& choices_;
  bool keepsClassesApart_;
  std::vector<Linkage> linkage_;
  std::vector<uint32_t> placement_;  ///< For each step: `staysInPlace`, `setAside`, or the choice between them.
  std::vector<TableSizes> sizes_;    ///< The possible ones, for a release that appends by hash.
  uint32_t sizeChoice_ = 0;
  uint32_t tieChoice_ = 0;
};

}  // namespace afv::testng
