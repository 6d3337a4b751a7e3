#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "support/text_source.hpp"

namespace afv {

/// Reads a regular file of at most `limit` bytes. It never waits on a pipe or a device.
FileText readFile(const std::filesystem::path& path, size_t limit = largestSourceFile);

/// The same, for a UTF-8 path, into a buffer whose memory is reused. With `onlyStart`, a longer file is cut at `limit`
/// instead of refused.
void readFileInto(FileText& file, const std::string& path, size_t limit, bool onlyStart = false);

/// The same into a plain buffer. Returns the problem, or nothing.
std::string readFileInto(std::string& buffer, const std::string& path, size_t limit, bool onlyStart = false);

/// The problem of a file that is past `limit`.
std::string tooLargeProblem(size_t limit);

/// Makes a temporary folder that only the user can enter, and returns its UTF-8 path. Throws UserError if it cannot.
std::string makePrivateFolder();

enum class EntryKind : uint8_t { File, Folder, Link, Other };

/// Visits the entries of a folder, given by its UTF-8 path, in no order. Returns the problem, or nothing.
std::string listFolder(const std::string& path, const std::function<void(std::string_view name, EntryKind)>& visit);

}  // namespace afv
