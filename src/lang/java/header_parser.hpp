#pragma once

// The parts that the headers of classes, methods and fields are made of.

#include <vector>

#include "lang/java/syntax.hpp"
#include "lang/java/token_reader.hpp"

namespace afv::java {

/// Annotations and modifier keywords in any order. It stops at `@interface`.
Modifiers parseModifiers(TokenReader& reader);

/// Its top-level type arguments are added to `arguments` if that is given.
TypeName parseTypeName(TokenReader& reader, std::vector<TypeName>* arguments = nullptr);

/// Reads `[]` and `...`, and returns their number.
uint8_t parseDimensions(TokenReader& reader);

/// Reads `<T extends A, U>`, if it is there.
std::vector<TypeParameter> parseTypeParameters(TokenReader& reader);

/// Reads the list that starts at the current `(`.
std::vector<ParameterSyntax> parseParameters(TokenReader& reader);

}  // namespace afv::java
