#pragma once

#include <span>
#include <string>
#include <string_view>

namespace afv::cli {

/// Writes all of `content` to an open file. Returns libuv's error, or 0; a reader that has left is no error.
int writeAll(int file, std::string_view content);

/// Replaces the file by a complete new one, or leaves it as it is. A device or pipe is written to directly.
/// Throws UserError if it cannot, or if the file is one of `inputs` or of a kind that this program reads.
void writeOutputFile(const std::string& path, std::string_view content, std::span<const std::string> inputs);

/// Writes a file into a new temporary folder that only this user can enter, and returns its path.
std::string writePrivateFile(std::string_view name, std::string_view content);

/// The last part of a path as the user typed it, for comparing as Windows and macOS do.
std::string lowerCaseFileName(std::string_view path);

}  // namespace afv::cli
