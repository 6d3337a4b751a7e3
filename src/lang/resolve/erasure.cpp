// Erases the generics of source methods, and works out the bridge methods that the compiler would add for them.

#include "lang/resolve/erasure.hpp"

#include <algorithm>

#include "support/text_source.hpp"

namespace afv::resolve {
namespace {

const TypeParameter* findVariable(std::span<const TypeParameter> variables, std::string_view name) {
  const auto found = std::ranges::find(variables, name, &TypeParameter::name);
  return found == variables.end() ? nullptr : &*found;
}

TypeRef substituteCompiled(const GenericType& written, std::span<const TypeRef> arguments) {
  if (!written.variable || *written.variable >= arguments.size()) return written.erased;
  TypeRef type = arguments[*written.variable];
  type.dimensions += written.erased.dimensions;
  return type;
}

}  // namespace

TypeRef::Kind kindOf(const Symbol& type) {
  if (type.isDeclared()) {
    const bool isInterface = type.kind() == ClassDecl::Kind::Interface || type.kind() == ClassDecl::Kind::Annotation;
    return isInterface ? TypeRef::Kind::Interface : TypeRef::Kind::Class;
  }
  if (type.origin == Symbol::Origin::KnownClass) return TypeRef::Kind::Class;
  return type.origin == Symbol::Origin::KnownInterface ? TypeRef::Kind::Interface : TypeRef::Kind::Library;
}

TypeRef Erasure::parameterType(const TypeName& written, const MethodSyntax& method, const Symbol& owner,
                               bool needsKind) {
  return erase(written, method.typeParameters, owner, needsKind);
}

TypeRef Erasure::erase(TypeName written, std::span<const TypeParameter> methodVariables, const Symbol& owner,
                       bool needsKind) {
  if (isPrimitive(written.name)) return {TypeRef::Kind::Primitive, written.dimensions, std::string(written.name)};
  for (size_t step = 0; step < deepestNesting; ++step) {
    const TypeParameter* variable = findVariable(methodVariables, written.name);
    for (const Symbol* type = &owner; type && !variable; type = type->outer)
      variable = findVariable(type->syntax->typeParameters, written.name);
    if (!variable) break;
    written.name = variable->firstBound;
  }
  const Symbol* type = (needsKind ? names_ : namesAlone_)
                           .resolveName(written.name.empty() ? "java.lang.Object" : written.name, {owner.file, &owner});
  if (!type) return {TypeRef::Kind::Unresolved, written.dimensions, std::string(written.name)};
  if (needsKind) type = names_.table().load(type);
  return {needsKind || !type->isSource() ? kindOf(*type) : TypeRef::Kind::Library, written.dimensions, type->name};
}

TypeRef Erasure::substitute(const TypeName& written, const Symbol& owner, std::span<const TypeRef> arguments) {
  const std::span<const TypeParameter> variables = owner.syntax->typeParameters;
  const TypeParameter* variable = findVariable(variables, written.name);
  if (!variable || arguments.size() != variables.size()) return erase(written, {}, owner, false);
  TypeRef type = arguments[variable - variables.data()];
  type.dimensions += written.dimensions;
  return type;
}

std::vector<TypeRef> Erasure::argumentsOfSupertype(const Symbol& type, size_t index,
                                                   std::span<const TypeRef> arguments) {
  std::vector<TypeRef> passed;
  if (type.syntax) {
    for (const TypeName& argument : type.syntax->supertypes[index].arguments)
      passed.push_back(substitute(argument, type, arguments));
    return passed;
  }
  const std::vector<GenericUse>& supertypes = type.compiled->generics.supertypes;
  const auto use = std::ranges::find(supertypes, linker_.supertypesOf(type)[index]->name, &GenericUse::name);
  if (use == supertypes.end()) return passed;
  for (const GenericType& argument : use->types) passed.push_back(substituteCompiled(argument, arguments));
  return passed;
}

void Erasure::addSourceMethods(const Symbol& type, std::span<const TypeRef> arguments) {
  if (type.syntax->typeParameters.empty()) return;
  const auto isVariable = [&](const ParameterSyntax& parameter) {
    return findVariable(type.syntax->typeParameters, parameter.type.name) != nullptr;
  };
  for (const MethodSyntax& method : type.syntax->methods) {
    if (method.isConstructor || std::ranges::none_of(method.parameters, isVariable)) continue;
    GenericMethod& generic = genericMethods_[method.name].emplace_back();
    for (const ParameterSyntax& parameter : method.parameters) {
      generic.erased.push_back(parameterType(parameter.type, method, type, true));
      generic.asInherited.push_back(isVariable(parameter) ? substitute(parameter.type, type, arguments)
                                                          : generic.erased.back());
    }
  }
}

void Erasure::addCompiledMethods(const Symbol& type, std::span<const TypeRef> arguments) {
  for (const GenericUse& method : type.compiled->generics.methods) {
    GenericMethod& generic = genericMethods_[method.name].emplace_back();
    for (const GenericType& parameter : method.types) {
      TypeRef& erased = generic.erased.emplace_back(parameter.erased);
      if (erased.kind == TypeRef::Kind::Library)
        erased.kind = kindOf(*names_.table().findByBinaryName(erased.name, type.path));
      generic.asInherited.push_back(substituteCompiled(parameter, arguments));
    }
  }
}

void Erasure::collectGenericMethods(const Symbol& type, std::span<const TypeRef> arguments,
                                    HashSet<const Symbol*>& seen) {
  const std::span<const Symbol* const> supertypes = linker_.supertypesOf(type);
  for (size_t index = 0; index < supertypes.size(); ++index) {
    const Symbol* supertype = supertypes[index];
    if (!supertype || !supertype->isDeclared() || !seen.insert(supertype).second) continue;
    const std::vector<TypeRef> passed = argumentsOfSupertype(type, index, arguments);
    if (supertype->syntax) {
      addSourceMethods(*supertype, passed);
    } else {
      addCompiledMethods(*supertype, passed);
    }
    collectGenericMethods(*supertype, passed, seen);
  }
}

std::vector<std::vector<TypeRef>> Erasure::bridgesOf(const MethodDecl& method, const Symbol& owner) {
  if (collectedFor_ != &owner) {
    collectedFor_ = &owner;
    genericMethods_.clear();
    HashSet<const Symbol*> seen;
    collectGenericMethods(owner, {}, seen);
  }
  std::vector<std::vector<TypeRef>> bridges;
  const auto candidates = genericMethods_.find(method.name);
  if (candidates == genericMethods_.end()) return bridges;
  const auto isOwnSignature = [&](const std::vector<TypeRef>& types) {
    return std::ranges::equal(types, method.parameters, {}, {}, &Parameter::type);
  };
  for (const GenericMethod& generic : candidates->second) {
    if (isOwnSignature(generic.asInherited) && !isOwnSignature(generic.erased) &&
        std::ranges::find(bridges, generic.erased) == bridges.end())
      bridges.push_back(generic.erased);
  }
  return bridges;
}

}  // namespace afv::resolve
