#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lang/resolve/linker.hpp"
#include "lang/resolve/name_resolver.hpp"

namespace afv::resolve {

TypeRef::Kind kindOf(const Symbol& type);

/// The signatures that the JVM sees, once generics are erased. Each thread needs its own.
class Erasure {
 public:
  Erasure(NameResolver& names, Linker& linker)
      : names_(names), namesAlone_(names.table(), linker, Lookup::NameOnly), linker_(linker) {}

  /// The type of one of a method's parameters. Telling a class from an interface costs a parse, so it can be left out.
  TypeRef parameterType(const TypeName& written, const MethodSyntax& method, const Symbol& owner, bool needsKind);

  /// The other signatures that `method` overrides because a supertype's variable stands for its parameter's type.
  std::vector<std::vector<TypeRef>> bridgesOf(const MethodDecl& method, const Symbol& owner);

 private:
  /// A supertype's method that has a parameter of one of that supertype's variables.
  struct GenericMethod {
    std::vector<TypeRef> erased;
    std::vector<TypeRef> asInherited;
  };
  using GenericMethods = HashMap<std::string_view, std::vector<GenericMethod>>;

  TypeRef erase(TypeName written, std::span<const TypeParameter> methodVariables, const Symbol& owner, bool needsKind);
  TypeRef substitute(const TypeName& written, const Symbol& owner, std::span<const TypeRef> arguments);
  std::vector<TypeRef> argumentsOfSupertype(const Symbol& type, size_t index, std::span<const TypeRef> arguments);
  void addSourceMethods(const Symbol& type, std::span<const TypeRef> arguments);
  void addCompiledMethods(const Symbol& type, std::span<const TypeRef> arguments);
  void collectGenericMethods(const Symbol& type, std::span<const TypeRef> arguments, HashSet<const Symbol*>& seen);

  NameResolver& names_;
  NameResolver namesAlone_;
  Linker& linker_;
  const Symbol* collectedFor_ = nullptr;
  GenericMethods genericMethods_;
};

}  // namespace afv::resolve
