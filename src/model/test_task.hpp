// One way in which a build runs tests: a Surefire or Failsafe execution, or a Gradle task of type Test, under given
// profiles and properties. Paths are relative to the root.

#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/span.hpp"

namespace afv {

/// Where a build file says something. `file` is empty if none does.
struct BuildPlace {
  std::string file;
  Span span;

  bool operator==(const BuildPlace&) const = default;
};

/// A setting that the build files do not plainly state, such as one that a script computes.
struct UnknownSetting {
  enum class Aspect : uint8_t { Framework, Classes, Groups, SuiteFiles, Order, Threads, Listeners, Skipping };

  Aspect aspect = Aspect::Classes;
  std::string why;  ///< A phrase, as "the parent pom kit:parent:1.0 is not downloaded".
  BuildPlace place;
  bool isOfUnreadParent = false;  ///< The poms that can be read leave it alone, and one that cannot may set it.

  bool operator==(const UnknownSetting&) const = default;
};

/// How a task starts TestNG.
enum class TestNgRunner : uint8_t {
  None,      ///< It runs no TestNG test.
  Direct,    ///< Surefire's TestNG provider, or Gradle's `useTestNG`.
  Platform,  ///< The TestNG engine of the JUnit Platform, which reads no suite file.
};

/// The order in which a task hands over the classes that it picks.
enum class ClassOrder : uint8_t {
  FileSystem,  ///< As the folders list them, which differs between machines.
  ByName,
  ByNameReversed,
  Changing,  ///< Random, or by the hour or by earlier runs.
};

struct TestTask {
  enum class Kind : uint8_t { Surefire, Failsafe, Gradle };

  Kind kind = Kind::Surefire;
  std::string name;     ///< The execution's id, or the task's name.
  std::string phase;    ///< The Maven phase that runs it.
  std::string profile;  ///< The Maven profile that must be turned on for it; empty if the user's arguments suffice.
  std::string version;  ///< Of Surefire or Failsafe.
  bool isVersionAssumed = false;     ///< Nothing states it or Maven's, so it is that of a current Maven.
  std::vector<std::string> command;  ///< What runs it, as `mvn test -Pnightly`, without the user's arguments.
  std::string commandFolder = ".";
  BuildPlace place;
  bool isSkipped = false;
  /// Whether the goals among the user's arguments, as `verify`, run it. Nothing if the arguments do not tell.
  std::optional<bool> isRunByGoals;
  bool passesWithoutSuiteFile = false;  ///< If one is missing, it runs nothing and succeeds, as Gradle does before 9.

  // Frameworks.
  TestNgRunner testngRunner = TestNgRunner::None;
  std::string whyNoTestNg;    ///< A phrase, if the module has TestNG but this task does not start it.
  std::string testngVersion;  ///< Empty if it is not known.
  bool runsJUnit4 = false;    ///< It may be true of a module that has no JUnit 4.
  bool runsJupiter = false;
  std::vector<std::string> excludedLibraries;  ///< Globs for each `group:name` that it takes off the class path.

  // Which tests it picks. With suite files, a tool may ignore the patterns.
  std::vector<std::string> sourceFolders;  ///< Those whose classes it scans.
  std::vector<std::string> classFolders;   ///< Where the build compiles them to.
  std::vector<std::string> includes;       ///< Patterns for paths of classes; empty for the tool's defaults.
  std::vector<std::string> excludes;
  std::vector<std::string> includedNames;  ///< Patterns for names of tests: Gradle's `filter`, or Surefire's `test`.
  std::vector<std::string> excludedNames;
  std::vector<std::string> groups;  ///< TestNG groups or JUnit tags, as written.
  std::vector<std::string> excludedGroups;
  std::vector<std::string> suiteFiles;  ///< Their sources, never the copies in the build's output.
  bool generatesSources = false;        ///< The build writes some of its sources, so we do not see all classes.
  bool scansLibraries = false;          ///< It also runs the tests in some of its jars.
  BuildPlace suiteFilesPlace;
  BuildPlace groupsPlace;                                         ///< The first that is about groups.
  std::map<std::string, BuildPlace, std::less<>> placesOfGroups;  ///< Where each is listed, as far as that is known.
  std::map<std::string, BuildPlace, std::less<>> placesOfExcludedGroups;

  // How it runs them.
  ClassOrder classOrder = ClassOrder::FileSystem;
  bool preservesOrder = true;
  bool groupsByInstance = false;
  std::string parallel;          ///< TestNG's mode; empty if it is sequential.
  bool splitsClasses = false;    ///< The classes go to several JVMs, so none sees the others.
  std::string platformSettings;  ///< The lines of Surefire's `configurationParameters`.
  /// JUnit's settings change the default order within a class, or run it in threads.
  bool reordersJupiterTests = false;
  bool reordersJupiterClasses = false;  ///< The same for the order of the classes.
  std::vector<std::string> listeners;
  /// Names of the system properties that the tests see; `*` stands for any, where they come from a file or a map.
  std::vector<std::string> systemProperties;
  std::map<std::string, std::string, std::less<>> systemPropertyValues;  ///< Those whose values are stated.
  std::string reportFolder;
  std::string reportNameSuffix;  ///< What Surefire adds to the names of its reports, and of the classes in them.
  bool rerunsFailures = false;   ///< Gradle's retry plugin runs a failed test again, and a pass then counts.

  std::vector<UnknownSetting> unknowns;

  const BuildPlace& placeOfGroup(std::string_view group, bool isIncluded) const {
    const auto& places = isIncluded ? placesOfGroups : placesOfExcludedGroups;
    const auto found = places.find(group);
    return found == places.end() ? groupsPlace : found->second;
  }

  /// Null if the build states all about that.
  const UnknownSetting* findUnknown(UnknownSetting::Aspect aspect) const {
    const auto found = std::ranges::find(unknowns, aspect, &UnknownSetting::aspect);
    return found == unknowns.end() ? nullptr : &*found;
  }
};

}  // namespace afv
