#include "cli/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <string_view>
#include <utility>

#include "cli/console.hpp"
#include "cli/output_file.hpp"

namespace afv::cli {
namespace {

const auto programStart = std::chrono::steady_clock::now();

/// Several stages of under a second each are one long wait to the user. A brief one is still not worth a flash.
std::chrono::milliseconds remainingPatience() {
  using std::chrono::milliseconds;
  const auto waited = std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now() - programStart);
  return std::max(milliseconds(1000) - waited, milliseconds(100));
}

void writeToTerminal(std::string_view text) { writeAll(static_cast<int>(Stream::Error), text); }

void tickUntilDone(const std::string& activity, const std::function<void(std::string_view)>& write,
                   std::chrono::milliseconds patience, const std::future<void>& done) {
  constexpr std::string_view spinner = "|/-\\";
  constexpr auto tick = std::chrono::milliseconds(125);
  if (done.wait_for(patience) == std::future_status::ready) return;
  size_t ticks = 0;
  do {
    const auto waited =
        std::chrono::duration_cast<std::chrono::seconds>(std::chrono::steady_clock::now() - programStart);
    write(fmt::format("\r{} {} ({} s)", spinner[ticks++ % spinner.size()], activity, waited.count()));
  } while (done.wait_for(tick) != std::future_status::ready);
  write("\r\x1B[K");
}

}  // namespace

Progress::Progress(std::string activity)
    : Progress(std::move(activity), isTerminal(Stream::Error) ? writeToTerminal : nullptr, remainingPatience()) {}

Progress::Progress(std::string activity, std::function<void(std::string_view)> write,
                   std::chrono::milliseconds patience) {
  if (write) ticker_ = std::thread(tickUntilDone, std::move(activity), std::move(write), patience, done_.get_future());
}

Progress::~Progress() {
  done_.set_value();
  if (ticker_.joinable()) ticker_.join();
}

}  // namespace afv::cli
