#pragma once

#include <span>
#include <string_view>

namespace afv {

/// The candidate that `name` is most likely a misspelling of, or nothing if none is close.
std::string_view nearestName(std::string_view name, std::span<const std::string_view> candidates);

}  // namespace afv
