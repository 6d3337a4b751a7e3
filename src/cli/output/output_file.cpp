// Writes a result file whole or not at all, and never over a file that this program reads.
#include "cli/output/output_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <new>
#include <random>

#include "support/error.hpp"
#include "support/file_call.hpp"
#include "support/files.hpp"
#include "support/long_paths.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::cli {
namespace {

[[noreturn]] void refuseToWrite(std::string_view path, std::string_view cause) {
  throw UserError(fmt::format("cannot write {}: {}", path, cause));
}

/// What kind of input an existing file is, by its name or else by how it starts; empty if it is none.
std::string_view kindOfInput(const std::string& path) {
  constexpr std::array buildFiles = {"pom.xml",  ".gradle", ".gradle.kts", ".properties",  ".toml",   "mvnw",
                                     "mvnw.cmd", "gradlew", "gradlew.bat", "maven.config", ".ignore", ".gitignore"};
  constexpr std::array xmlStarts = {"<?xml", "<!DOCTYPE suite", "<suite", "<testsuite", "<testng-results"};
  const std::string name = lowerCaseFileName(path);
  if (workspace::isJavaFile(name)) return "a Java source file";
  if (std::ranges::any_of(buildFiles, [&](const char* end) { return name.ends_with(end); }) ||
      contains(path, "META-INF/services/"))
    return "a build file";
  constexpr size_t startSize = 1024;
  std::string content;
  readFileInto(content, path, startSize, true);
  const std::string_view start = trim(withoutByteOrderMark(content));
  const bool isXml = std::ranges::any_of(xmlStarts, [&](const char* tag) { return start.starts_with(tag); });
  return workspace::isXmlFile(name) || (isXml && !contains(start, "<svg")) ? "a suite, build or report file" : "";
}

/// Whether the file starts as the new suite does, up to its name, so that we wrote it. To rename the suite protects it.
bool isEarlierExport(const std::filesystem::path& target, std::string_view content) {
  if (!content.starts_with("<?xml")) return false;
  const size_t end = content.find('>', content.find("<suite "));
  if (end == std::string_view::npos) return false;
  std::string start;
  readFileInto(start, toUtf8(target), end + 1, true);
  return start == content.substr(0, end + 1);
}

void refuseInput(const std::string& typed, const std::filesystem::path& target, std::string_view content,
                 std::span<const std::string> inputs) {
  std::error_code ignored;
  for (const std::string& input : inputs)
    if (std::filesystem::equivalent(ofAnyLength(target), ofAnyLength(toNativePath(input)), ignored))
      refuseToWrite(typed, "it is an input of this command");
  if (isEarlierExport(target, content)) return;
  for (const std::string& name : {typed, toUtf8(target)})
    if (const std::string_view kind = kindOfInput(name); !kind.empty())
      refuseToWrite(typed, fmt::format("it would overwrite {}; choose another name, or remove it first", kind));
}

/// Its status would not tell: /dev/stdout leads to a regular file when the shell redirects it.
bool namesDevice(std::string_view path) {
#ifdef _WIN32
  return path.size() == 3 && lowerCaseFileName(path) == "nul";
#else
  return folderOf(path) == "/dev" || folderOf(path) == "/dev/fd";
#endif
}

/// Returns libuv's error, or 0.
int openAndWrite(const std::string& path, int flags, int mode, const Content& content) {
  const int file = callFileSystem(uv_fs_open, path.c_str(), UV_FS_O_WRONLY | flags, mode);
  if (file < 0) return file;
  const int writeError = writeContent(file, content);
  const int closeError = callFileSystem(uv_fs_close, file);
  return writeError != 0 ? writeError : closeError;
}

/// The file that a path leads to, also through links to one that is not there yet.
std::filesystem::path targetOf(const std::string& path, std::error_code& problem) {
  constexpr int mostLinks = 40;
  std::filesystem::path target = std::filesystem::weakly_canonical(toNativePath(path), problem);
  for (int links = 0; links < mostLinks && !problem; ++links) {
    std::error_code isNoLink;
    const std::filesystem::path next = std::filesystem::read_symlink(target, isNoLink);
    if (isNoLink) break;
    target = std::filesystem::weakly_canonical(target.parent_path() / next, problem);
  }
  return target;
}

int replaceFile(const std::filesystem::path& target, const std::filesystem::file_status& former,
                const Content& content) {
  constexpr int usualMode = 0666;
  const bool exists = std::filesystem::exists(former);
  const int mode = exists ? static_cast<int>(former.permissions() & std::filesystem::perms::all) : usualMode;
  const std::string draft =
      toUtf8(target.parent_path() / fmt::format(".autoflowview-{:x}.tmp", std::random_device()()));
  int error = openAndWrite(draft, UV_FS_O_CREAT | UV_FS_O_EXCL, mode, content);
  if (error == UV_EEXIST) return error;
  if (error == 0 && exists) callFileSystem(uv_fs_chmod, draft.c_str(), mode);
  if (error == 0) error = callFileSystem(uv_fs_rename, draft.c_str(), toUtf8(target).c_str());
  if (error != 0) callFileSystem(uv_fs_unlink, draft.c_str());
  return error;
}

}  // namespace

int writeAll(int file, std::string_view content) {
  constexpr size_t largestWrite = size_t{1} << 30U;
  while (!content.empty()) {
    const uv_buf_t buffer =
        uv_buf_init(const_cast<char*>(content.data()), static_cast<unsigned>(std::min(content.size(), largestWrite)));
    const int count = callFileSystem(uv_fs_write, file, &buffer, 1U, -1);
    if (count == UV_EPIPE || count == UV_EOF) return 0;
    if (count == UV_EAGAIN)
      uv_sleep(1);  // Whoever started us left the stream non-blocking.
    else if (count < 0)
      return count;
    else
      content.remove_prefix(static_cast<size_t>(count));
  }
  return 0;
}

int writeContent(int file, const Content& content) {
  if (!content.writePieces) return writeAll(file, content.text);
  int error = 0;
  try {
    content.writePieces([&](std::string_view piece) {
      if (error == 0) error = writeAll(file, piece);
    });
  } catch (const std::bad_alloc&) {
    // As an error of the write, it takes the half-written draft away with it.
    return UV_ENOMEM;
  }
  return error;
}

void writeOutputFile(const std::string& path, const Content& content, std::span<const std::string> inputs) {
  constexpr int mayWrite = 2;
  std::error_code problem;
  const std::filesystem::file_status status = std::filesystem::status(ofAnyLength(toNativePath(path)), problem);
  if (std::filesystem::is_directory(status)) refuseToWrite(path, "it is a folder");
  if (namesDevice(path) || std::filesystem::is_other(status)) {
    if (const int error = openAndWrite(path, UV_FS_O_APPEND, 0, content)) refuseToWrite(path, uv_strerror(error));
    return;
  }
  const std::filesystem::path target = targetOf(path, problem);
  if (problem) refuseToWrite(path, problem.message());
  if (std::filesystem::exists(ofAnyLength(target), problem)) {
    refuseInput(path, target, content.text, inputs);
    if (const int error = callFileSystem(uv_fs_access, path.c_str(), mayWrite)) refuseToWrite(path, uv_strerror(error));
  }
  if (const int error = replaceFile(target, status, content))
    refuseToWrite(path, error == UV_ENOENT ? "its folder does not exist" : uv_strerror(error));
}

std::string writePrivateFile(std::string_view name, const Content& content) {
  constexpr int ownerOnly = 0600;
  std::string path = fmt::format("{}/{}", makePrivateFolder(), name);
  if (const int error = openAndWrite(path, UV_FS_O_CREAT | UV_FS_O_EXCL, ownerOnly, content))
    refuseToWrite(path, uv_strerror(error));
  return path;
}

std::string lowerCaseFileName(std::string_view path) {
  std::string name = toUtf8(toNativePath(path).filename());
  for (char& letter : name)
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  return name;
}

}  // namespace afv::cli
