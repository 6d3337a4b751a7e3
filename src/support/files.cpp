#include "support/files.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <uv.h>

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/paths.hpp"

namespace afv {
namespace {

/// One blocking call of libuv, which takes UTF-8 paths on every system.
struct FileCall {
  uv_fs_t request{};

  FileCall() = default;
  FileCall(const FileCall&) = delete;
  FileCall& operator=(const FileCall&) = delete;
  ~FileCall() { uv_fs_req_cleanup(&request); }
};

std::string readOpenFile(std::string& buffer, uv_file file, size_t limit, bool onlyStart) {
  FileCall status;
  if (const int error = uv_fs_fstat(nullptr, &status.request, file, nullptr)) return uv_strerror(error);
  if ((status.request.statbuf.st_mode & S_IFMT) != S_IFREG) return "it is not a regular file";
  const uint64_t size = status.request.statbuf.st_size;
  if (size > limit && !onlyStart) return tooLargeProblem(limit);
  buffer.resize(std::min<uint64_t>(size, limit));
  for (size_t filled = 0; filled < buffer.size();) {
    FileCall read;
    const uv_buf_t rest = uv_buf_init(&buffer[filled], static_cast<unsigned>(buffer.size() - filled));
    const int count = uv_fs_read(nullptr, &read.request, file, &rest, 1, -1, nullptr);
    if (count < 0) return uv_strerror(count);
    if (count == 0) buffer.resize(filled);
    filled += static_cast<size_t>(count);
  }
  return {};
}

EntryKind kindOfEntry(const std::string& folder, const uv_dirent_t& entry) {
  if (entry.type == UV_DIRENT_FILE) return EntryKind::File;
  if (entry.type == UV_DIRENT_DIR) return EntryKind::Folder;
  if (entry.type == UV_DIRENT_LINK) return EntryKind::Link;
  // Some file systems list no types.
  FileCall status;
  if (uv_fs_lstat(nullptr, &status.request, (folder + '/' + entry.name).c_str(), nullptr) != 0) return EntryKind::Other;
  switch (status.request.statbuf.st_mode & S_IFMT) {
    case S_IFREG:
      return EntryKind::File;
    case S_IFDIR:
      return EntryKind::Folder;
    case S_IFLNK:
      return EntryKind::Link;
    default:
      return EntryKind::Other;
  }
}

}  // namespace

std::string tooLargeProblem(size_t limit) { return fmt::format("it is larger than the limit of {} MiB", limit >> 20U); }

FileText readFile(const std::filesystem::path& path, size_t limit) {
  FileText file;
  file.problem = readFileInto(file.text, toUtf8(path), limit);
  return file;
}

std::string readFileInto(std::string& buffer, const std::string& path, size_t limit, bool onlyStart) {
  FileCall open;
  const int file = uv_fs_open(nullptr, &open.request, path.c_str(), UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0, nullptr);
  std::string problem = file < 0 ? uv_strerror(file) : readOpenFile(buffer, file, limit, onlyStart);
  FileCall close;
  if (file >= 0) uv_fs_close(nullptr, &close.request, file, nullptr);
  if (!problem.empty()) buffer.clear();
  return problem;
}

std::string makePrivateFolder() {
  std::error_code problem;
  const std::string pattern = toUtf8(std::filesystem::temp_directory_path(problem) / "autoflowview-XXXXXX");
  FileCall make;
  const int error = problem ? 0 : uv_fs_mkdtemp(nullptr, &make.request, pattern.c_str(), nullptr);
  if (problem || error != 0)
    throw UserError(
        fmt::format("cannot make a temporary folder: {}", problem ? problem.message() : uv_strerror(error)));
  return make.request.path;
}

std::string listFolder(const std::string& path, const std::function<void(std::string_view, EntryKind)>& visit) {
  FileCall open;
  if (const int error = uv_fs_opendir(nullptr, &open.request, path.c_str(), nullptr)) return uv_strerror(error);
  auto* folder = static_cast<uv_dir_t*>(open.request.ptr);
  std::array<uv_dirent_t, 128> entries;
  folder->dirents = entries.data();
  folder->nentries = entries.size();
  int count = 0;
  do {
    FileCall read;
    count = uv_fs_readdir(nullptr, &read.request, folder, nullptr);
    for (int index = 0; index < count; ++index) visit(entries[index].name, kindOfEntry(path, entries[index]));
  } while (count == static_cast<int>(entries.size()));
  FileCall close;
  uv_fs_closedir(nullptr, &close.request, folder, nullptr);
  return count < 0 ? uv_strerror(count) : "";
}

}  // namespace afv
