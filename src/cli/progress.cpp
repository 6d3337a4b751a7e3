#include "cli/progress.hpp"

#include <fmt/core.h>

#include <chrono>
#include <string_view>
#include <utility>

#include "cli/console.hpp"
#include "cli/output_file.hpp"

namespace afv::cli {
namespace {

void writeToTerminal(std::string_view text) { writeAll(static_cast<int>(Stream::Error), text); }

void tickUntilDone(const std::string& activity, const std::function<void(std::string_view)>& write,
                   std::chrono::milliseconds patience, const std::future<void>& done) {
  constexpr std::string_view spinner = "|/-\\";
  constexpr size_t ticksPerSecond = 8;
  constexpr auto tick = std::chrono::milliseconds(1000 / ticksPerSecond);
  if (done.wait_for(patience) == std::future_status::ready) return;
  auto ticks = static_cast<size_t>(patience / tick);
  do {
    write(fmt::format("\r{} {} ({} s)", spinner[ticks % spinner.size()], activity, ticks / ticksPerSecond));
    ++ticks;
  } while (done.wait_for(tick) != std::future_status::ready);
  write("\r\x1B[K");
}

}  // namespace

Progress::Progress(std::string activity)
    : Progress(std::move(activity), isTerminal(Stream::Error) ? writeToTerminal : nullptr, std::chrono::seconds(1)) {}

Progress::Progress(std::string activity, std::function<void(std::string_view)> write,
                   std::chrono::milliseconds patience) {
  if (write) ticker_ = std::thread(tickUntilDone, std::move(activity), std::move(write), patience, done_.get_future());
}

Progress::~Progress() {
  done_.set_value();
  if (ticker_.joinable()) ticker_.join();
}

}  // namespace afv::cli
