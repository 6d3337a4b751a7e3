// Words the notes on a step that the terminal, the pictures and the panel share.

#include "render/step_notes.hpp"

#include <fmt/core.h>

namespace afv::render {

std::string unshownNeedsNote(const UnshownNeeds& needs) {
  if (needs.count == 0) return {};
  return fmt::format("needs {}{} more in {}{}", needs.count, needs.isPartCounted ? "+" : "",
                     withoutPackage(needs.nearestClass->name), needs.spansClasses ? " and others" : "");
}

std::string overloadsNote(const TestNode& node) {
  return node.overloads.empty() ? "" : fmt::format("{} overloads", node.overloads.size() + 1);
}

}  // namespace afv::render
