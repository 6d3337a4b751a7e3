#pragma once

// Where Java and its build tools keep what has a dotted name.

#include <string>
#include <string_view>

namespace afv {

/// As `shop.Outer` for `shop.Outer$Inner`.
inline std::string_view topLevelOf(std::string_view name) { return name.substr(0, name.find('$')); }

/// As `shop/cart` for the package or group `shop.cart`.
inline std::string dotsAsSlashes(std::string_view name) {
  std::string path(name);
  // Unlike `std::replace`, this is compiled to work on many letters at a time.
  for (char& letter : path) letter = letter == '.' ? '/' : letter;
  return path;
}

/// As `shop/Cart$Item.class` for `shop.Cart$Item`.
inline std::string classFileOf(std::string_view binaryName) { return dotsAsSlashes(binaryName) + ".class"; }

}  // namespace afv
