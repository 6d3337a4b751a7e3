// Looks up a class's methods by name, with those that it inherits.

#include "frameworks/testng/classes/class_facts.hpp"

#include <algorithm>

#include "frameworks/reflection/hierarchy.hpp"

namespace afv::testng {

std::vector<const MethodDecl*> ClassFacts::methodsNamed(std::string_view name) const {
  const uint32_t hash = hashOfName(name);
  std::vector<const MethodDecl*> found;
  for (const ClassFacts* level = this; level; level = level->base) {
    const auto& sorted = level->methodsByHash.get([&](std::vector<HashedMethod>& made) {
      made.reserve(level->type->methods.size());
      for (const MethodDecl& method : level->type->methods) made.emplace_back(hashOfName(method.name), &method);
      std::ranges::sort(made);
    });
    for (const HashedMethod& hashed : std::ranges::equal_range(sorted, hash, {}, &HashedMethod::first)) {
      const MethodDecl& method = *hashed.second;
      const auto overrides = [&](const MethodDecl* nearer) { return reflection::hasSameSignature(*nearer, method); };
      if (method.name == name &&
          (level == this || (reflection::isPassedDown(method, *type) && std::ranges::none_of(found, overrides))))
        found.push_back(&method);
    }
  }
  for (const MethodDecl* method : defaultMethods)
    if (method->name == name) found.push_back(method);
  return found;
}

}  // namespace afv::testng
