#pragma once

#include <string>

#include "build_files/gradle_project.hpp"

namespace afv::build_files {

/// The version of TestNG that the project depends on; empty if it states none, or several.
std::string testNgVersionOf(const GradleProject& project);

}  // namespace afv::build_files
