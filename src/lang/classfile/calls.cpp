// Steps through a method's instructions to find its calls. Of all other instructions it knows only the length.

#include "lang/classfile/calls.hpp"

#include <cstdint>
#include <string_view>

namespace afv::classfile {
namespace {

constexpr uint8_t increment = 0x84;
constexpr uint8_t tableSwitch = 0xAA;
constexpr uint8_t lookupSwitch = 0xAB;
constexpr uint8_t invokeVirtual = 0xB6;
constexpr uint8_t invokeSpecial = 0xB7;
constexpr uint8_t invokeInterface = 0xB9;
constexpr uint8_t widePrefix = 0xC4;

/// How many bytes follow each opcode, in rows of sixteen. For a `-` it varies.
constexpr std::string_view operandSizes =
    "0000000000000000"
    "1212211111000000"
    "0000000000000000"
    "0000001111100000"
    "0000000000000000"
    "0000000000000000"
    "0000000000000000"
    "0000000000000000"
    "0000200000000000"
    "0000000002222222"
    "2222222221--0000"
    "0022222224421200"
    "2200-32244";

void skipSwitch(ByteReader& reader, uint8_t opcode, size_t offset) {
  reader.take((4 - offset % 4) % 4);
  reader.u4();  // The default target.
  const uint32_t first = reader.u4();
  if (opcode == lookupSwitch) {
    reader.take(uint64_t{first} * 8);
  } else {
    reader.take((uint64_t{reader.u4() - first} + 1) * 4);
  }
}

}  // namespace

Instruction takeInstruction(ByteReader& reader, const ClassMember& method) {
  Instruction instruction{.offset = method.code.size() - reader.rest().size(), .opcode = reader.u1()};
  const uint8_t opcode = instruction.opcode;
  if (opcode >= operandSizes.size()) throw ReadError("it has an unknown instruction");
  if (opcode == tableSwitch || opcode == lookupSwitch) {
    skipSwitch(reader, opcode, instruction.offset + 1);
  } else if (opcode == widePrefix) {
    reader.take(reader.u1() == increment ? 4 : 2);
  } else {
    instruction.operands = reader.take(operandSizes[opcode] - '0');
  }
  return instruction;
}

std::vector<Call> callsOf(const ClassFile& file, const ClassMember& method) {
  std::vector<Call> calls;
  for (ByteReader reader(method.code); !reader.rest().empty();) {
    const auto [offset, opcode, operands] = takeInstruction(reader, method);
    if (opcode < invokeVirtual || opcode > invokeInterface) continue;
    calls.push_back({.target = file.pool.member(ByteReader(operands).u2()), .isSpecial = opcode == invokeSpecial});
  }
  return calls;
}

}  // namespace afv::classfile
