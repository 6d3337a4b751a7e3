#pragma once

#include <cstdint>
#include <string_view>

namespace afv {

/// A whole number that a library is known to provide.
struct LibraryConstant {
  std::string_view type;  ///< The binary name.
  std::string_view field;
  int64_t value = 0;
  Constant::Kind kind = Constant::Kind::Int;
};

}  // namespace afv
