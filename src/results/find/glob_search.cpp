// Finds the files that some globs match, listing only the folders that can hold one.

#include "results/find/glob_search.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "support/error.hpp"
#include "support/file_call.hpp"
#include "support/files.hpp"
#include "support/glob.hpp"
#include "support/long_paths.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

namespace fs = std::filesystem;

constexpr size_t mostAlternatives = 1000;
constexpr int mostBraces = 100;

void expandBraces(const std::string& glob, std::vector<std::string>& expanded) {
  const size_t close = glob.find('}', glob.find('{'));
  if (close == std::string::npos) {
    expanded.push_back(glob);
    return;
  }
  const size_t open = glob.rfind('{', close);
  for (const std::string_view choice : split(std::string_view(glob).substr(open + 1, close - open - 1), ',')) {
    if (expanded.size() >= mostAlternatives || std::ranges::count(glob, '{') > mostBraces)
      throw UserError(
          fmt::format("report globs are limited to {} braces and {} alternatives", mostBraces, mostAlternatives));
    expandBraces(glob.substr(0, open).append(choice).append(glob, close + 1), expanded);
  }
}

/// What is left of a glob, name by name.
using GlobRest = std::span<const std::string>;

/// A file or folder that the search has reached, with the globs that go on below it.
struct GlobPlace {
  std::string path;
  std::string realPath;
  std::vector<GlobRest> globs;
  bool isLinked = false;
  bool isNamed = false;  ///< Reached by a name in a glob, and not by `**` alone.
};

struct FolderMatches {
  std::vector<GlobPlace> folders;
  std::vector<GlobPlace> files;
  std::string problem;
};

void addGlobRest(std::vector<GlobRest>& globs, GlobRest rest) {
  if (std::ranges::any_of(globs, [&](GlobRest other) { return other.data() == rest.data(); })) return;
  globs.push_back(rest);
  if (rest.front() == "**" && rest.size() > 1) addGlobRest(globs, rest.subspan(1));
}

/// A name may itself hold what looks like a wildcard, as `[ci]` does.
bool fitsGlobPart(std::string_view part, std::string_view name) {
  if (part.find_first_of("*?[\\") == std::string_view::npos) return part == name;
  return part == name || matchesGlob(part, name);
}

std::string realPathOf(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(ofAnyLength(path), error);
  return error ? std::string() : toUtf8(real);
}

GlobPlace placeBelow(const GlobPlace& folder, std::string_view name, EntryKind kind) {
  const auto append = [&](const std::string& path) {
    return path + (path.ends_with('/') ? "" : "/") + std::string(name);
  };
  GlobPlace place{.path = folder.path == "." ? std::string(name) : append(folder.path),
                  .realPath = append(folder.realPath),
                  .isLinked = folder.isLinked || kind == EntryKind::Link};
  if (kind != EntryKind::Link) return place;
  if (std::string real = realPathOf(toNativePath(place.realPath)); !real.empty()) place.realPath = std::move(real);
  return place;
}

void visitEntry(const GlobPlace& folder, std::string_view name, EntryKind kind, FolderMatches& listing) {
  const auto endsHere = [&](GlobRest rest) { return rest.size() == 1 && fitsGlobPart(rest.front(), name); };
  if (kind != EntryKind::Folder && std::ranges::any_of(folder.globs, endsHere))
    listing.files.push_back(placeBelow(folder, name, kind));
  if (kind != EntryKind::Folder && kind != EntryKind::Link) return;

  std::vector<GlobRest> globs;
  bool isNamed = false;
  for (const GlobRest rest : folder.globs) {
    if (rest.front() == "**") {
      if (kind == EntryKind::Folder && name != ".git" && name != "node_modules") addGlobRest(globs, rest);
    } else if (rest.size() > 1 && fitsGlobPart(rest.front(), name)) {
      addGlobRest(globs, rest.subspan(1));
      isNamed = true;
    }
  }
  if (globs.empty()) return;
  GlobPlace place = placeBelow(folder, name, kind);
  std::error_code error;
  if (kind == EntryKind::Link && !fs::is_directory(ofAnyLength(toNativePath(place.realPath)), error)) return;
  place.globs = std::move(globs);
  place.isNamed = isNamed;
  listing.folders.push_back(std::move(place));
}

/// Splits a glob into the folder that it names outright, and the rest.
std::pair<std::string, std::vector<std::string>> splitAtWildcard(const fs::path& root, std::string glob) {
  std::error_code error;
  if (fs::is_directory(ofAnyLength(root / toNativePath(glob)), error)) glob += "/**/*.xml";
  const size_t slash = glob.rfind('/', glob.find_first_of("*?["));
  const std::string base = slash == std::string::npos ? "." : glob.substr(0, slash + 1);
  std::vector<std::string> parts;
  for (const std::string_view part : split(std::string_view(glob).substr(slash + 1), '/'))
    if (!part.empty()) parts.emplace_back(part);
  return {relativePath((root / toNativePath(base)).lexically_normal(), root), std::move(parts)};
}

std::vector<FoundFile> eachRealFileOnce(std::vector<GlobPlace> places) {
  std::ranges::sort(places, {},
                    [](const GlobPlace& place) { return std::tie(place.realPath, place.isLinked, place.path); });
  places.erase(std::ranges::unique(places, {}, &GlobPlace::realPath).begin(), places.end());
  std::vector<std::optional<FileFacts>> facts(places.size());
  parallelFor(places.size(), [&](size_t index) { facts[index] = factsOfFile(places[index].realPath); });
  std::vector<FoundFile> files;
  for (size_t index = 0; index < places.size(); ++index) {
    GlobPlace& place = places[index];
    std::error_code error;
    // A pipe or a broken link stays, so that the attempt to read it tells why it gives no results.
    if (facts[index] || !fs::is_directory(ofAnyLength(toNativePath(place.realPath)), error))
      files.push_back({std::move(place.path), std::move(place.realPath), facts[index].value_or(FileFacts())});
  }
  std::ranges::sort(files, {}, &FoundFile::path);
  return files;
}

int64_t modifiedMsIn(const uv_stat_t& status) {
  return int64_t{status.st_mtim.tv_sec} * 1000 + status.st_mtim.tv_nsec / 1'000'000;
}

}  // namespace

int64_t modifiedMsOf(const std::string& path) {
  const FileCall call(uv_fs_stat, path.c_str());
  return call.result < 0 ? 0 : modifiedMsIn(call.request.statbuf);
}

std::optional<FileFacts> factsOfFile(const std::string& path) {
  const FileCall call(uv_fs_stat, path.c_str());
  const uv_stat_t& status = call.request.statbuf;
  if (call.result < 0 || (status.st_mode & S_IFMT) != S_IFREG) return std::nullopt;
  return FileFacts{status.st_size, modifiedMsIn(status)};
}

GlobMatches searchFiles(const fs::path& root, std::span<const std::string> globs) {
  std::vector<std::string> expanded;
  for (const std::string& glob : globs) expandBraces(glob, expanded);
  std::map<std::string, std::vector<std::vector<std::string>>> globsByBase;
  for (const std::string& glob : expanded)
    if (auto [base, parts] = splitAtWildcard(root, glob); !parts.empty()) globsByBase[base].push_back(std::move(parts));

  std::vector<GlobPlace> level;
  for (const auto& [base, rests] : globsByBase) {
    GlobPlace place{
        .path = base, .realPath = realPathOf((root / toNativePath(base)).lexically_normal()), .isNamed = true};
    for (const GlobRest rest : rests) addGlobRest(place.globs, rest);
    if (!place.realPath.empty()) level.push_back(std::move(place));
  }

  GlobMatches search;
  std::vector<GlobPlace> files;
  while (!level.empty()) {
    std::vector<FolderMatches> listings(level.size());
    parallelFor(level.size(), [&](size_t index) {
      const GlobPlace& folder = level[index];
      const std::string problem = listFolder(folder.realPath, [&](std::string_view name, EntryKind kind) {
        visitEntry(folder, name, kind, listings[index]);
      });
      if (!problem.empty() && folder.isNamed) listings[index].problem = folder.path + ": " + problem;
    });
    level.clear();
    for (FolderMatches& listing : listings) {
      std::ranges::move(listing.folders, std::back_inserter(level));
      std::ranges::move(listing.files, std::back_inserter(files));
      if (!listing.problem.empty()) search.problems.push_back(std::move(listing.problem));
    }
  }
  std::ranges::sort(search.problems);
  search.files = eachRealFileOnce(std::move(files));
  return search;
}

}  // namespace afv::results
