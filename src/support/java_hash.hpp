#pragma once

#include <utf8.h>

#include <cstdint>
#include <string_view>

#include "support/text.hpp"

namespace afv {

/// As `String.hashCode`, which the orders of both TestNG and JUnit depend on.
inline uint32_t javaHash(std::string_view text) {
  uint32_t hash = 0;
  for (const char16_t unit : utf8::utf8to16(validUtf8(text))) hash = hash * 31 + unit;
  return hash;
}

}  // namespace afv
