#pragma once

#include <functional>

#include "build/gradle/libraries/dependencies.hpp"
#include "build/gradle/project.hpp"
#include "model/class_path.hpp"

namespace afv::build {

/// Whether the scripts give the project's main code no library for tests. If it `hasTests`, they must give those one.
bool hasFrameworksOnlyForTests(const GradleProject& project, bool hasTests,
                               const std::function<ClassPath(const DeclaredDependencies&)>& resolve);

}  // namespace afv::build
