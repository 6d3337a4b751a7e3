#pragma once

#include <string>

#include "lang/java/lexer.hpp"
#include "lang/java/operators.hpp"

namespace afv::java {

/// The value of a number, character, string or text block; Unknown if it is malformed or the token is none of those.
Constant literalValue(const Token& token);

/// Appends a character as UTF-8. Half a surrogate pair becomes U+FFFD.
void appendCharacter(std::string& text, char32_t character);

}  // namespace afv::java
