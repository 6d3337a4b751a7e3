// Turns the words after `--history` into folders, and gives each a short name.

#include "history/run_folders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <utility>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/glob.hpp"
#include "support/long_paths.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::history {
namespace {

namespace fs = std::filesystem;

/// Adds what one name of a path stands for in a folder. As in a shell, a wildcard passes over hidden names.
void addMatches(const fs::path& folder, const fs::path& part, std::vector<fs::path>& matches) {
  if (std::error_code ignored; fs::exists(ofAnyLength(folder / part), ignored)) {
    matches.push_back(folder / part);
    return;
  }
  const std::string pattern = toUtf8(part);
  std::set<std::string> names;
  listFolder(toUtf8(folder), [&](std::string_view name, EntryKind) {
    if (name.starts_with('.') == pattern.starts_with('.') && matchesGlob(pattern, name)) names.emplace(name);
  });
  for (const std::string& name : names) matches.push_back(folder / toNativePath(name));
}

std::vector<fs::path> pathsNamedBy(const std::string& word) {
  if (word.empty()) throw UserError("--history needs a value");
  const fs::path path = fs::absolute(toNativePath(word));
  std::vector<fs::path> reached = {path.root_path()};
  for (const fs::path& part : path.relative_path()) {
    if (part.empty()) break;
    for (const fs::path& folder : std::exchange(reached, {})) addMatches(folder, part, reached);
  }
  if (reached.empty())
    throw UserError(fmt::format("cannot open \"{}\": there is no such folder (looked for the reports of a run)", word));
  return reached;
}

/// `ci/41/reports` and `ci/42/reports` are called `41` and `42`.
std::vector<std::string> shortNamesOf(const std::vector<std::string>& paths) {
  std::vector<std::vector<std::string_view>> parts;
  parts.reserve(paths.size());
  for (const std::string& path : paths) parts.push_back(split(path, '/'));
  const auto endsLikeFirst = [&](const auto& other) { return other.size() > 1 && other.back() == parts[0].back(); };
  while (parts.size() > 1 && std::ranges::all_of(parts, endsLikeFirst))
    for (auto& ofPath : parts) ofPath.pop_back();
  std::vector<std::string> names;
  for (size_t length = 1; std::set(names.begin(), names.end()).size() < paths.size(); ++length) {
    names.clear();
    for (const auto& ofPath : parts)
      names.push_back(join(std::span(ofPath).last(std::min(length, ofPath.size())), "/"));
  }
  return names;
}

}  // namespace

std::vector<std::string> wordsOf(std::string_view name) {
  std::vector<std::string> words;
  unsigned char last = '-';
  const auto isPunctuation = [](unsigned char letter) { return std::ispunct(letter) != 0 || letter == ' '; };
  for (const unsigned char letter : name) {
    if (!isPunctuation(letter)) {
      if (isPunctuation(last) || (std::isdigit(last) == 0) != (std::isdigit(letter) == 0)) words.emplace_back();
      words.back() += static_cast<char>(std::tolower(letter));
    }
    last = letter;
  }
  return words;
}

void noteNoRun(std::vector<Diagnostic>& warnings, const std::string& name, const std::string& why) {
  warnings.push_back({.code = "reports-left-out",
                      .severity = Severity::Warning,
                      .message = validUtf8(fmt::format("\"{}\" {}, so it does not count as a run", name, why))});
}

std::vector<RunFolder> findRunFolders(std::span<const std::string> words, std::vector<Diagnostic>& warnings) {
  std::vector<std::string> realPaths;
  std::map<std::string, std::string> namedPaths;  // By their real paths.
  for (const std::string& word : words) {
    for (const fs::path& path : pathsNamedBy(word)) {
      std::error_code problem;
      const fs::path real = fs::canonical(ofAnyLength(path), problem);
      if (!fs::is_directory(ofAnyLength(real), problem)) {
        noteNoRun(warnings, toUtf8(path.filename()),
                  path.extension() == ".zip" ? "is not unpacked" : "is not a folder");
        continue;
      }
      // A link such as `latest` gives way to the folder that it leads to, whose name says more.
      const bool isLink = fs::is_symlink(ofAnyLength(path), problem);
      const auto [entry, isNew] = namedPaths.try_emplace(toUtf8(real), toUtf8(path));
      if (!isLink) entry->second = entry->first;
      if (isNew) realPaths.push_back(entry->first);
    }
  }
  std::vector<RunFolder> folders;
  std::vector<std::string> paths;
  for (const std::string& real : realPaths) {
    if (const auto next = namedPaths.lower_bound(real + '/'); next != namedPaths.end() && isWithin(next->first, real)) {
      noteNoRun(warnings, std::string(fileNameOf(real)), "contains another of the named folders");
    } else {
      folders.push_back({toNativePath(real)});
      paths.push_back(namedPaths.at(real));
    }
  }
  const std::vector<std::string> names = shortNamesOf(paths);
  for (size_t index = 0; index < folders.size(); ++index) folders[index].name = validUtf8(names[index]);
  return folders;
}

}  // namespace afv::history
