// Climbs from methods to their callers within the hierarchy of one class.

#include "hidden/callers.hpp"

#include <algorithm>

namespace afv::hidden {
namespace {

using sharing::Role;

/// Each costs a search of the class, so this bounds the work on generated code.
constexpr size_t mostFollowedMethods = 200;

void addOwnCallers(const ClassCode& code, const Method& method, Search search, std::vector<Method>& callers) {
  if (search == Search::Everywhere) {
    const std::span<const Method> own = code.ownCallersOf(method);
    callers.insert(callers.end(), own.begin(), own.end());
    return;
  }
  for (const resolve::MethodSyntax* own : code.methodsCallingSuper())
    if (std::ranges::count(own->superCalls, method.syntax->name) > 0) callers.push_back({&code, own});
}

void findDirectCallers(const ClassCode& code, const Method& method, Search search, std::vector<Method>& callers) {
  const auto addCallersIn = [&](const ClassCode& type) {
    const std::span<const Method> found = type.callersWithInheritedOf(method);
    callers.insert(callers.end(), found.begin(), found.end());
  };
  callers.clear();
  addOwnCallers(code, method, search, callers);
  if (code.base()) addCallersIn(*code.base());
  for (const ClassCode* outer = code.outer(); outer; outer = outer->outer()) addCallersIn(*outer);
  std::erase(callers, method);
}

}  // namespace

Callers callersOf(const ClassCode& code, std::span<const Method> methods, CallerOptions options) {
  Callers found;
  std::vector<Method> reached(methods.begin(), methods.end());
  std::vector<Method> callers;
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
    findDirectCallers(code, method, options.search, callers);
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

bool callsAnyOf(const ClassCode& code, std::span<const Method> methods, Search search) {
  std::vector<Method> callers;
  for (const Method& method : methods)
    if (callers.empty()) addOwnCallers(code, method, search, callers);
  return !callers.empty();
}

}  // namespace afv::hidden
