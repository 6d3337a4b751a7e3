// Reads files and lists folders through libuv, which hides most differences between systems.

#include "support/files.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "support/error.hpp"
#include "support/file_call.hpp"
#include "support/paths.hpp"

namespace afv {
namespace {

void readOpenFile(FileText& file, uv_file handle, size_t limit, bool onlyStart) {
  const FileCall status(uv_fs_fstat, handle);
  const uint64_t size = status.request.statbuf.st_size;
  if (status.result < 0) {
    file.refuse(uv_strerror(status.result));
  } else if ((status.request.statbuf.st_mode & S_IFMT) != S_IFREG) {
    file.refuse("it is not a regular file");
  } else if (size > limit && !onlyStart) {
    file.refuse(tooLargeProblem(limit), FileText::Reason::TooLarge);
  } else {
    file.text.resize(std::min<uint64_t>(size, limit));
    file.problem.clear();
  }
  for (size_t filled = 0; filled < file.text.size();) {
    const uv_buf_t rest = uv_buf_init(&file.text[filled], static_cast<unsigned>(file.text.size() - filled));
    const int count = callFileSystem(uv_fs_read, handle, &rest, 1U, -1);
    if (count < 0) file.refuse(uv_strerror(count));
    if (count == 0) file.text.resize(filled);
    filled += static_cast<size_t>(std::max(count, 0));
  }
}

#ifdef _WIN32

EntryKind kindOfEntry(const WIN32_FIND_DATAW& entry) {
  // OneDrive's files and folders are reparse points too, but their tag says that they stand for no other name.
  // Wine gives its links no tag.
  const DWORD tag = entry.dwReserved0;
  if ((entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && (tag == 0 || IsReparseTagNameSurrogate(tag)))
    return EntryKind::Link;
  return (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EntryKind::Folder : EntryKind::File;
}

#else

EntryKind kindOfEntry(const std::string& folder, const uv_dirent_t& entry) {
  if (entry.type == UV_DIRENT_FILE) return EntryKind::File;
  if (entry.type == UV_DIRENT_DIR) return EntryKind::Folder;
  if (entry.type == UV_DIRENT_LINK) return EntryKind::Link;
  // Some file systems list no types.
  const FileCall status(uv_fs_lstat, (folder + '/' + entry.name).c_str());
  if (status.result < 0) return EntryKind::Other;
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

#endif

}  // namespace

std::string tooLargeProblem(size_t limit) { return fmt::format("it is larger than the limit of {} MiB", limit >> 20U); }

FileText readFile(const std::filesystem::path& path, size_t limit) {
  FileText file;
  readFileInto(file, toUtf8(path), limit);
  return file;
}

void readFileInto(FileText& file, const std::string& path, size_t limit, bool onlyStart) {
  const int handle = callFileSystem(uv_fs_open, path.c_str(), UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0);
  if (handle < 0) {
    file.refuse(uv_strerror(handle));
    return;
  }
  readOpenFile(file, handle, limit, onlyStart);
  callFileSystem(uv_fs_close, handle);
}

std::string readFileInto(std::string& buffer, const std::string& path, size_t limit, bool onlyStart) {
  FileText file{.text = std::move(buffer)};
  readFileInto(file, path, limit, onlyStart);
  buffer = std::move(file.text);
  return std::move(file.problem);
}

std::string makePrivateFolder() {
  std::error_code problem;
  const std::string pattern = toUtf8(std::filesystem::temp_directory_path(problem) / "autoflowview-XXXXXX");
  if (problem) throw UserError("cannot make a temporary folder: " + problem.message());
  const FileCall make(uv_fs_mkdtemp, pattern.c_str());
  if (make.result < 0) throw UserError(fmt::format("cannot make a temporary folder: {}", uv_strerror(make.result)));
  return make.request.path;
}

#ifdef _WIN32

// libuv lists a junction, or a link to a folder, as a folder.
std::string listFolder(const std::string& path, const std::function<void(std::string_view, EntryKind)>& visit) {
  const auto problemUnless = [](DWORD harmless) {
    const DWORD error = GetLastError();
    return error == harmless ? "" : uv_strerror(uv_translate_sys_error(static_cast<int>(error)));
  };
  const std::filesystem::path pattern = ofAnyLength(toNativePath(path) / "*");
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr,
                                   FIND_FIRST_EX_LARGE_FETCH);
  if (search == INVALID_HANDLE_VALUE) return problemUnless(ERROR_FILE_NOT_FOUND);
  const std::unique_ptr<void, decltype(&FindClose)> closer(search, FindClose);
  // UTF-8 takes at most three bytes for a UTF-16 unit.
  std::array<char, 3 * MAX_PATH> bytes{};
  do {
    WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, bytes.data(), bytes.size(), nullptr, nullptr);
    if (const std::string_view name = bytes.data(); name != "." && name != "..") visit(name, kindOfEntry(entry));
  } while (FindNextFileW(search, &entry));
  return problemUnless(ERROR_NO_MORE_FILES);
}

#else

std::string listFolder(const std::string& path, const std::function<void(std::string_view, EntryKind)>& visit) {
  const FileCall open(uv_fs_opendir, path.c_str());
  if (open.result < 0) return uv_strerror(open.result);
  auto* folder = static_cast<uv_dir_t*>(open.request.ptr);
  std::array<uv_dirent_t, 128> entries;
  folder->dirents = entries.data();
  folder->nentries = entries.size();
  int count = 0;
  do {
    const FileCall read(uv_fs_readdir, folder);
    count = read.result;
    for (int index = 0; index < count; ++index) visit(entries[index].name, kindOfEntry(path, entries[index]));
  } while (count == static_cast<int>(entries.size()));
  callFileSystem(uv_fs_closedir, folder);
  return count < 0 ? uv_strerror(count) : "";
}

#endif

}  // namespace afv
