// Turns descriptors into the model's erased types.

#include "lang/classfile/descriptor.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "lang/classfile/byte_reader.hpp"

namespace afv::classfile {
namespace {

constexpr const char* malformedType = "it has a malformed type";

TypeRef takeType(std::string_view& rest) {
  constexpr std::string_view letters = "BCDFIJSZV";
  constexpr std::array<const char*, 9> keywords = {"byte", "char",  "double",  "float", "int",
                                                   "long", "short", "boolean", "void"};
  const size_t dimensions = rest.find_first_not_of('[');
  if (dimensions > UINT8_MAX) throw ReadError(malformedType);
  rest.remove_prefix(dimensions);
  TypeRef type{.kind = TypeRef::Kind::Primitive, .dimensions = static_cast<uint8_t>(dimensions)};
  if (const size_t primitive = letters.find(rest[0]); primitive != std::string_view::npos) {
    type.name = keywords[primitive];
    rest.remove_prefix(1);
    return type;
  }
  const size_t end = rest.find(';');
  if (rest[0] != 'L' || end == std::string_view::npos || end == 1) throw ReadError(malformedType);
  type.kind = TypeRef::Kind::Library;
  type.name = rest.substr(1, end - 1);
  std::ranges::replace(type.name, '/', '.');
  rest.remove_prefix(end + 1);
  return type;
}

}  // namespace

TypeRef typeOfDescriptor(std::string_view descriptor) { return takeType(descriptor); }

std::vector<TypeRef> parametersOfDescriptor(std::string_view descriptor) {
  if (!descriptor.starts_with('(')) throw ReadError(malformedType);
  descriptor.remove_prefix(1);
  std::vector<TypeRef> types;
  while (!descriptor.starts_with(')')) types.push_back(takeType(descriptor));
  return types;
}

}  // namespace afv::classfile
