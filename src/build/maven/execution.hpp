#pragma once

// The steps that fill in a task from one execution of Surefire or Failsafe, in the order in which they are taken.

#include "build/maven/parameters.hpp"
#include "build/maven/test_libraries.hpp"

namespace afv::build {

/// Which frameworks it starts.
void readFrameworks(ExecutionParameters& parameters, const Plugin& plugin, TestLibraries& libraries);

void readSystemProperties(ExecutionParameters& parameters);

/// Which tests it picks: folders, patterns, suite files, groups and skips.
void readSelection(ExecutionParameters& parameters);

/// How it runs them: order, threads, forks, listeners and reports.
void readManner(ExecutionParameters& parameters);

}  // namespace afv::build
