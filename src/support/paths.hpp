#pragma once

// Inside the program a path is UTF-8 text with `/`, relative to the root, and the root itself is `.`.

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

namespace afv {

std::filesystem::path toNativePath(std::string_view utf8);
std::string toUtf8(const std::filesystem::path& path);

/// `file` as seen from `root`. Both must be absolute.
std::string relativePath(const std::filesystem::path& file, const std::filesystem::path& root);

std::string_view fileNameOf(std::string_view path);
std::string_view folderOf(std::string_view path);
/// The file's name without its extension.
std::string_view stemOf(std::string_view path);

/// Appends `relative` to `folder`, and resolves its `.` and `..` parts.
std::string joinPath(std::string_view folder, std::string_view relative);

/// True of a path on another drive than the root, and may be of one that a suite or build file names.
bool isAbsolute(std::string_view path);

/// Whether `path` is `folder` or lies below it.
bool isWithin(std::string_view path, std::string_view folder);

/// The leading folders that two paths share, with their last `/`. Of two classes with one name, the one that shares
/// more is nearer.
std::string_view sharedFolderPath(std::string_view a, std::string_view b);

/// Whether `path` is nearer to `from` than `other` is. Ties go by name, so the answer never depends on the disk.
bool isNearer(std::string_view path, std::string_view other, std::string_view from);

/// The nearest to `from` of some items that are sorted by path. There must be at least one.
auto nearestOfSorted(const auto& items, std::string_view from, const auto& pathOf) {
  const auto after = std::ranges::lower_bound(items, from, {}, pathOf);
  std::string_view shared;
  if (after != items.end()) shared = sharedFolderPath(pathOf(*after), from);
  if (after != items.begin()) shared = std::max(shared, sharedFolderPath(pathOf(*(after - 1)), from));
  return std::ranges::lower_bound(items, shared, {}, pathOf);
}

}  // namespace afv
