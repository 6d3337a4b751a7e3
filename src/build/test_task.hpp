#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/span.hpp"

namespace afv::build {

/// A Surefire or Failsafe execution, or a Gradle task of type Test, with what the build plainly states about it.
/// Paths are relative to the root.
struct TestTask {
  enum class Kind : uint8_t { Surefire, Failsafe, Gradle };

  Kind kind = Kind::Surefire;
  std::string name;                        ///< The execution's id, or the task's name.
  std::string phase;                       ///< The Maven phase that runs it.
  std::string version;                     ///< Of Surefire or Failsafe.
  std::vector<std::string> sourceFolders;  ///< Of a Gradle task's source set.
  std::vector<std::string> includes;       ///< Patterns for paths of classes.
  std::vector<std::string> excludes;
  std::vector<std::string> includedNames;  ///< Gradle's patterns for names of tests.
  std::vector<std::string> excludedNames;
  std::vector<std::string> groups;  ///< TestNG groups or JUnit tags.
  std::vector<std::string> excludedGroups;
  std::vector<std::string> suiteFiles;
  std::string suiteFilesOrigin;  ///< The pom that names them.
  Span suiteFilesSpan;
  std::vector<std::string> listeners;
  std::vector<std::string> systemProperties;                             ///< As in Module.
  std::map<std::string, std::string, std::less<>> systemPropertyValues;  ///< Those that a pom states.
  std::string reportFolder;                                              ///< Where Surefire or Failsafe writes.
  bool usesTestNg = false;                                               ///< A Gradle task runs either TestNG or JUnit.
  bool isSkipped = false;
  bool splitsClasses = false;  ///< Surefire gives the classes to several JVMs.
};

/// Notes the name of each `-Dname=value` in a line of JVM options.
void addSystemProperties(TestTask& task, std::string_view jvmOptions);

}  // namespace afv::build
