#pragma once

// What a step's single line or card would otherwise keep quiet about. Each text is empty where it does not apply.

#include <string>
#include <string_view>

#include "model/scope.hpp"

namespace afv::render {

inline constexpr std::string_view emptyGroupNote = "no test is in it";

/// As "needs 2 more in CheckoutTest".
std::string unshownNeedsNote(const UnshownNeeds& needs);

/// As "2 overloads", which counts the step's own method.
std::string overloadsNote(const TestNode& node);

}  // namespace afv::render
