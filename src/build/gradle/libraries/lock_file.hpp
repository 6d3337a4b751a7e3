#pragma once

#include <span>
#include <string>
#include <vector>

#include "build/gradle/project.hpp"
#include "build/repository/coordinate.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// The versions that the project's `gradle.lockfile` fixes for these configurations, if locking is on.
std::vector<Coordinate> lockedLibraries(const GradleProject& project, std::span<const std::string> resolved,
                                        const TextSource& read);

}  // namespace afv::build
