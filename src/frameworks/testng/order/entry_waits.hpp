#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "frameworks/testng/order/choices.hpp"
#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// For each `dependsOnMethods` entry, TestNG's scheduler waits for one test only.
struct EntryWait {
  StepNumber waiter = 0;
  std::span<const StepNumber> named;  ///< Tests with the entry's very name, of which it takes the first in its list.
  bool isWithinClass = false;         ///< Only those of its own class are among them.
  std::vector<StepNumber> declared;   ///< Otherwise: what the entry stands for, which is the order that we show.
  std::vector<StepNumber> options;    ///< And the tests from which it picks.
  uint32_t choice = 0;                ///< Its point in `Choices`, if it has several options.
};

/// The waits of all scheduled tests, which point into the matcher. Adds a choice for each entry with several options.
std::vector<EntryWait> findEntryWaits(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
                                      const Dependencies& dependencies, Assessment& assessment, Choices& choices);

}  // namespace afv::testng
