// Starts Maven or Gradle, waits for it, and passes on the signals that should end it.
#include "cli/process/build_process.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <array>
#include <string>
#include <vector>

#include "cli/process/process_tree.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace afv::cli {
namespace {

constexpr uint64_t millisecondsToCleanUp = 10000;
constexpr uint64_t millisecondsPerTick = 50;

std::vector<char*> nullTerminated(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

class BuildProcess {
 public:
  BuildProcess() {
    uv_loop_init(&loop_);
    loop_.data = this;
    uv_timer_init(&loop_, &deadline_);
    uv_timer_init(&loop_, &ticks_);
    for (size_t index = 0; index < signals_.size(); ++index) {
      uv_signal_init(&loop_, &signals_[index]);
      uv_signal_start(&signals_[index], onSignal, endingSignals[index]);
    }
  }
  BuildProcess(const BuildProcess&) = delete;
  BuildProcess& operator=(const BuildProcess&) = delete;
  ~BuildProcess() {
    uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
  }

  /// Returns libuv's error, or 0.
  int start(uv_process_options_t options) {
    options.exit_cb = onExit;
    const int error = uv_spawn(&loop_, &process_, &options);
    if (error == 0) tree_.adopt(process_);
    return error;
  }

  BuildExit wait(const std::function<void()>& meanwhile) {
    meanwhile_ = meanwhile;
    uv_timer_start(
        &ticks_, [](uv_timer_t* timer) { of(timer).meanwhile_(); }, millisecondsPerTick, millisecondsPerTick);
    uv_run(&loop_, UV_RUN_DEFAULT);
    tree_.finish(exit_.wasInterrupted);
    return exit_;
  }

 private:
  static BuildProcess& of(const auto* handle) { return *static_cast<BuildProcess*>(handle->loop->data); }

  static void onSignal(uv_signal_t* handle, int number) {
    BuildProcess& self = of(handle);
    if (self.exit_.wasInterrupted) {
      self.tree_.kill();
      return;
    }
    self.exit_ = {128 + number, true};
    self.tree_.askToEnd(number);
    uv_timer_start(&self.deadline_, [](uv_timer_t* timer) { of(timer).tree_.kill(); }, millisecondsToCleanUp, 0);
  }

  static void onExit(uv_process_t* process, int64_t status, int signal) {
    BuildProcess& self = of(process);
    if (!self.exit_.wasInterrupted) self.exit_.status = signal != 0 ? 128 + signal : static_cast<int>(status);
    uv_stop(&self.loop_);
  }

  uv_loop_t loop_{};
  uv_process_t process_{};
  uv_timer_t deadline_{};
  uv_timer_t ticks_{};
  std::function<void()> meanwhile_;
  std::array<uv_signal_t, endingSignals.size()> signals_{};
  ProcessTree tree_;
  BuildExit exit_;
};

}  // namespace

BuildExit runBuild(const launch::ProgramCall& call, const std::filesystem::path& root, Stream output,
                   const std::function<void()>& meanwhile) {
  const std::filesystem::path folder = (root / toNativePath(call.folder)).lexically_normal();
  Spawn spawn = spawnOf(call.arguments, folder);
  std::vector<char*> arguments = nullTerminated(spawn.arguments);

  std::array<uv_stdio_container_t, 3> streams{};
  const std::array<int, 3> files = {0, static_cast<int>(output), static_cast<int>(Stream::Error)};
  for (size_t index = spawn.readsInput ? 0 : 1; index < streams.size(); ++index) {
    streams[index].flags = UV_INHERIT_FD;
    streams[index].data.fd = files[index];
  }
  const std::string workingFolder = toUtf8(folder);
  uv_process_options_t options{};
  options.file = arguments[0];
  options.args = arguments.data();
  options.cwd = workingFolder.c_str();
  options.flags = spawn.flags;
  options.stdio_count = streams.size();
  options.stdio = streams.data();

  BuildProcess process;
  if (const int error = process.start(options)) {
    const std::string& program = call.arguments[0];
    const bool isMissing = error == UV_ENOENT && program.find_first_of("/\\") == std::string::npos;
    throw UserError(fmt::format("cannot start {}: {}", program,
                                isMissing ? "it is not on PATH, and the project has no wrapper" : uv_strerror(error)));
  }
  return process.wait(meanwhile);
}

}  // namespace afv::cli
