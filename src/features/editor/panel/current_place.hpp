#pragma once

#include <cstdint>
#include <string>

#include "model/analysis.hpp"
#include "model/span.hpp"

namespace afv::features {

/// The method or class that a place belongs to, as the panel drew it.
struct Anchor {
  std::string className;  ///< The class that runs the method, or else the one that declares it.
  std::string method;     ///< Empty for the class itself.
  uint32_t overload = 0;  ///< How many steps' methods of that name stood above it in its class.
  uint32_t line = 0;      ///< Where its name stood.
};

/// Where a place that was drawn earlier is in the analysed text: it has moved as far as its anchor has. Throws
/// UserError if the anchor is gone.
Location findCurrentPlace(const Analysis& analysis, const Location& drawn, const Anchor& anchor);

}  // namespace afv::features
