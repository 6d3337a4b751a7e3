#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "features/editor/cursor.hpp"
#include "features/project.hpp"
#include "helpers/sample_project.hpp"
#include "support/text.hpp"

namespace afv::test {

/// A SampleProject that is open as a whole. A `^` in one of its files marks the cursor, and is no part of the text.
class MarkedProject {
 public:
  explicit MarkedProject(std::string_view files, const features::UserSettings& settings = {})
      : disk(join(split(files, '^'), "")), project(disk.root(), settings) {
    project.contents = {"."};
    const size_t mark = files.find('^');
    if (mark == std::string_view::npos) return;

    constexpr std::string_view heading = "//- ";
    const size_t start = files.rfind(heading, mark);
    // The first line is the file's heading.
    const std::vector<std::string_view> lines = splitLines(files.substr(start, mark - start));
    cursor.path = project.pathOf(lines.front().substr(heading.size()));
    cursor.position = {static_cast<uint32_t>(lines.size() - 1), static_cast<uint32_t>(utf16Length(lines.back()) + 1)};
  }

  /// The ASCII text of a span within one line.
  std::string textAt(const std::string& path, const Span& span) {
    const std::string text = project.workspace().read(project.fileOf(path)).text;
    return std::string(splitLines(text).at(span.line - 1).substr(span.column - 1, span.endColumn - span.column));
  }

  /// The lines that the edits change, as they would then be, by path and line.
  std::vector<std::string> linesAfter(const features::FileEdits& edits) {
    std::vector<std::string> changed;
    for (const auto& [path, byPlace] : edits) {
      const std::string before(withoutByteOrderMark(project.workspace().read(project.fileOf(path)).text));
      const std::string after = features::withEdits(before, byPlace);
      const std::vector<std::string_view> former = splitLines(before);
      for (size_t line = 0; const std::string_view text : splitLines(after))
        if (text != former.at(line++)) changed.emplace_back(text);
    }
    return changed;
  }

  SampleProject disk;
  features::Project project;
  features::Cursor cursor;
};

/// A Java file with TestNG's annotations imported, as a file of a MarkedProject. The body starts on line 2.
inline std::string javaFile(const std::string& path, const std::string& body) {
  return "//- " + path + "\nimport org.testng.annotations.*;\n" + body + '\n';
}

}  // namespace afv::test
