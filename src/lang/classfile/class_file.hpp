#pragma once

// A class file as it is written. compiled_class.hpp turns it into what the resolver reads.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lang/classfile/constant_pool.hpp"
#include "model/declarations.hpp"

namespace afv::classfile {

enum class Access : uint16_t {
  Public = 0x1,
  Private = 0x2,
  Protected = 0x4,
  Static = 0x8,
  Final = 0x10,
  Bridge = 0x40,
  Interface = 0x200,
  Abstract = 0x400,
  Synthetic = 0x1000,
  Annotation = 0x2000,
  Enum = 0x4000,
};

struct AccessFlags {
  uint16_t bits = 0;

  bool has(Access flag) const { return (bits & static_cast<uint16_t>(flag)) != 0; }
};

/// A field, method or constructor.
struct ClassMember {
  AccessFlags flags;
  std::string name;
  std::string descriptor;
  std::string signature;  ///< The descriptor with its generics; empty if it has none.
  std::vector<Annotation> annotations;
  /// A list for each parameter, or for the last ones: a compiler may leave out the parameters that it added itself.
  std::vector<std::vector<Annotation>> parameterAnnotations;
  resolve::Constant value;  ///< Of a constant field.
  std::string_view code;    ///< A method's instructions; see calls.hpp.
  uint32_t firstLine = 0;   ///< The lowest line of its code; 0 if the file does not say.
};

/// What a class file says about a nested class: itself, one of its members, or any that it uses.
struct InnerClass {
  std::string name;
  std::string outer;  ///< Empty for a local or anonymous class.
  std::string simpleName;
  AccessFlags flags;
};

struct ClassFile {
  ConstantPool pool;
  std::string_view bytes;  ///< The whole file.
  AccessFlags flags;
  std::string name;  ///< This and the other names of classes are binary names.
  std::string superclass;
  std::vector<std::string> interfaces;
  std::string signature;  ///< Its type variables and generic supertypes; empty if it has none.
  std::vector<ClassMember> fields;
  std::vector<ClassMember> methods;
  std::vector<Annotation> annotations;
  std::vector<InnerClass> innerClasses;
  std::string sourceFile;  ///< Without a folder; empty if the file does not say.
};

/// The result refers to `bytes`. Throws ReadError.
ClassFile parseClassFile(std::string_view bytes);

}  // namespace afv::classfile
