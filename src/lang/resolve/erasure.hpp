#pragma once

#include <vector>

#include "lang/resolve/type_resolver.hpp"

namespace afv::java {

/// The signatures that the JVM sees, once generics are erased.
class Erasure {
 public:
  explicit Erasure(TypeResolver& types) : types_(types) {}

  /// The type of one of a method's parameters. Telling a class from an interface costs a parse, so it can be left out.
  TypeRef parameterType(const TypeName& written, const MethodSyntax& method, Symbol& owner, bool needsKind);

  /// The other signatures that `method` overrides because a supertype's variable stands for its parameter's type.
  std::vector<std::vector<TypeRef>> bridgesOf(const MethodDecl& method, Symbol& owner);

 private:
  /// A supertype's method that has a parameter of one of that supertype's variables.
  struct GenericMethod {
    std::vector<TypeRef> erased;
    std::vector<TypeRef> asInherited;
  };
  using GenericMethods = HashMap<std::string_view, std::vector<GenericMethod>>;

  TypeRef erase(TypeName written, std::span<const TypeParameter> methodVariables, Symbol& owner, bool needsKind);
  TypeRef substitute(const TypeName& written, Symbol& owner, std::span<const TypeRef> arguments);
  void collectGenericMethods(Symbol& type, std::span<const TypeRef> arguments, HashSet<const Symbol*>& seen);

  TypeResolver& types_;
  const Symbol* collectedFor_ = nullptr;
  GenericMethods genericMethods_;
};

}  // namespace afv::java
