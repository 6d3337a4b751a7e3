#pragma once

#include <string_view>

namespace afv {

/// TestNG takes a suite file for YAML by these endings.
inline bool isYamlFile(std::string_view path) { return path.ends_with(".yaml") || path.ends_with(".yml"); }

}  // namespace afv
