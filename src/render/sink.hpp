#pragma once

#include <functional>
#include <string_view>

namespace afv::render {

/// Takes a long output piece by piece, so that it is never in memory as a whole.
using Sink = std::function<void(std::string_view piece)>;

}  // namespace afv::render
