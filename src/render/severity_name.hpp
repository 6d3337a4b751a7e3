#pragma once

#include <string_view>

#include "model/diagnostic.hpp"

namespace afv::render {

/// "error", "warning" or "info".
constexpr std::string_view severityName(Severity severity) {
  if (severity == Severity::Info) return "info";
  return severity == Severity::Error ? "error" : "warning";
}

}  // namespace afv::render
