#pragma once

// The list that TestNG's scheduler starts from: sorted by dependencies and names, then regrouped by class.

#include <cstdint>
#include <span>
#include <vector>

#include "frameworks/testng/order/choices.hpp"
#include "frameworks/testng/order/class_order.hpp"
#include "frameworks/testng/order/schedule.hpp"
#include "frameworks/testng/order/set_aside.hpp"
#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// The rule of a group, with the scheduled steps renumbered by `itemOf`.
WaitRule waitRuleOf(const StepTable& table, const AwaitedGroup& awaited, std::span<const uint32_t> itemOf);

class TestList {
 public:
  TestList(const RunSettings& settings, const StepTable& table, const Dependencies& dependencies,
           const ClassOrder& classOrder, Assessment& assessment, Choices& choices);

  /// The scheduled tests after the first sort, with the options that are now taken.
  std::vector<StepNumber> sorted() const;
  /// Brings the tests of each class together.
  void regroup(std::vector<StepNumber>& tests, bool preservesOrder) const;

  /// Whether the test is set aside as one without dependencies, to follow all others.
  bool isSetAside(StepNumber test) const { return setAside_.holds(test); }
  /// The place, from 1, of the `<include>` that orders the test; 0 if none does.
  uint32_t includePosition(StepNumber test) const { return includePositions_[test]; }

 private:
  /// Fills `sorted_`, and tells each step's part in that.
  std::vector<Linkage> sortByDependencies(const Dependencies& dependencies);
  void findIncludes(Assessment& assessment);

  const RunSettings& settings_;
  const StepTable& table_;
  std::vector<StepNumber> byKey_;   ///< The scheduled tests, by `sortsBefore`.
  std::vector<StepNumber> sorted_;  ///< By key, each after its prerequisites.
  SetAside setAside_;
  std::vector<uint32_t> includePositions_;
};

}  // namespace afv::testng
