#pragma once

#include <cstdint>
#include <string>
#include <utility>

namespace afv {

/// Follows a file to which another process appends records.
class FileTail {
 public:
  /// The path is UTF-8, and the file need not exist yet.
  FileTail(std::string path, char recordEnd) : path_(std::move(path)), recordEnd_(recordEnd) {}

  /// The whole records that were added since the last call, each with its end.
  std::string readNewRecords();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
  char recordEnd_;
  int64_t bytesRead_ = 0;
};

}  // namespace afv
