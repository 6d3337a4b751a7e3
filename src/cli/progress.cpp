#include "cli/progress.hpp"

#include <fmt/core.h>

#include <chrono>
#include <string_view>
#include <utility>

#include "cli/console.hpp"
#include "cli/output_file.hpp"

namespace afv::cli {
namespace {

void tickUntilDone(const std::string& activity, const std::future<void>& done) {
  constexpr std::string_view spinner = "|/-\\";
  constexpr size_t ticksPerSecond = 8;
  constexpr auto tick = std::chrono::milliseconds(1000 / ticksPerSecond);
  constexpr int stream = static_cast<int>(Stream::Error);
  if (done.wait_for(std::chrono::seconds(1)) == std::future_status::ready) return;
  size_t ticks = ticksPerSecond;
  do {
    writeAll(stream, fmt::format("\r{} {} ({} s)", spinner[ticks % spinner.size()], activity, ticks / ticksPerSecond));
    ++ticks;
  } while (done.wait_for(tick) != std::future_status::ready);
  writeAll(stream, "\r\x1B[K");
}

}  // namespace

Progress::Progress(std::string activity) {
  if (isTerminal(Stream::Error)) ticker_ = std::thread(tickUntilDone, std::move(activity), done_.get_future());
}

Progress::~Progress() {
  done_.set_value();
  if (ticker_.joinable()) ticker_.join();
}

}  // namespace afv::cli
