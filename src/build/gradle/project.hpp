#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "build/gradle/catalog.hpp"
#include "build/gradle/script.hpp"
#include "build/gradle/script_variables.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// What the scripts say to one project. It points into the GradleScripts that made it.
struct GradleProject {
  std::string folder;
  std::string buildFolder;  ///< Where the settings file is; without one, the project's own folder.
  std::string name;         ///< Stated only for the root project.
  std::string path;         ///< As `:services:checkout`; empty for the root project.
  bool isIncluded = false;  ///< The settings plainly name it.
  /// From `allprojects` and `subprojects` above it, then its own, with applied scripts and plugins of buildSrc in
  /// place.
  std::vector<const Statement*> statements;
  ScriptVariables variables;
  const VersionCatalog* catalog = nullptr;
};

/// Reads each script once.
class GradleScripts {
 public:
  explicit GradleScripts(TextSource read) : read_(std::move(read)) {}

  GradleProject load(std::string_view folder);
  /// Why the script cannot be read; empty if it can.
  const std::string& problemOf(const std::string& path) { return file(path).content.problem; }

 private:
  struct File {
    FileText content;
    std::vector<Statement> statements;
    VersionCatalog catalog;
  };

  const File& file(const std::string& path);
  /// The script of this name in Groovy or else in Kotlin.
  const File& script(std::string_view folder, const std::string& stem);
  void readSettings(GradleProject& project);
  void add(GradleProject& project, std::string_view scriptFolder, const Statement& statement,
           std::vector<const File*>& applied);

  TextSource read_;
  std::map<std::string, File> files_;
};

}  // namespace afv::build
