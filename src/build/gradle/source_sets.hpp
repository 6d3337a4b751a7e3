#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "build/gradle/project.hpp"
#include "model/test_task.hpp"

namespace afv::build {

/// The folder that the project builds into.
std::string outputFolderOf(const GradleProject& project);

/// The source set whose output or class path a value names; empty if it names none.
std::string sourceSetOf(const ScriptValue& value);

/// The source sets of the unit tests of one of Android's variants, as `test`, `testFree` and `testFreeDebug`.
std::vector<std::string> androidSourceSets(const std::vector<std::string>& variant);

/// Adds the folders of a source set to those that the task scans.
void addSourceSet(TestTask& task, const GradleProject& project, const std::string& name);

void addAndroidClassFolders(TestTask& task, const GradleProject& project);

/// The source of a file that the build copies from a source set's resources; any other path stays as it is.
std::string sourceOfResource(const GradleProject& project, const std::string& path, const TextSource& read);

}  // namespace afv::build
