#pragma once

// TestNG hands tests to workers, which it runs one after another. A worker mostly has one test.

#include <span>
#include <vector>

#include "frameworks/testng/order/simulated_run.hpp"
#include "frameworks/testng/order/test_list.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

using Worker = std::vector<StepNumber>;

/// Whether the nearest class-level `@Test` asks for one thread.
bool isSingleThreaded(const ClassFacts& facts);

std::vector<StepNumber> testsOf(std::span<const Worker> workers);

/// Puts the tests of each wave in the order in which their workers run. Returns false if that depends on a hash table.
bool arrangeWaves(const RunSettings& settings, const StepTable& table, const TestList& list, bool preservesOrder,
                  SimulatedRun& run);

}  // namespace afv::testng
