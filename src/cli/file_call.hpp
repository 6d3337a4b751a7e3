#pragma once

#include <uv.h>

namespace afv::cli {

/// Makes one blocking file call of libuv, which takes UTF-8 paths on every system. A negative result is an error.
int callFileSystem(auto function, auto... arguments) {
  uv_fs_t request;
  const int result = function(nullptr, &request, arguments..., nullptr);
  uv_fs_req_cleanup(&request);
  return result;
}

}  // namespace afv::cli
