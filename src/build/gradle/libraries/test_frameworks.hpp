#pragma once

#include "build/gradle/project.hpp"

namespace afv::build {

/// Whether the project declares TestNG or JUnit for its tests, and no other configuration may have a library for tests.
bool hasFrameworksOnlyForTests(const GradleProject& project);

}  // namespace afv::build
