// Which classes and methods a Gradle task lets through. A class is named as in a class file: `shop.CartTest$Empty`.

#pragma once

#include <string_view>

#include "model/test_task.hpp"

namespace afv::build {

/// Whether the task's `include` and `exclude` patterns let the class through.
bool passesGradlePatterns(const TestTask& task, std::string_view binaryName);

/// Whether the task's name filters let Gradle hand the class to the framework. It may still have no method that passes.
bool passesGradleClassFilter(const TestTask& task, std::string_view binaryName);

/// Both of the above.
bool gradlePicksClass(const TestTask& task, std::string_view binaryName);

/// Whether the task's name filters let a test through. The class is the one that runs it, not the one that declares it.
bool gradlePicksMethod(const TestTask& task, std::string_view binaryName, std::string_view method);

/// Whether the name of a TestNG suite passes the name filters, which lets all of its tests through.
bool gradlePicksSuite(const TestTask& task, std::string_view suiteName);

/// The order in which Gradle finds the classes of one folder of classes.
bool isScannedEarlierByGradle(std::string_view binaryName, std::string_view otherBinaryName);

}  // namespace afv::build
