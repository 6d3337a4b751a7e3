#pragma once

// Every code that a diagnostic can have. docs/diagnostics.md has a section for each.

#include <array>
#include <string>
#include <string_view>

#include "model/diagnostic.hpp"

namespace afv {

struct DiagnosticCode {
  std::string_view code;
  Severity severity = Severity::Error;  ///< The usual one. A finding that is not certain gets a lower one.
  std::string_view summary;
};

inline constexpr auto diagnosticCodes = std::to_array<DiagnosticCode>({
    {"missing-method", Severity::Error, "A dependsOnMethods entry matches no test."},
    {"excluded-dependency", Severity::Error, "A dependsOnMethods entry names a method that does not run as a test."},
    {"missing-group", Severity::Error, "A dependsOnGroups entry matches no test that runs."},
    {"cycle", Severity::Error, "Tests depend on each other in a circle."},
    {"invalid-regex", Severity::Error, "TestNG reads a name as a regular expression, but it is not valid."},
    {"cannot-instantiate", Severity::Error, "A test class has no constructor that TestNG can call."},
    {"missing-parameter", Severity::Error, "A @Parameters name has no value and no @Optional."},
    {"parameter-mismatch", Severity::Error, "A method has arguments that nothing supplies."},
    {"missing-data-provider", Severity::Error, "No @DataProvider has the name that a test asks for."},
    {"duplicate-data-provider", Severity::Error, "Two data providers have the name that a test asks for."},
    {"invalid-data-provider", Severity::Error, "A data provider has a return type or arguments that TestNG refuses."},

    {"invalid-suite", Severity::Error, "A suite file is not XML, or not a suite that TestNG accepts."},
    {"missing-suite-file", Severity::Error, "A suite or the build names a suite file that cannot be read."},
    {"missing-class", Severity::Error, "A suite names a class that does not exist."},
    {"missing-listener", Severity::Error,
     "A suite or the build names a listener that does not exist, or a class that is not a listener."},
    {"duplicate-test-name", Severity::Error, "Two <test> elements of a suite have the same name."},
    {"duplicate-group-dependency", Severity::Error, "<dependencies> names a group twice."},
    {"suite-cycle", Severity::Warning, "A suite file includes itself."},
    {"unmatched-include", Severity::Warning, "An <include> under <methods> matches no method."},
    {"unmatched-exclude", Severity::Warning, "An <exclude> matches nothing."},
    {"unmatched-group", Severity::Warning, "An included group has no tests."},
    {"unmatched-package", Severity::Warning, "A <package> has no test classes."},
    {"empty-test", Severity::Warning, "A <test> runs nothing."},
    {"dropped-set-up", Severity::Warning, "A group filter keeps tests, but drops their set-up or tear-down."},
    {"ignored-listener", Severity::Warning, "@Listeners names a transformer, which TestNG never calls."},
    {"yaml-suite", Severity::Warning, "A suite file is YAML, which is not read."},

    {"unsupported-suite-files", Severity::Warning, "Surefire and Failsafe run no suite files from 3.6 on."},
    {"unsupported-cross-class-dependency", Severity::Warning, "Surefire 3.6.0 finds no prerequisite in another class."},

    {"testng-not-started", Severity::Warning, "The build starts another framework, so TestNG's tests never run."},
    {"pattern-matches-class", Severity::Warning, "A pattern such as \"load.*\" matches every test of the class."},
    {"override-drops-dependencies", Severity::Warning, "An override loses the dependencies of the test it replaces."},
    {"test-returns-value", Severity::Warning, "A @Test method returns a value, so it never runs."},
    {"ineffective-disable", Severity::Warning, "A class-level enabled = false leaves annotated tests running."},
    {"ineffective-ignore", Severity::Warning, "@Ignore does nothing on a method without a @Test of its own."},
    {"stale-dependency", Severity::Warning, "A disabled test depends on something that is gone."},
    {"hidden-missing-dependency", Severity::Warning, "alwaysRun hides a dependency that matches nothing."},
    {"undeclared-dependency", Severity::Warning, "A test reads a field that only another test assigns."},

    {"ambiguous-dependency", Severity::Warning, "A dependency names methods of several classes, and TestNG picks one."},
    {"priority-conflict", Severity::Warning, "A priority conflicts with a dependency, so TestNG 6 finds no order."},

    {"unknown-base-class", Severity::Info, "A base class is outside the sources."},
    {"unknown-constant", Severity::Info, "A constant in a TestNG annotation is outside the sources."},
    {"missing-jars", Severity::Info, "A name is unknown, and libraries that may hold it are not downloaded."},
    {"uncompiled-source", Severity::Info, "A Kotlin, Groovy or Scala test is not compiled, or has changed since."},
    {"unknown-placeholder", Severity::Info, "A suite file holds a placeholder that the build fills in."},
    {"parallel-layer", Severity::Info, "Steps in one layer do not depend on each other."},

    {"syntax-error", Severity::Warning, "A Java file could be read only in part."},
    {"unreadable-file", Severity::Warning, "A file or folder could not be read."},
    {"invalid-build", Severity::Warning, "Parent poms or modules depend on each other in a circle."},
    {"damaged-jar", Severity::Warning, "A jar or a class file could not be read."},
    {"undecodable-text", Severity::Error, "A file is not in the encoding that is stated for it."},
    {"limit-exceeded", Severity::Warning, "An input is over one of the documented limits."},
    {"cyclic-inheritance", Severity::Warning, "A class inherits from itself."},
    {"duplicate-class", Severity::Warning, "One module declares a class name twice."},
    {"no-tests", Severity::Warning, "The named paths contain no tests."},

    {"invalid-settings", Severity::Error, "Something in .autoflowview.toml is not understood."},

    {"damaged-report", Severity::Warning, "A test report is cut off or malformed."},
    {"no-reports", Severity::Warning, "No test reports were found."},
    {"reports-left-out", Severity::Info, "Some test reports were not used."},
});

/// A phrase for a code that does not exist, with the nearest one that does.
std::string describeUnknownCode(std::string_view code);

/// Null if there is no such code.
constexpr const DiagnosticCode* findDiagnosticCode(std::string_view code) {
  for (const DiagnosticCode& known : diagnosticCodes)
    if (known.code == code) return &known;
  return nullptr;
}

}  // namespace afv
