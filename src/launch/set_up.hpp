#pragma once

#include <span>
#include <vector>

#include "launch/batches.hpp"

namespace afv::launch {

/// The suite, test and group configuration methods that a full run puts around the tests, and that none of their own
/// classes has. A method that several classes inherit is given once.
std::vector<const TestNode*> setUpFromOtherClasses(const TestBatch& batch, std::span<const TestNode* const> tests);

}  // namespace afv::launch
