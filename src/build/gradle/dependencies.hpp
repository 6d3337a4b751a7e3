#pragma once

#include <string>

#include "build/gradle/project.hpp"

namespace afv::build {

/// The version of TestNG that the project depends on; empty if it states none, or several.
std::string testNgVersionOf(const GradleProject& project);

}  // namespace afv::build
