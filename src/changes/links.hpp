#pragma once

#include <vector>

#include "changes/comparison.hpp"

namespace afv::changes {

/// What a test needs on one side only. Another way of writing the same need, as by a group in place of a method, is no
/// change.
std::vector<LinkChange> compareLinks(const StepPairs& pairs, const Sides<const Analysis*>& analyses);

}  // namespace afv::changes
