#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/testng/release.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "frameworks/testng/testng.hpp"

namespace afv::testng {

/// A class that a file names. Where several modules have the name, the class nearest to the file is meant.
struct ClassReference {
  std::string_view name;
  std::string_view file;
  const Entry* entry = nullptr;  ///< Where a suite file has the name; null if the build has it.
};

/// How one run is set up, whether by a suite's `<test>` or by a build. It points into the module and the suite.
struct RunSettings {
  Release release;
  std::string_view name;
  std::string_view modulePath;
  const Module* module = nullptr;
  const TestTask* task = nullptr;  ///< Null unless a build's task starts the run.
  bool hasBuild = false;
  /// The classes that run are known. Otherwise all those of the module stand in for them.
  bool hasClassList = false;
  /// The module's suite files are checked on their own, and have the say on parameters and on which classes run.
  bool defersToSuites = false;
  RunOptions options{};

  /// The run's own filter, and then those that it inherits. Their names add up.
  std::vector<const XmlFilter*> groupFilters{};
  std::shared_ptr<const XmlFilter> groupsOfBuild{};  ///< Keeps one of those filters alive.
  std::span<const XmlGroup> definedGroups{};         ///< Names that stand for several groups in a filter.
  std::span<const XmlGroup> groupDependencies{};     ///< Those that TestNG applies besides the annotations'.
  bool mentionsGroups = false;                       ///< The settings filter or order by groups.

  std::vector<ClassReference> listeners{};

  /// For what only a suite file has: `<class>`, `<package>`, `<methods>` and `<parameter>`. Null without one.
  const XmlTest* suiteTest = nullptr;
  const Suite* suite = nullptr;

  /// A build runs those of the module's classes that its own patterns pick, which may be fewer than we see.
  bool buildPicksClasses() const { return hasBuild && !hasClassList; }
  /// Whether the build gives the tests this system property, or would under a profile.
  bool mayHaveSystemProperty(std::string_view property) const;
  /// Whether TestNG's first sort follows group dependencies too.
  bool sortsByGroups() const;
  /// For a refusal that the oldest releases may not make: why it is not certain; empty if it is.
  std::string doubtAboutVersion() const;
};

/// A run of all the classes of a module.
RunSettings settingsOfModule(const Module& module, const Options& options);

/// A run of classes that the task of `options.build` picks.
RunSettings settingsOfPickedClasses(const Module& module, const Options& options);

/// The run of one `<test>` of a suite that the module holds.
RunSettings settingsOfTest(const Module& module, const Options& options, const Suite& suite, const XmlTest& test);

}  // namespace afv::testng
