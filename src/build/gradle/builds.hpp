#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "build/gradle/arguments.hpp"
#include "build/gradle/libraries/resolver.hpp"
#include "build/gradle/project.hpp"
#include "build/gradle/task_settings.hpp"
#include "build/gradle/tasks.hpp"
#include "build/repository/machine.hpp"
#include "build/repository/memo.hpp"
#include "model/class_path.hpp"
#include "model/diagnostic.hpp"
#include "model/test_task.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// What the scripts say of one Gradle project.
struct GradleModule {
  std::string name;            ///< Empty for a root project that states none.
  std::string path;            ///< As `:services:checkout`; empty for the root project.
  std::string buildFolder;     ///< Where the settings script is; without one, the project's own folder.
  std::string buildFile;       ///< Empty if it has none of its own.
  bool isIncluded = false;     ///< The settings plainly name it as a subproject.
  std::string sourceEncoding;  ///< Of its tests; empty if the build states none.
  std::vector<Diagnostic> problems;
  /// Properties that its scripts look for and do not find, as `-Psmoke`. With them its tasks may run other tests.
  std::vector<std::string> unsetProperties;
  std::vector<TestTask> tasks;  ///< With `test` first. A project that only gathers others has none.
};

/// The Gradle builds within the root. A project is named by its folder. Each script is parsed once, and each answer is
/// worked out when it is first asked for. Any thread may ask.
class GradleBuilds {
 public:
  /// `buildFiles` are all those within the root. They only save time, and must outlive this object.
  GradleBuilds(TextSource read, const std::vector<std::string>& arguments, Machine machine,
               std::span<const std::string> buildFiles = {});

  /// As `Builds::readShared`.
  void readShared(const std::string& folder) const { projectOf(folder); }
  const GradleModule& moduleOf(const std::string& folder) const;

  /// The task `test` of a project that has test sources, although no script that can be read gives it one. Nothing if
  /// one does.
  std::optional<TestTask> presumedTaskOf(const std::string& folder) const;
  /// What all of the project's test tasks run with.
  const ClassPath& classPathOf(const std::string& folder) const;
  /// The part of `Builds::keepsFrameworksToTests` that is about libraries.
  bool keepsFrameworksToTests(const std::string& folder, bool hasTests) const;
  /// The folders of all the projects that the settings around the folder plainly name, with or without a build file.
  std::vector<std::string> projectFoldersAround(const std::string& folder) const;

 private:
  /// What the scripts at and below one settings script say. It never changes once it is read.
  struct Readings {
    GradleBuild ofIncluded;
    /// The folders with a build file that the settings may include by a computed name. The root's scripts are costly to
    /// follow, so one more reading serves them all.
    std::vector<std::string> computedFolders;
    GradleBuild ofComputed;
  };

  const GradleProject& projectOf(const std::string& folder) const;
  const GradleProject* findProjectBelow(const std::string& top, const std::string& folder) const;
  /// The nearest at or above the folder that has a settings script; empty if none has.
  std::string settingsFolderOf(std::string folder) const;
  const Readings& readingsOf(const std::string& top) const;
  std::vector<std::string> foldersLeftOutBy(const GradleBuild& build) const;
  void readComputed(GradleBuild& build, const std::string& top, std::span<const std::string> folders) const;
  /// The user's arguments, with the properties and init scripts of the machine.
  const GradleArguments& userOnMachine() const;
  bool hasSettingsAboveRoot() const;
  std::string programOf(const GradleBuild& build) const;
  std::string wrapperVersionOf(const GradleBuild& build) const;
  GradleTaskContext contextOf(const GradleProject& project) const;
  std::vector<ConfiguredTask> tasksOf(const GradleProject& project) const;
  void describe(GradleModule& module, const GradleProject& project) const;
  ClassPath resolve(const GradleProject& project, DeclaredDependencies declared, bool findsJars) const;
  std::vector<std::string> fetchCommandOf(const GradleProject& project, const std::vector<ConfiguredTask>& tasks) const;

  TextSource read_;
  std::span<const std::string> buildFiles_;
  Machine machine_;
  GradleArguments user_;
  std::string userHome_;

  ScriptFiles files_;
  Once<GradleArguments> userOnMachine_;
  Memo<Readings> readings_;
  Memo<GradleBuild> readingsForOne_;  ///< For a project with a computed name and no build file.
  Memo<std::string> programs_;
  Memo<const GradleProject*> projects_;
  Memo<GradleModule> modules_;
  Memo<ClassPath> classPaths_;
  Memo<DeclaredDependencies> passedOn_;
  Memo<std::optional<GradleResolver>> resolvers_;
};

}  // namespace afv::build
