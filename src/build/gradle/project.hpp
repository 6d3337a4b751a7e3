// What the scripts of a Gradle build say to its projects, as flat lists of settings.

#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "build/gradle/script_files.hpp"
#include "build/gradle/value.hpp"

namespace afv::build {

/// One call or assignment, in whichever of Gradle's many spellings it was written.
struct GradleSetting {
  enum class Operation : uint8_t { Call, Set, Add };

  std::string route;  ///< From its project, task or dependency, as `options.includeGroups`.
  Operation operation = Operation::Call;
  std::vector<ScriptValue> arguments;
  bool isCertain = true;  ///< False if it depends on a condition that a script computes.
  ScriptPlace place;
  std::vector<GradleSetting> details;  ///< What the closure of a dependency says.
};

/// The route of a setting that could be any, such as a statement that cannot be parsed.
inline constexpr std::string_view anySetting = "?";

/// The route of all tasks of type JavaCompile.
inline constexpr std::string_view javaCompileTasks = "javaCompileTasks";

/// A script or plugin whose statements cannot be read.
struct UnseenCode {
  std::string why;
  ScriptPlace place;
  bool isAboutTests = true;  ///< If not, it matters only to a task that the scripts leave unconfigured.
};

struct DeclaredTestTask {
  std::string name;  ///< Empty if it is computed.
  ScriptPlace place;
  size_t condition = 0;       ///< The number of the computed condition that it is declared under; 0 for none.
  bool isSuite = false;       ///< It belongs to the JVM test suite, and so to the source set, of its name.
  bool isNamed = false;       ///< A script addresses it by its name.
  std::string suiteOfTarget;  ///< The JVM test suite of another name that it belongs to, if there is one.
  std::vector<std::string> androidVariant;  ///< Its flavors, then its build type.
  bool mayBeAbsent = false;  ///< Only some versions of Android's plugin make it, and the version is not known.
  std::vector<GradleSetting> settings;

  /// Empty if it belongs to no JVM test suite.
  const std::string& suite() const { return isSuite ? name : suiteOfTarget; }
};

struct GradleBuild;

struct GradleProject {
  const GradleBuild* build = nullptr;
  GradleProject* parent = nullptr;
  std::string name;  ///< Empty for a root project that states none.
  std::string folder;
  std::string buildFileName;  ///< Empty for the usual ones.
  bool isIncluded = true;     ///< The settings plainly name it.
  const ScriptFile* script = nullptr;

  std::map<std::string, ScriptValue, ShorterFirst> properties;
  std::set<std::string, ShorterFirst> plugins;
  std::set<std::string> unsetProperties;
  std::vector<UnseenCode> unseen;
  std::vector<GradleSetting> settings;
  std::deque<DeclaredTestTask> tasks;  ///< The first is `test`, whether or not a plugin brings it.

  /// As `:services:checkout`; empty for the root project.
  std::string path() const { return parent ? parent->path() + ':' + name : ""; }
  bool isAndroid() const { return plugins.contains("com.android.base"); }
};

struct GradleBuild {
  std::string folder;
  std::deque<GradleProject> projects;  ///< Each comes after its parent.
  bool hasComputedProjects = false;
  std::vector<std::string> includedBuilds;
  std::map<std::string, const ScriptFile*, std::less<>> catalogs;
  std::vector<GradleSetting> settings;  ///< Of the settings script.
};

}  // namespace afv::build
