// Works on paths as UTF-8 text with `/`, and converts them to and from the system's form.

#include "support/paths.hpp"

#include <algorithm>

namespace afv {
namespace {

/// Whether it has only names between single slashes, in letters that mean the same on every system.
bool isPlainPath(std::string_view path) {
  char last = '\0';
  for (const char letter : path) {
    const bool startsName = last == '/' || last == '\0';
    if (letter == '\\' || letter == ':' || (letter == '.' && startsName) || (letter == '/' && last == '/'))
      return false;
    last = letter;
  }
  return last != '/' && last != '\0';
}

}  // namespace

std::filesystem::path toNativePath(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string toUtf8(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string relativePath(const std::filesystem::path& file, const std::filesystem::path& root) {
  const std::filesystem::path relative = file.lexically_relative(root);
  // There is no relative path between two Windows drives.
  return joinPath(".", toUtf8(relative.empty() ? file : relative));
}

std::string_view fileNameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view folderOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "." : path.substr(0, slash);
}

std::string_view stemOf(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  return name.substr(0, name.rfind('.'));
}

std::string joinPath(std::string_view folder, std::string_view relative) {
  // `std::filesystem` takes every path apart, which is slow.
  if (isPlainPath(relative)) {
    if (folder.empty() || folder == ".") return std::string(relative);
    if (relative[0] != '/' && isPlainPath(folder)) return std::string(folder).append(1, '/').append(relative);
  }
  std::string joined = toUtf8((toNativePath(folder) / toNativePath(relative)).lexically_normal());
  if (joined.size() > 1 && joined.ends_with('/')) joined.pop_back();
  return joined;
}

bool isAbsolute(std::string_view path) {
  return path.starts_with('/') || (path.size() > 2 && path.substr(1, 2) == ":/");
}

bool isWithin(std::string_view path, std::string_view folder) {
  if (folder == ".") return path != ".." && !path.starts_with("../") && !isAbsolute(path);
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

std::string_view sharedFolderPath(std::string_view a, std::string_view b) {
  const std::string_view shared(a.begin(), std::ranges::mismatch(a, b).in1);
  return shared.substr(0, shared.rfind('/') + 1);
}

bool isNearer(std::string_view path, std::string_view other, std::string_view from) {
  const size_t shared = sharedFolderPath(path, from).size();
  const size_t sharedByOther = sharedFolderPath(other, from).size();
  return shared != sharedByOther ? shared > sharedByOther : path < other;
}

}  // namespace afv
