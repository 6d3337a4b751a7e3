// A run that the framework refuses has no real order. What is shown for it is only a sketch.

#pragma once

#include <algorithm>
#include <string_view>

#include "model/scope.hpp"

namespace afv {

/// The sentence of each such doubt starts with this.
inline constexpr std::string_view partialOrderLead = "The order is partial";

inline bool hasPartialOrder(const Scope& scope) {
  return std::ranges::any_of(scope.orderDoubts,
                             [](const OrderDoubt& doubt) { return doubt.sentence.starts_with(partialOrderLead); });
}

}  // namespace afv
