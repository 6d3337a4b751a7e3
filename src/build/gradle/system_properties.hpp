#pragma once

#include <string_view>

#include "build/gradle/project.hpp"
#include "model/test_task.hpp"

namespace afv::build {

bool isAboutSystemProperties(std::string_view taskMember);

/// A property that may be set is named, so that it is never called missing, but has no value.
void applySystemProperties(TestTask& task, const GradleSetting& setting);

}  // namespace afv::build
