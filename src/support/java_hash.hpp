#pragma once

#include <utf8.h>

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "support/text.hpp"

namespace afv {

/// As `String.hashCode`, which the orders of both TestNG and JUnit depend on.
inline uint32_t javaHash(std::string_view text) {
  uint32_t hash = 0;
  const auto add = [&hash](char16_t unit) { hash = hash * 31 + unit; };
  if (std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; }))
    std::ranges::for_each(text, add);
  else
    std::ranges::for_each(utf8::utf8to16(validUtf8(text)), add);
  return hash;
}

}  // namespace afv
