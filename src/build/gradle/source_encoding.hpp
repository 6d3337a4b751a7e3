#pragma once

#include <string>

#include "build/gradle/project.hpp"

namespace afv::build {

/// The encoding in which the project compiles its Java tests; empty if the build states none.
std::string sourceEncodingOf(const GradleProject& project);

}  // namespace afv::build
