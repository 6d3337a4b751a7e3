#pragma once

#include <string>

#include "cli/project.hpp"
#include "graph/selector.hpp"

namespace afv::cli {

/// The `testng-xml` format. The analysis must not have been narrowed, and an empty selection stands for all its tests.
std::string suiteFileOf(Project& project, const Analysis& whole, const graph::Selection& selection);

}  // namespace afv::cli
