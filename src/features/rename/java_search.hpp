#pragma once

// Finds what else an edit of a constant would change.

#include <cstdint>
#include <string_view>
#include <vector>

#include "lang/java/lexer.hpp"
#include "model/declarations.hpp"

namespace afv::features {

/// Imports are never searched.
enum class Searched : uint8_t { Code, CodeAndAnnotations };

std::vector<java::Token> tokensOf(std::string_view text, Searched searched);

/// The offsets of the constant's uses. It goes by names alone: the constant's, in a file that also has that of its
/// class.
std::vector<size_t> findUses(std::string_view text, const TextConstant& constant, Searched searched);

}  // namespace afv::features
