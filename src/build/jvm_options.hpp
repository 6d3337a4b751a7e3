#pragma once

#include <string_view>

#include "model/test_task.hpp"

namespace afv::build {

/// Notes the name of each `-Dname=value` in a line of JVM options.
void addSystemProperties(TestTask& task, std::string_view jvmOptions);

}  // namespace afv::build
