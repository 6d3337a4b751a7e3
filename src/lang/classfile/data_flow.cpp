// Follows the JVM's operand stack through a method in one pass, to tell where each instruction's values come from.

#include "lang/classfile/data_flow.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "lang/classfile/calls.hpp"
#include "lang/classfile/descriptor.hpp"

namespace afv::classfile {
namespace {

enum Opcode : uint8_t {
  Aload = 0x19,
  Aload0 = 0x2A,
  Aload3 = 0x2D,
  Aaload = 0x32,
  Astore = 0x3A,
  Astore0 = 0x4B,
  Astore3 = 0x4E,
  Aastore = 0x53,
  Pop = 0x57,
  Dup = 0x59,
  Ifeq = 0x99,
  IfAcmpeq = 0xA5,
  IfAcmpne = 0xA6,
  Goto = 0xA7,
  Tableswitch = 0xAA,
  Lookupswitch = 0xAB,
  Areturn = 0xB0,
  Return = 0xB1,
  Getstatic = 0xB2,
  Putstatic = 0xB3,
  Getfield = 0xB4,
  Putfield = 0xB5,
  Invokevirtual = 0xB6,
  Invokestatic = 0xB8,
  Invokedynamic = 0xBA,
  New = 0xBB,
  Anewarray = 0xBD,
  Arraylength = 0xBE,
  Athrow = 0xBF,
  Checkcast = 0xC0,
  Ifnull = 0xC6,
  Ifnonnull = 0xC7,
};

/// How many slots each opcode takes from the stack, and puts on it, in rows of sixteen. For a `-` a descriptor tells,
/// and an `x` is not followed.
constexpr std::string_view slotsTaken =
    "0000000000000000"
    "0000000000000000"
    "0000000000000022"
    "2222221212111112"
    "2221111222211113"
    "4343333121232342"
    "2424242424242424"
    "2424121223232324"
    "2424011122211122"
    "2111422441111112"
    "22222220xx111212"
    "10---------01111"
    "1111xx11xx";
constexpr std::string_view slotsPut =
    "0111111112211122"
    "1111212121111122"
    "2211112222111112"
    "1211110000000000"
    "0000000000000000"
    "0000000002344562"
    "1212121212121212"
    "1212121212121212"
    "1212021211212212"
    "1111111110000000"
    "00000000xx000000"
    "00---------11110"
    "1100xx00xx";

/// For each slot, the operation that made its value.
using Stack = std::vector<size_t>;

Operation plainOperationOf(const Instruction& instruction) {
  using Kind = Operation::Kind;
  const uint8_t opcode = instruction.opcode;
  ByteReader operands(instruction.operands);
  if (opcode == Aload || opcode == Astore) return {opcode == Aload ? Kind::Load : Kind::Store, operands.u1()};
  if (opcode >= Aload0 && opcode <= Aload3) return {Kind::Load, static_cast<uint16_t>(opcode - Aload0)};
  if (opcode >= Astore0 && opcode <= Astore3) return {Kind::Store, static_cast<uint16_t>(opcode - Astore0)};
  switch (opcode) {
    case New:
      return {Kind::NewObject, operands.u2()};
    case Anewarray:
      return {Kind::NewArray};
    case Aastore:
      return {Kind::StoreElement};
    case Areturn:
      return {Kind::Return};
    case Aaload:
    case Pop:
    case IfAcmpeq:
    case IfAcmpne:
    case Arraylength:
    case Ifnull:
    case Ifnonnull:
      return {Kind::Look};
    default:
      return {};
  }
}

class StackFollower {
 public:
  explicit StackFollower(const ConstantPool& pool) : pool_(pool) {}

  void follow(const Instruction& instruction) {
    const uint8_t opcode = instruction.opcode;
    if (const auto saved = stacksAtTargets_.find(instruction.offset); saved != stacksAtTargets_.end())
      stack_ = isReached_ ? merged(stack_, saved->second) : saved->second;
    if (opcode >= slotsTaken.size() || slotsTaken[opcode] == 'x') throw ReadError("it has a rare instruction");
    if (opcode == Dup) {
      const size_t value = take(1);
      put(value, 2);
    } else if (opcode >= Getstatic && opcode <= Putfield) {
      followField(instruction);
    } else if (opcode >= Invokevirtual && opcode <= Invokedynamic) {
      followCall(instruction);
    } else if (opcode != Checkcast) {
      Operation operation = plainOperationOf(instruction);
      for (int count = slotsTaken[opcode] - '0'; count > 0; --count) takeInput(operation, 1);
      put(add(std::move(operation)), slotsPut[opcode] - '0');
    }
    followJump(instruction);
  }

  std::vector<Operation> takeResult() { return std::move(operations_); }

 private:
  size_t add(Operation operation) {
    operations_.push_back(std::move(operation));
    return operations_.size() - 1;
  }

  void put(size_t value, size_t slots) {
    constexpr size_t deepestStack = 100;
    stack_.insert(stack_.end(), slots, value);
    if (stack_.size() > deepestStack) throw ReadError("its stack is too deep to follow");
  }

  /// A `catch` block starts with a value that no instruction has made.
  size_t take(size_t slots) {
    const size_t value = stack_.empty() ? 0 : stack_.back();
    stack_.resize(stack_.size() - std::min(slots, stack_.size()));
    return value;
  }

  void takeInput(Operation& operation, size_t slots) { operation.inputs.insert(operation.inputs.begin(), take(slots)); }

  Stack merged(Stack stack, const Stack& other) {
    if (stack.size() != other.size()) throw ReadError("its stacks differ where paths join");
    for (size_t slot = 0; slot < stack.size(); ++slot)
      if (stack[slot] != other[slot]) {
        pool_.countMemory(sizeof(Operation));
        stack[slot] = add({.kind = Operation::Kind::Merge, .inputs = {stack[slot], other[slot]}});
      }
    return stack;
  }

  void followField(const Instruction& instruction) {
    const uint8_t opcode = instruction.opcode;
    const size_t slots = slotsOf(typeOfDescriptor(pool_.member(ByteReader(instruction.operands).u2()).descriptor));
    const bool isWrite = opcode == Putstatic || opcode == Putfield;
    Operation operation;
    if (isWrite) takeInput(operation, slots);
    if (opcode == Getfield || opcode == Putfield) takeInput(operation, 1);
    put(add(std::move(operation)), isWrite ? 0 : slots);
  }

  void followCall(const Instruction& instruction) {
    Operation call{.kind = Operation::Kind::Call, .target = pool_.member(ByteReader(instruction.operands).u2())};
    if (instruction.opcode == Invokestatic) call.kind = Operation::Kind::StaticCall;
    if (instruction.opcode == Invokedynamic) call.kind = Operation::Kind::DynamicCall;
    const std::string_view descriptor = call.target.descriptor;
    const std::vector<TypeRef> parameters = parametersOfDescriptor(descriptor);
    pool_.countMemory(descriptor.size() + parameters.size() * sizeof(size_t));
    for (size_t index = parameters.size(); index-- > 0;) takeInput(call, slotsOf(parameters[index]));
    if (call.kind == Operation::Kind::Call) takeInput(call, 1);
    put(add(std::move(call)), slotsOf(typeOfDescriptor(descriptor.substr(descriptor.rfind(')') + 1))));
  }

  void followJump(const Instruction& instruction) {
    const uint8_t opcode = instruction.opcode;
    if ((opcode >= Ifeq && opcode <= Goto) || opcode == Ifnull || opcode == Ifnonnull) {
      const auto distance = static_cast<int16_t>(ByteReader(instruction.operands).u2());
      if (distance > 0) {
        const auto [saved, isNew] = stacksAtTargets_.try_emplace(instruction.offset + distance, stack_);
        if (!isNew) saved->second = merged(saved->second, stack_);
      }
    }
    // The targets of a switch are not looked up, so each must start with an empty stack.
    if ((opcode == Tableswitch || opcode == Lookupswitch) && !stack_.empty())
      throw ReadError("it has a switch within an expression");
    isReached_ = (opcode < Goto || opcode > Return) && opcode != Athrow;
    if (!isReached_) stack_.clear();
  }

  const ConstantPool& pool_;
  std::vector<Operation> operations_{1};
  Stack stack_;
  bool isReached_ = true;  ///< The last instruction goes on to the next.
  std::map<size_t, Stack> stacksAtTargets_;
};

}  // namespace

size_t slotsOf(const TypeRef& type) {
  if (type.kind != TypeRef::Kind::Primitive || type.dimensions > 0) return 1;
  if (type.name == "void") return 0;
  return type.name == "long" || type.name == "double" ? 2 : 1;
}

std::vector<Operation> operationsOf(const ClassFile& file, const ClassMember& method) {
  // A longer method is no plain listener or factory. The limit also bounds the searches through its operations.
  constexpr size_t longestCode = 8000;
  if (method.code.empty() || method.code.size() > longestCode) throw ReadError("it has no code that is read");
  StackFollower follower(file.pool);
  for (ByteReader reader(method.code); !reader.rest().empty();) follower.follow(takeInstruction(reader, method));
  return follower.takeResult();
}

}  // namespace afv::classfile
