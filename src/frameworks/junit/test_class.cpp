// JUnit's default order of methods, as in JUnit 4's `MethodSorter` and the JUnit Platform's `ReflectionUtils`.

#include "frameworks/junit/test_class.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>

#include "support/java_hash.hpp"

namespace afv::junit {

Methods methodsByHash(const ClassDecl& declaration) {
  std::vector<std::tuple<int32_t, std::string_view, const MethodDecl*>> keys;
  keys.reserve(declaration.methods.size());
  for (const MethodDecl& method : declaration.methods)
    keys.emplace_back(static_cast<int32_t>(javaHash(method.name)), method.name, &method);
  std::ranges::sort(keys);
  Methods methods;
  for (const auto& key : keys) methods.push_back(std::get<const MethodDecl*>(key));
  return methods;
}

}  // namespace afv::junit
