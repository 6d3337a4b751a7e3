#pragma once

// One of the resolver's two inputs: classes whose names someone has resolved already, such as a compiler or an IDE.
// The other is sources.hpp.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/resolve/body_syntax.hpp"
#include "lang/resolve/constant.hpp"
#include "model/declarations.hpp"

namespace afv::resolve {

struct CompiledField {
  std::string name;
  Visibility visibility = Visibility::Package;
  bool isEnumConstant = false;
  Constant value;  ///< Unknown if it is not a constant.
};

struct GenericType {
  TypeRef erased;
  std::optional<size_t> variable;  ///< Which of its class's type variables it is, or is an array of.
};

/// A supertype with its type arguments, or a method with its parameters.
struct GenericUse {
  std::string name;
  std::vector<GenericType> types;
};

/// What it takes to tell which methods of a source class override those of a generic base.
struct CompiledGenerics {
  std::vector<GenericUse> supertypes;
  std::vector<GenericUse> methods;  ///< Those with a parameter that is one of the class's type variables.
};

/// A class that refers to others by their binary names. Each of those may be compiled too, or be in the sources.
struct CompiledClass {
  /// The resolver fills in a copy of it: every pointer, the unknown supertypes, `hasJdkInterface`, and whether a
  /// parameter of the kind `Library` is a class or an interface. If it has a `file`, it belongs to that file's module.
  ClassDecl declaration;
  std::string superclass;  ///< Empty for an interface.
  std::vector<std::string> interfaces;
  std::string outer;                       ///< Empty for a top-level class.
  std::vector<std::string> memberClasses;  ///< The simple names of those that it declares itself.
  std::vector<CompiledField> fields;
  CompiledGenerics generics;

  /// Reads the body of one of its methods, if it can. It may be left empty.
  std::function<std::optional<BodySyntax>(const MethodDecl& method)> readBody;
};

/// The compiled classes that one module can see. Any thread may call it, and an answer must neither change nor move.
class ClassPath {
 public:
  virtual ~ClassPath() = default;

  /// The path of a file in the module, such as its build file. The names in its classes are looked up from there.
  virtual std::string_view location() const = 0;
  /// Null if there is no such class. That is the usual answer, since each import on demand is tried.
  virtual const CompiledClass* find(std::string_view binaryName) const = 0;
};

/// The class path of the module that holds a file; null if it has none. Any thread may call it, and often.
using ClassPathFinder = std::function<const ClassPath*(std::string_view path)>;

/// How surely the build lets one file use the classes of another, best first.
enum class Reach : uint8_t { OnClassPath, InTestsOfDependency, None };

/// Asked only where several sources declare one name. Any thread may call it.
using ReachFinder = std::function<Reach(std::string_view from, std::string_view source)>;

}  // namespace afv::resolve
