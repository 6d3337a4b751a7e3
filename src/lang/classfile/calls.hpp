#pragma once

#include <vector>

#include "lang/classfile/class_file.hpp"

namespace afv::classfile {

struct Call {
  MethodReference target;
  bool isSpecial = false;  ///< It names the very method that runs: a constructor, a private method, or one of `super`.
};

/// The calls in a method's code, in order. The body of a lambda is a synthetic method of its own, and a method
/// reference is no call. Throws ReadError.
std::vector<Call> callsOf(const ClassFile& file, const ClassMember& method);

}  // namespace afv::classfile
