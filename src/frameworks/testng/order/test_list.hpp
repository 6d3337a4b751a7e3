#pragma once

// The list that TestNG's scheduler starts from: sorted by dependencies and names, then regrouped by class.

#include <vector>

#include "frameworks/testng/order/choices.hpp"
#include "frameworks/testng/order/gates.hpp"
#include "frameworks/testng/plan/plan.hpp"

namespace afv::testng {

/// Whether TestNG's sort puts one step before another when neither depends on the other.
bool sortsBefore(const Plan& plan, StepIndex a, StepIndex b);

/// The gate of a group, with the scheduled steps renumbered by `itemOf`.
Gate gateOf(const Plan& plan, const Hub& hub, std::span<const uint32_t> itemOf);

class TestList {
 public:
  TestList(Plan& plan, Choices& choices);

  /// The scheduled tests, as they stand with the options that are now taken.
  std::vector<StepIndex> build() const;

  /// Whether the test is set aside as one without dependencies, to follow all others.
  bool isInTail(StepIndex test) const;
  /// The place, from 1, of the `<include>` that orders the test; 0 if none does.
  uint32_t includePosition(StepIndex test) const { return includePositions_[test]; }

 private:
  void findTail();
  void splitClass(const RunningClass& running);
  void findIncludes();

  static constexpr uint32_t inHead = UINT32_MAX;
  static constexpr uint32_t inTail = UINT32_MAX - 1;

  Plan& plan_;
  Choices& choices_;
  std::vector<StepIndex> byKey_;
  std::vector<StepIndex> sorted_;  ///< By key, each after its prerequisites.
  std::vector<bool> isLinked_;
  std::vector<bool> hasPrerequisite_;
  std::vector<uint32_t> side_;  ///< For each step: `inHead`, `inTail`, or the choice between them.
  std::vector<uint32_t> includePositions_;
};

}  // namespace afv::testng
