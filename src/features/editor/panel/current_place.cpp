// Finds a step by its name, so that a panel which is out of date still opens the right method.
#include "features/editor/panel/current_place.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace afv::features {
namespace {

/// The methods of the steps that the anchor names, overloads included.
std::vector<Location> placesOfSteps(const Analysis& analysis, const Anchor& anchor) {
  std::vector<const MethodDecl*> methods;
  for (const Scope& scope : analysis.scopes) {
    for (const TestNode& node : scope.nodes) {
      if (!node.method || node.name() != anchor.method) continue;
      if (node.className() != anchor.className && node.declaringClass() != anchor.className) continue;
      methods.push_back(node.method);
      append(methods, node.overloads);
    }
  }
  dropRepeats(methods);
  std::vector<Location> places;
  for (const MethodDecl* method : methods)
    if (!method->owner->file.empty()) places.push_back({method->owner->file, method->nameSpan});
  return places;
}

/// A class, or a method that is no step of these flows.
std::vector<Location> placesOfDeclarations(const Analysis& analysis, const Anchor& anchor) {
  std::vector<Location> places;
  for (const auto& type : analysis.declarations->classes) {
    if (type->name != anchor.className || type->file.empty()) continue;
    if (anchor.method.empty()) places.push_back({type->file, type->nameSpan});
    for (const MethodDecl& method : type->methods)
      if (method.name == anchor.method) places.push_back({type->file, method.nameSpan});
  }
  return places;
}

}  // namespace

Location findCurrentPlace(const Analysis& analysis, const Location& drawn, const Anchor& anchor) {
  std::vector<Location> places = placesOfSteps(analysis, anchor);
  if (places.empty()) places = placesOfDeclarations(analysis, anchor);
  if (places.empty())
    throw UserError(anchor.method.empty()
                        ? fmt::format("the class {} no longer exists", anchor.className)
                        : fmt::format("{} no longer has a method {}", withoutPackage(anchor.className), anchor.method));
  // Two modules may each have a class of one name.
  const auto isNearerToDrawn = [&](const Location& one, const Location& other) {
    return other.file != drawn.file && (one.file == drawn.file || isNearer(one.file, other.file, drawn.file));
  };
  const std::string_view file = std::ranges::min(places, isNearerToDrawn).file;
  std::erase_if(places, [&](const Location& place) { return place.file != file; });
  std::ranges::sort(places, {}, &Location::span);
  const Location& current = places[std::min<size_t>(anchor.overload, places.size() - 1)];
  const auto moved = [&](uint32_t line) { return std::max(line + current.span.line, anchor.line + 1) - anchor.line; };
  return {file, {moved(drawn.span.line), drawn.span.column, moved(drawn.span.endLine), drawn.span.endColumn}};
}

}  // namespace afv::features
