#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "render/sink.hpp"

namespace afv::cli {

/// What is to be written: a whole text, which the caller keeps, or pieces that are made as they are needed.
struct Content {
  std::string_view text;
  std::function<void(const render::Sink&)> writePieces;
};

/// Writes all of `content` to an open file. Returns libuv's error, or 0; a reader that has left is no error.
int writeAll(int file, std::string_view content);
int writeContent(int file, const Content& content);

/// Replaces the file by a complete new one, or leaves it as it is. A device or pipe is written to directly.
/// Throws UserError if it cannot, or if the file is one of `inputs` or of a kind that this program reads.
void writeOutputFile(const std::string& path, const Content& content, std::span<const std::string> inputs);

/// Writes a file into a new temporary folder that only this user can enter, and returns its path.
std::string writePrivateFile(std::string_view name, const Content& content);

/// The last part of a path as the user typed it, for comparing as Windows and macOS do.
std::string lowerCaseFileName(std::string_view path);

}  // namespace afv::cli
