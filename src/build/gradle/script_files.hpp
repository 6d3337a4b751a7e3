#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "build/gradle/arguments.hpp"
#include "build/gradle/catalog.hpp"
#include "build/gradle/syntax/script.hpp"
#include "build/repository/memo.hpp"
#include "model/test_task.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// A script, a version catalog or a properties file.
struct ScriptFile {
  std::string path;
  FileText content;
  bool exists = false;
  ScriptNode statements;
  VersionCatalog catalog;
  GradleProperties properties;
  std::vector<size_t> lineStarts;

  bool isKotlin() const { return path.ends_with(".kts"); }
};

/// A statement of a script.
struct ScriptPlace {
  const ScriptFile* file = nullptr;
  std::string_view code;

  /// The span is that of its first line.
  BuildPlace inBuild() const;
};

/// Reads and parses each file once. Any thread may ask.
class ScriptFiles {
 public:
  explicit ScriptFiles(TextSource read) : read_(std::move(read)) {}

  const ScriptFile& file(const std::string& path) const;
  /// The script of this name in Groovy or else in Kotlin.
  const ScriptFile& script(std::string_view folder, std::string_view stem) const;

 private:
  void load(ScriptFile& found, const std::string& path) const;

  TextSource read_;
  Memo<ScriptFile> files_;
};

}  // namespace afv::build
