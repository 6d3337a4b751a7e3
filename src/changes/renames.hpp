#pragma once

#include "changes/sides.hpp"
#include "changes/step_pairs.hpp"

namespace afv::changes {

/// Joins each removed class or method to the added one that has its code. Returns whether there was any.
bool joinRenamed(StepPairs& pairs, const Sides<State>& states);

}  // namespace afv::changes
