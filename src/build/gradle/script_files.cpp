// Keeps the parsed files of Gradle builds, and finds lines and columns in them.

#include "build/gradle/script_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {

BuildPlace ScriptPlace::inBuild() const {
  if (!file) return {};
  if (code.empty()) return {.file = file->path};
  const std::string_view text = file->content.text;
  const auto offset = static_cast<size_t>(code.data() - text.data());
  const auto next = std::ranges::upper_bound(file->lineStarts, offset);
  const auto line = static_cast<uint32_t>(next - file->lineStarts.begin());
  const auto column = static_cast<uint32_t>(utf16Length(text.substr(next[-1], offset - next[-1])) + 1);
  const auto length = static_cast<uint32_t>(utf16Length(code.substr(0, code.find_first_of("\r\n"))));
  return {file->path, {line, column, line, column + length}};
}

const ScriptFile& ScriptFiles::file(const std::string& path) const {
  return files_.get(path, [&](ScriptFile& found) { load(found, path); });
}

void ScriptFiles::load(ScriptFile& found, const std::string& path) const {
  found.path = path;
  if (isWithin(path, "."))
    found.content = read_(path);
  else
    found.content.problem = "it is outside the root";
  const std::string& problem = found.content.problem;
  found.exists = isWithin(path, ".") && !problem.starts_with("no such file") && !problem.starts_with("not a directory");
  const std::string_view text = withoutByteOrderMark(found.content.text);
  if (path.ends_with(".toml")) {
    found.catalog = parseCatalog(text, found.content.problem);
  } else if (path.ends_with(".properties")) {
    found.properties = parseGradleProperties(text);
  } else if (auto block = parseScript(text, found.isKotlin() ? ScriptLanguage::Kotlin : ScriptLanguage::Groovy)) {
    found.statements = std::move(*block);
    for (const std::string_view line : splitLines(text))
      found.lineStarts.push_back(static_cast<size_t>(line.data() - found.content.text.data()));
  } else {
    found.content.problem = fmt::format("it nests deeper than {} levels", deepestNesting);
  }
}

const ScriptFile& ScriptFiles::script(std::string_view folder, std::string_view stem) const {
  const ScriptFile& groovy = file(joinPath(folder, std::string(stem) + ".gradle"));
  if (groovy.content.ok()) return groovy;
  const ScriptFile& kotlin = file(groovy.path + ".kts");
  return kotlin.exists ? kotlin : groovy;
}

}  // namespace afv::build
