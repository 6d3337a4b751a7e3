#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "lang/java/body_tokens.hpp"

namespace afv::java {

/// A place where a body names a field, or calls a method that may.
struct Access {
  enum class Kind : uint8_t {
    Read,
    Guard,  ///< It asks whether the field is set, or expects that it is not.
    Assignment,
    Reset,  ///< An assignment of null, false or zero.
    Call,
  };

  Kind kind = Kind::Read;
  std::string_view name;                ///< It lies in the text that the tokens were made of.
  std::string_view qualifier;           ///< The word before the dot, if there is one.
  std::optional<size_t> argumentCount;  ///< Of a call, unless it is a method reference.
  bool isConditional = false;           ///< A branch may pass it by.
  bool mayComeLater = false;            ///< It is in a loop, lambda or inner class, so code below it may run first.
};

/// In the order in which they take effect. Left out are variables that hide the field, members of the values of
/// expressions, and updates such as `count++`, which work on any value. `methods` are sorted.
std::vector<Access> accessesOf(const BodyTokens& tokens, std::string_view field,
                               std::span<const std::string_view> methods);

/// The names that `accessesOf` looks for among its `methods`, with repeats.
std::vector<std::string_view> calledNamesOf(const BodyTokens& tokens);

}  // namespace afv::java
