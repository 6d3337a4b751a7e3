// Climbs from methods to their callers within the hierarchy of one class.

#include "hidden/callers.hpp"

#include <algorithm>

#include "support/containers.hpp"

namespace afv::hidden {
namespace {

using sharing::Role;

/// Each costs a search of the class, so this bounds the work on generated code.
constexpr size_t mostFollowedMethods = 200;

/// Whether code in this class can call the method, or one that it overrides.
bool canCall(const ClassCode& caller, const Method& method) {
  if (method.syntax->modifiers.visibility == Visibility::Private)
    return caller.written().file == method.owner->written().file;
  const auto hasName = [&](const ClassCode* code) { return !code->methodsNamed(method.syntax->name).empty(); };
  return std::ranges::count(caller.visible(), method.owner) > 0 || std::ranges::any_of(caller.visible(), hasName);
}

std::vector<Method> directCallersOf(const ClassCode& code, const Method& method, Search search) {
  std::vector<Method> callers;
  for (const ClassCode* type : code.visible()) {
    if (type == &code && search == Search::InBases) {
      for (const resolve::MethodSyntax& own : code.written().type->methods)
        if (std::ranges::count(own.superCalls, method.syntax->name) > 0) callers.push_back({&code, &own});
    } else if (canCall(*type, method)) {
      append(callers, type->methodsCalling(method.syntax->name));
    }
  }
  std::erase(callers, method);
  return callers;
}

}  // namespace

Callers callersOf(const ClassCode& code, std::span<const Method> methods, CallerOptions options) {
  Callers found;
  std::vector<Method> reached(methods.begin(), methods.end());
  size_t followed = 0;
  for (size_t next = 0; next < reached.size(); ++next) {
    const Method method = reached[next];
    const Role role = method.role();
    if (role == Role::TearDown) continue;
    if (sharing::preparesTests(role))
      found.setUp.push_back(method);
    else
      (role == Role::Test ? found.tests : found.helpers).push_back(method);
    if (options.stopsAtSetUp && !found.setUp.empty()) break;
    const bool isFollowed = role == Role::Helper || (role == Role::Test && options.followsTests);
    if (!isFollowed || ++followed > mostFollowedMethods) continue;
    const std::vector<Method> callers = directCallersOf(code, method, options.search);
    // Overrides and overloads call each other, which tells nothing about who starts them.
    const auto isNamesake = [&](const Method& it) {
      return it.syntax && it.syntax->name == method.syntax->name && it.role() == Role::Helper;
    };
    if (role == Role::Helper && std::ranges::all_of(callers, isNamesake)) found.uncalled.push_back(method);
    for (const Method& caller : callers)
      if (std::ranges::find(reached, caller) == reached.end()) reached.push_back(caller);
  }
  return found;
}

}  // namespace afv::hidden
