// Runs a helper program, such as git, and collects what it prints.
#include "support/program_output.hpp"

#include <uv.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <span>
#include <utility>

#include "support/paths.hpp"

namespace afv {
namespace {

struct CollectingPipe {
  uv_pipe_t pipe{};
  std::string* text = nullptr;
  std::array<char, size_t{64} << 10U> block{};

  uv_stream_t* stream() { return reinterpret_cast<uv_stream_t*>(&pipe); }
  void collect() {
    pipe.data = this;
    const auto giveBlock = [](uv_handle_t* handle, size_t, uv_buf_t* buffer) {
      auto& room = static_cast<CollectingPipe*>(handle->data)->block;
      *buffer = uv_buf_init(room.data(), static_cast<unsigned>(room.size()));
    };
    uv_read_start(stream(), giveBlock, [](uv_stream_t* from, ssize_t size, const uv_buf_t* buffer) {
      if (size < 0)
        uv_read_stop(from);
      else
        static_cast<CollectingPipe*>(from->data)->text->append(buffer->base, static_cast<size_t>(size));
    });
  }
};

void addOwnVariables(std::vector<std::string>& variables) {
  uv_env_item_t* items = nullptr;
  int count = 0;
  if (uv_os_environ(&items, &count) != 0) return;
  const size_t given = variables.size();
  for (const uv_env_item_t& item : std::span(items, static_cast<size_t>(count))) {
    const std::string start = std::string(item.name) + '=';
    if (std::ranges::none_of(std::span(variables).first(given), [&](auto& it) { return it.starts_with(start); }))
      variables.push_back(start + item.value);
  }
  uv_os_free_environ(items, count);
}

std::vector<char*> pointersTo(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

ProgramOutput runForOutput(std::vector<std::string> words, std::string input, std::vector<std::string> variables) {
  ProgramOutput result;
  uv_loop_t loop{};
  uv_loop_init(&loop);
  std::vector<CollectingPipe> pipes(3);
  pipes[1].text = &result.output;
  pipes[2].text = &result.errors;
  std::array<uv_stdio_container_t, 3> streams{};
  for (size_t index = 0; index < pipes.size(); ++index) {
    uv_pipe_init(&loop, &pipes[index].pipe, 0);
    streams[index].flags =
        static_cast<uv_stdio_flags>(UV_CREATE_PIPE | (index == 0 ? UV_READABLE_PIPE : UV_WRITABLE_PIPE));
    streams[index].data.stream = pipes[index].stream();
  }
  if (input.empty()) streams[0].flags = UV_IGNORE;
  addOwnVariables(variables);
  std::vector<char*> arguments = pointersTo(words);
  std::vector<char*> environment = pointersTo(variables);
  // Windows looks for a program in the current folder first, and that may be a stranger's project.
  const std::string folder = toUtf8(std::filesystem::current_path().root_path());
  const auto onExit = [](uv_process_t* ended, int64_t status, int signal) {
    static_cast<ProgramOutput*>(ended->data)->status = signal == 0 ? status : 128 + signal;
  };
  const uv_process_options_t options{.exit_cb = onExit,
                                     .file = arguments.front(),
                                     .args = arguments.data(),
                                     .env = environment.data(),
                                     .cwd = folder.c_str(),
                                     .flags = UV_PROCESS_WINDOWS_HIDE,
                                     .stdio_count = static_cast<int>(streams.size()),
                                     .stdio = streams.data()};
  uv_process_t process{};
  process.data = &result;
  uv_write_t writing{};
  if (const int error = uv_spawn(&loop, &process, &options)) {
    result.problem = uv_strerror(error);
  } else {
    const uv_buf_t buffer = uv_buf_init(input.data(), static_cast<unsigned>(input.size()));
    const auto endInput = [](uv_write_t* done, int) {
      uv_close(reinterpret_cast<uv_handle_t*>(done->handle), nullptr);
    };
    if (!input.empty()) uv_write(&writing, pipes[0].stream(), &buffer, 1, endInput);
    pipes[1].collect();
    pipes[2].collect();
    uv_run(&loop, UV_RUN_DEFAULT);
  }
  const auto closeHandle = [](uv_handle_t* handle, void*) {
    if (uv_is_closing(handle) == 0) uv_close(handle, nullptr);
  };
  uv_walk(&loop, closeHandle, nullptr);
  uv_run(&loop, UV_RUN_DEFAULT);
  uv_loop_close(&loop);
  return result;
}

}  // namespace afv
