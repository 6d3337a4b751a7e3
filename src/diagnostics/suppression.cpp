// Applies Java's own `@SuppressWarnings` to our diagnostic codes.

#include "diagnostics/suppression.hpp"

#include <tuple>

namespace afv {
namespace {

bool suppresses(const std::vector<Annotation>& annotations, std::string_view code) {
  constexpr std::string_view prefix = "autoflowview:";
  for (const Annotation& annotation : annotations) {
    if (withoutPackage(annotation.type) != "SuppressWarnings") continue;
    const Attribute* names = annotation.find("value");
    if (!names) continue;
    for (const Value& value : names->values) {
      const std::string_view name = value.text;
      if (name.substr(name.starts_with(prefix) ? prefix.size() : 0) == code) return true;
    }
  }
  return false;
}

bool isSuppressedIn(const ClassDecl* type, std::string_view code) {
  for (; type; type = type->outer)
    if (suppresses(type->annotations, code)) return true;
  return false;
}

bool startsWithin(Span place, Span around) {
  const auto start = std::tie(place.line, place.column);
  return place.line != 0 && std::tie(around.line, around.column) <= start &&
         start < std::tie(around.endLine, around.endColumn);
}

}  // namespace

bool isSuppressed(Culprit culprit, std::string_view code) {
  if (isSuppressedIn(culprit.runningClass, code)) return true;
  return culprit.method &&
         (suppresses(culprit.method->annotations, code) || isSuppressedIn(culprit.method->owner, code));
}

Culprit culpritAt(Span place, std::span<const ClassDecl* const> classesOfFile) {
  const ClassDecl* first = nullptr;
  const ClassDecl* nearestAbove = nullptr;
  for (const ClassDecl* type : classesOfFile) {
    for (const MethodDecl& method : type->methods)
      if (startsWithin(place, method.headerSpan)) return {.method = &method};
    if (startsWithin(place, type->nameSpan) || startsWithin(place, type->superclassSpan)) return {type};
    if (type->outer) continue;
    if (!first || type->nameSpan < first->nameSpan) first = type;
    if (type->nameSpan < place && (!nearestAbove || nearestAbove->nameSpan < type->nameSpan)) nearestAbove = type;
  }
  return {nearestAbove ? nearestAbove : first};
}

}  // namespace afv
