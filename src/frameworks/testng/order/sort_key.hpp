#pragma once

#include <cstdint>
#include <vector>

#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// Whether TestNG's sort puts one step before another when neither depends on the other.
bool sortsBefore(const RunSettings& settings, const StepTable& table, StepNumber a, StepNumber b);

/// The scheduled tests, by `sortsBefore`.
std::vector<StepNumber> sortTests(const RunSettings& settings, const StepTable& table);

/// As TestNG's `BaseTestMethod.hashCode`, in the releases that hash methods by name.
uint32_t methodHashOf(const Release& release, const Definition& definition);

}  // namespace afv::testng
