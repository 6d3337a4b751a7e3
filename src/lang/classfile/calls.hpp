#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "lang/classfile/class_file.hpp"

namespace afv::classfile {

struct Instruction {
  size_t offset = 0;
  uint8_t opcode = 0;
  std::string_view operands{};  ///< Empty for a switch and for the `wide` prefix, which is taken with what it widens.
};

/// Takes the next instruction from a reader of the method's code. Throws ReadError.
Instruction takeInstruction(ByteReader& reader, const ClassMember& method);

struct Call {
  MethodReference target;
  bool isSpecial = false;  ///< It names the very method that runs: a constructor, a private method, or one of `super`.
};

/// The calls in a method's code, in order. The body of a lambda is a synthetic method of its own, and a method
/// reference is no call. Throws ReadError.
std::vector<Call> callsOf(const ClassFile& file, const ClassMember& method);

}  // namespace afv::classfile
