#pragma once

#include <uv.h>

namespace afv {

/// Makes one blocking file call of libuv, which takes UTF-8 paths on every system, and holds what it gave.
struct FileCall {
  uv_fs_t request{};
  int result;  ///< Negative for an error.

  explicit FileCall(auto function, auto... arguments) : result(function(nullptr, &request, arguments..., nullptr)) {}
  FileCall(const FileCall&) = delete;
  FileCall& operator=(const FileCall&) = delete;
  ~FileCall() { uv_fs_req_cleanup(&request); }
};

/// The result of a call that gives nothing else.
int callFileSystem(auto function, auto... arguments) { return FileCall(function, arguments...).result; }

}  // namespace afv
