#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace afv::results {

struct FileFacts {
  uint64_t size = 0;
  int64_t modifiedMs = 0;  ///< Since 1970.
};

/// Nothing unless the UTF-8 path leads to a regular file.
std::optional<FileFacts> factsOfFile(const std::string& path);

/// Of a file or a folder; 0 if there is none.
int64_t modifiedMsOf(const std::string& path);

struct FoundFile {
  std::string path;  ///< From the root.
  std::string realPath;
  FileFacts facts;
};

struct GlobMatches {
  std::vector<FoundFile> files;       ///< Each real file once, sorted by path.
  std::vector<std::string> problems;  ///< Why folders that a glob names could not be listed.
};

/// Globs may have `{a,b}`, and one that names a folder stands for the XML files below it. `**` enters no link, `.git`
/// or `node_modules`. Ignore files play no part, as reports are usually ignored.
GlobMatches searchFiles(const std::filesystem::path& root, std::span<const std::string> globs);

}  // namespace afv::results
