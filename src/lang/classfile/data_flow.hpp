#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lang/classfile/class_file.hpp"

namespace afv::classfile {

/// An instruction, with the instructions that made the values which it takes from the stack.
struct Operation {
  enum class Kind : uint8_t {
    Other,
    Merge,  ///< No instruction: it takes the values that meet where two paths join, and makes one of them.
    Load,   ///< This and `Store` are for a variable that holds an object.
    Store,
    NewObject,
    NewArray,
    StoreElement,
    Call,
    StaticCall,
    DynamicCall,  ///< Makes a lambda or joins texts. Its target has no owner.
    Return,       ///< Of an object.
    Look,         ///< Compares a value, drops it, or reads an array's length or element.
  };

  Kind kind = Kind::Other;
  uint16_t operand = 0;          ///< The number of the variable, or of a new object's class in the constant pool.
  MethodReference target{};      ///< Of a call.
  std::vector<size_t> inputs{};  ///< Places in the list of operations. For a call: its object, and then each argument.
};

/// The operations of a method, after a first one that stands for all values of unknown origin. Copies and casts are
/// seen through. Throws ReadError, also for the rare instructions that it does not follow.
std::vector<Operation> operationsOf(const ClassFile& file, const ClassMember& method);

/// How many places a value takes on the stack or among the variables.
size_t slotsOf(const TypeRef& type);

}  // namespace afv::classfile
