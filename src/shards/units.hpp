#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/scope.hpp"
#include "model/shard_plan.hpp"

namespace afv::shards {

/// A test that runs in a scope.
struct ScopedTest {
  const Scope* scope = nullptr;
  const TestNode* node = nullptr;
};

/// Classes that no plan may part.
struct Unit {
  std::vector<ShardClass> classes;  ///< Sorted.
  std::vector<ScopedTest> tests;
  std::vector<std::string> links;  ///< A phrase for each thing that joined two of its classes.
};

/// The units of all tests that run in the scopes, sorted by their first class. With `keepsStatedOrder`, a `<test>`
/// whose suite file writes out `preserve-order="true"` stays in one.
std::vector<Unit> unitsOf(std::span<const Scope> scopes, bool keepsStatedOrder);

}  // namespace afv::shards
