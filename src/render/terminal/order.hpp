#pragma once

#include <cstdint>
#include <string>

#include "render/view.hpp"

namespace afv::render {

enum class OrderListing : uint8_t {
  Tests,
  Lifecycle,  ///< With every call of a configuration method.
};

/// What runs when, scope by scope, with the reasons if the analysis has them.
/// The view's analysis is `whole` or narrowed from it, and steps keep the numbers that they have there.
std::string orderText(const View& view, const Analysis& whole, Terminal terminal, OrderListing listing);

}  // namespace afv::render
