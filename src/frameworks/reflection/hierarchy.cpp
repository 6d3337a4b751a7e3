// Imitates what `java.lang.Class` tells of supertypes, overrides and bridge methods, from declarations alone.

#include "frameworks/reflection/hierarchy.hpp"

#include <algorithm>

#include "support/class_names.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"

namespace afv::reflection {
namespace {

/// As `Class.getMethods` of an interface, without the abstract ones.
void addDefaultMethods(const ClassDecl& type, std::vector<const MethodDecl*>& methods) {
  const auto supertypes = withSupertypes(type);
  for (const ClassDecl* owner : supertypes) {
    for (const MethodDecl& method : owner->methods) {
      if (method.isAbstract || method.visibility != Visibility::Public || (method.isStatic && owner != &type)) continue;
      const bool isOverridden = std::ranges::any_of(supertypes, [&](const ClassDecl* other) {
        return other != owner && redeclares(*other, method) && inheritsFrom(*other, *owner);
      });
      if (!isOverridden) methods.push_back(&method);
    }
  }
}

}  // namespace

std::vector<const ClassDecl*> withSupertypes(const ClassDecl& type) {
  std::vector<const ClassDecl*> types;
  for (const ClassDecl* level = &type; level; level = level->superclass) types.push_back(level);
  HashSet<const ClassDecl*> seen;
  for (size_t i = 0; i < types.size(); ++i)
    for (const ClassDecl* implemented : types[i]->interfaces)
      if (seen.insert(implemented).second) types.push_back(implemented);
  return types;
}

bool inheritsFrom(const ClassDecl& type, const ClassDecl& base) {
  if (base.kind == ClassDecl::Kind::Interface) return std::ranges::count(withSupertypes(type), &base) > 0;
  const ClassDecl* level = &type;
  while (level && level != &base) level = level->superclass;
  return level != nullptr;
}

bool hasSameSignature(const MethodDecl& a, const MethodDecl& b) {
  return a.name == b.name && std::ranges::equal(a.parameters, b.parameters, {}, &Parameter::type, &Parameter::type);
}

bool redeclares(const ClassDecl& type, const MethodDecl& method) {
  return std::ranges::any_of(type.methods, [&](const MethodDecl& own) { return hasSameSignature(own, method); });
}

bool isBridgedTo(const MethodDecl& method, const MethodDecl& generic) {
  return std::ranges::any_of(method.bridges, [&](const std::vector<TypeRef>& types) {
    return method.name == generic.name && std::ranges::equal(types, generic.parameters, {}, {}, &Parameter::type);
  });
}

const ClassDecl* classWithCopyOf(const MethodDecl& method, const ClassDecl& type) {
  if (method.owner->visibility == Visibility::Public || method.visibility != Visibility::Public || method.isStatic ||
      method.isFinal || method.isAbstract)
    return nullptr;
  const ClassDecl* copiedInto = nullptr;
  for (const ClassDecl* level = &type; level; level = level->superclass) {
    if (level == method.owner) return copiedInto;
    if (level->visibility == Visibility::Public) copiedInto = level;
  }
  return nullptr;
}

bool isPassedDown(const MethodDecl& method, const ClassDecl& subclass) {
  if (method.isAbstract || method.visibility == Visibility::Private) return false;
  return method.visibility != Visibility::Package || method.owner->package == subclass.package;
}

std::vector<const MethodDecl*> defaultMethodsOf(const ClassDecl& type, std::span<const MethodDecl* const> inherited) {
  std::vector<const MethodDecl*> methods;
  for (const ClassDecl* implemented : type.interfaces) addDefaultMethods(*implemented, methods);
  if (methods.empty()) return {inherited.begin(), inherited.end()};
  methods.insert(methods.end(), inherited.begin(), inherited.end());
  HashSet<const MethodDecl*> seen;
  std::erase_if(methods, [&](const MethodDecl* method) { return !seen.insert(method).second; });
  return methods;
}

bool hasUnseenInterface(const ClassDecl& type) {
  return std::ranges::any_of(withSupertypes(type), [](const ClassDecl* level) {
    return level->hasJdkInterface || !level->unknownInterfaces.empty();
  });
}

const ClassDecl* findClass(const Declarations& declarations, std::string_view name, std::string_view nearFile) {
  const auto nameOf = [](const auto& type) { return std::string_view(type->name); };
  const auto fileOf = [](const auto& type) { return std::string_view(type->file); };
  const auto named = std::ranges::equal_range(declarations.classes, name, {}, nameOf);
  if (named.size() > 1) {
    const auto meant = declarations.meantSources.find({std::string(topLevelOf(name)), std::string(folderOf(nearFile))});
    if (meant != declarations.meantSources.end()) nearFile = meant->second;
  }
  return named.empty() ? nullptr : nearestOfSorted(named, nearFile, fileOf)->get();
}

}  // namespace afv::reflection
