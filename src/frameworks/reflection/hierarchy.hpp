#pragma once

// Questions about Java classes, answered as reflection would answer a framework.

#include <span>
#include <string_view>
#include <vector>

#include "model/declarations.hpp"

namespace afv::reflection {

/// Every supertype in the sources, once, with the type itself first.
std::vector<const ClassDecl*> withSupertypes(const ClassDecl& type);

/// Whether `type` is `base` or inherits from it.
bool inheritsFrom(const ClassDecl& type, const ClassDecl& base);

bool hasSameSignature(const MethodDecl& a, const MethodDecl& b);

/// Whether the type declares a method with the signature of `method`.
bool redeclares(const ClassDecl& type, const MethodDecl& method);

/// Whether `method` overrides a generic method, and so has a bridge method with its erased signature.
bool isBridgedTo(const MethodDecl& method, const MethodDecl& generic);

/// The compiler copies a public method of a class that is not public into the first public class below, as a bridge
/// method. This is that class, if it is `type` or a superclass of it; null otherwise. Overrides are not looked for.
const ClassDecl* classWithCopyOf(const MethodDecl& method, const ClassDecl& type);

/// Whether a subclass gets this method of its base, if nothing overrides it.
bool isPassedDown(const MethodDecl& method, const ClassDecl& subclass);

/// The methods with a body in the interfaces of a class and, given as `inherited`, of its superclasses.
std::vector<const MethodDecl*> defaultMethodsOf(const ClassDecl& type, std::span<const MethodDecl* const> inherited);

/// Whether it has or inherits an interface whose methods we do not know, and which may have default methods.
bool hasUnseenInterface(const ClassDecl& type);

/// The class of this binary name that a file means, or else is nearest to; null if the declarations have none.
const ClassDecl* findClass(const Declarations& declarations, std::string_view name, std::string_view nearFile);

}  // namespace afv::reflection
