#pragma once

#include <uv.h>

#include "support/long_paths.hpp"
#include "support/paths.hpp"

namespace afv {

/// An argument as libuv is to get it.
auto forLibuv(auto argument) { return argument; }

#ifdef _WIN32
/// It lives until the end of the call that it was made for.
struct PathForLibuv {
  std::u8string text;

  operator const char*() const { return reinterpret_cast<const char*>(text.c_str()); }
};

inline PathForLibuv forLibuv(const char* path) { return {ofAnyLength(toNativePath(path)).u8string()}; }
#endif

/// Makes one blocking file call of libuv, which takes UTF-8 paths on every system, and holds what it gave.
struct FileCall {
  uv_fs_t request{};
  int result;  ///< Negative for an error.

  explicit FileCall(auto function, auto... arguments)
      : result(function(nullptr, &request, forLibuv(arguments)..., nullptr)) {}
  FileCall(const FileCall&) = delete;
  FileCall& operator=(const FileCall&) = delete;
  ~FileCall() { uv_fs_req_cleanup(&request); }
};

/// The result of a call that gives nothing else.
int callFileSystem(auto function, auto... arguments) { return FileCall(function, arguments...).result; }

}  // namespace afv
