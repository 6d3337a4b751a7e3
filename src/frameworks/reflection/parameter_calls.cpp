// Follows a parameter through the methods of one class and its supertypes. A call is taken to reach every method that
// has its name and its number of arguments.

#include "frameworks/reflection/parameter_calls.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "frameworks/reflection/hierarchy.hpp"

namespace afv::reflection {

std::vector<const MethodDecl*> implementationsOf(const ClassDecl& type, std::string_view name) {
  std::vector<const MethodDecl*> methods;
  for (const ClassDecl* supertype : withSupertypes(type))
    for (const MethodDecl& method : supertype->methods)
      if (method.name == name && !method.isAbstract) methods.push_back(&method);
  return methods;
}

std::optional<std::vector<std::string_view>> callsOnFirstParameter(const ClassDecl& type,
                                                                   std::span<const MethodDecl* const> methods) {
  struct Visit {
    const MethodDecl* method;
    size_t parameter;
    bool mayReturn;

    auto operator<=>(const Visit&) const = default;
  };
  std::vector<Visit> waiting;
  for (const MethodDecl* method : methods) waiting.push_back({method, 0, true});
  std::set<Visit> seen;
  std::vector<std::string_view> calls;
  while (!waiting.empty()) {
    const auto [method, parameter, mayReturn] = waiting.back();
    waiting.pop_back();
    if (!method->body || parameter >= method->body->parameters.size()) return {};
    const ParameterUse& use = method->body->parameters[parameter];
    if (use.escapes || (use.isReturned && !mayReturn)) return {};
    calls.insert(calls.end(), use.calls.begin(), use.calls.end());
    for (const HelperCall& call : use.helperCalls) {
      std::vector<const MethodDecl*> helpers = implementationsOf(type, call.name);
      std::erase_if(helpers, [&](const MethodDecl* helper) { return helper->parameters.size() != call.argumentCount; });
      if (helpers.empty()) return {};
      for (const MethodDecl* helper : helpers)
        if (const Visit visit{helper, call.argument, false}; seen.insert(visit).second) waiting.push_back(visit);
    }
  }
  return calls;
}

}  // namespace afv::reflection
