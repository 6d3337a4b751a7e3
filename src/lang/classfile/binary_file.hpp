#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace afv::classfile {

/// Tells whether a file has changed.
struct FileStamp {
  uint64_t size = 0;
  int64_t modifiedNs = 0;

  bool operator==(const FileStamp&) const = default;
};

/// Nothing if there is no such file.
std::optional<FileStamp> stampOf(const std::string& path);

/// A regular file, open for reading parts of it. Each call may throw ReadError.
class BinaryFile {
 public:
  explicit BinaryFile(const std::string& path);
  BinaryFile(const BinaryFile&) = delete;
  BinaryFile& operator=(const BinaryFile&) = delete;
  ~BinaryFile();

  FileStamp stamp() const;
  /// The bytes stay valid until this thread's next read, of any file.
  std::string_view read(uint64_t offset, size_t size) const;

 private:
  int descriptor_;
};

}  // namespace afv::classfile
