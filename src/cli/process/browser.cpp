// Opens a file in the user's browser.
#include "cli/process/browser.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <array>
#include <filesystem>

#ifdef _WIN32
#include <shellapi.h>
#endif

#include "support/paths.hpp"

namespace afv::cli {

#ifdef _WIN32

std::string openInBrowser(const std::string& file) {
  constexpr INT_PTR lastErrorCode = 32;
  const std::filesystem::path path = std::filesystem::absolute(toNativePath(file)).make_preferred();
  const HINSTANCE result = ShellExecuteW(nullptr, L"open", path.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  return reinterpret_cast<INT_PTR>(result) > lastErrorCode ? "" : "Windows has no program for this type of file";
}

#else

std::string openInBrowser(const std::string& file) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  // An absolute path cannot be taken for an option or a URL.
  std::string path = toUtf8(std::filesystem::absolute(toNativePath(file)));
  std::array<char*, 3> arguments = {opener.data(), path.data(), nullptr};
  uv_process_options_t options{.file = opener.c_str(), .args = arguments.data(), .flags = UV_PROCESS_DETACHED};
  options.exit_cb = [](uv_process_t* process, int64_t status, int /*signal*/) {
    *static_cast<int64_t*>(process->data) = status;
    uv_stop(process->loop);
  };

  uv_loop_t loop;
  if (const int error = uv_loop_init(&loop)) return uv_strerror(error);
  int64_t status = 0;
  uv_process_t process{.data = &status};
  const int error = uv_spawn(&loop, &process, &options);
  // An opener that fails does so at once; one that works may stay for as long as the browser does.
  constexpr uint64_t patienceMs = 1000;
  uv_timer_t timer;
  uv_timer_init(&loop, &timer);
  uv_timer_start(&timer, [](uv_timer_t* expired) { uv_stop(expired->loop); }, patienceMs, 0);
  if (error == 0) uv_run(&loop, UV_RUN_DEFAULT);
  uv_walk(&loop, [](uv_handle_t* handle, void* /*unused*/) { uv_close(handle, nullptr); }, nullptr);
  uv_run(&loop, UV_RUN_DEFAULT);
  uv_loop_close(&loop);

  if (error != 0) return fmt::format("{}: {}", opener, uv_strerror(error));
  return status == 0 ? "" : fmt::format("{} ended with status {}", opener, status);
}

#endif

}  // namespace afv::cli
