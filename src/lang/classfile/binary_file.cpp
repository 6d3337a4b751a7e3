// Reads parts of a file, since a jar is far larger than the little that we need of it.

#include "lang/classfile/binary_file.hpp"

#include <sys/stat.h>

#include "lang/classfile/byte_reader.hpp"
#include "support/file_call.hpp"

namespace afv::classfile {
namespace {

FileStamp stampFrom(const uv_stat_t& status) {
  constexpr uint64_t nsPerSecond = 1'000'000'000;
  return {status.st_size,
          static_cast<int64_t>(static_cast<uint64_t>(status.st_mtim.tv_sec) * nsPerSecond + status.st_mtim.tv_nsec)};
}

}  // namespace

std::optional<FileStamp> stampOf(const std::string& path) {
  const FileCall status(uv_fs_stat, path.c_str());
  if (status.result < 0) return {};
  return stampFrom(status.request.statbuf);
}

BinaryFile::BinaryFile(const std::string& path)
    : descriptor_(callFileSystem(uv_fs_open, path.c_str(), UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0)) {
  if (descriptor_ < 0) throw ReadError(uv_strerror(descriptor_));
}

BinaryFile::~BinaryFile() { callFileSystem(uv_fs_close, descriptor_); }

FileStamp BinaryFile::stamp() const {
  const FileCall status(uv_fs_fstat, descriptor_);
  if (status.result < 0) throw ReadError(uv_strerror(status.result));
  if ((status.request.statbuf.st_mode & S_IFMT) != S_IFREG) throw ReadError("it is not a regular file");
  return stampFrom(status.request.statbuf);
}

std::string_view BinaryFile::read(uint64_t offset, size_t size) const {
  // Fresh memory for each of 200 jars would cost more in page faults than the reading.
  thread_local std::string buffer;
  if (buffer.size() < size) buffer.resize(size);
  for (size_t filled = 0; filled < size;) {
    const uv_buf_t rest = uv_buf_init(&buffer[filled], static_cast<unsigned>(size - filled));
    const int count = callFileSystem(uv_fs_read, descriptor_, &rest, 1U, static_cast<int64_t>(offset + filled));
    if (count <= 0) throw ReadError(count == 0 ? "it is cut off" : uv_strerror(count));
    filled += static_cast<size_t>(count);
  }
  return {buffer.data(), size};
}

}  // namespace afv::classfile
