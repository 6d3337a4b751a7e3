// The spinning line that shows that a slow command is still at work.
#include "cli/output/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <string_view>
#include <utility>

#include "cli/output/console.hpp"
#include "cli/output/output_file.hpp"
#include "support/serial_queue.hpp"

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

}  // namespace

class Progress::Spinner {
 public:
  Spinner(std::string activity, std::function<void(std::string_view)> write, std::chrono::milliseconds patience)
      : activity_(std::move(activity)), write_(std::move(write)) {
    queue_.postWhenIdle(patience, [this] { turn(); });
  }
  Spinner(const Spinner&) = delete;
  Spinner& operator=(const Spinner&) = delete;
  ~Spinner() {
    queue_.post([this] {
      isDone_ = true;
      if (turns_ > 0) write_("\r\x1B[K");
    });
  }

 private:
  void turn() {
    if (isDone_) return;
    constexpr std::string_view shapes = "|/-\\";
    const auto waited =
        std::chrono::duration_cast<std::chrono::seconds>(std::chrono::steady_clock::now() - programStart);
    write_(fmt::format("\r{} {} ({} s)", shapes[turns_++ % shapes.size()], activity_, waited.count()));
    queue_.postWhenIdle(std::chrono::milliseconds(125), [this] { turn(); });
  }

  std::string activity_;
  std::function<void(std::string_view)> write_;
  size_t turns_ = 0;
  bool isDone_ = false;
  SerialQueue queue_;  ///< Last, so that its tasks end before what they use.
};

Progress::Progress(std::string activity)
    : Progress(std::move(activity), isTerminal(Stream::Error) ? writeToTerminal : nullptr, remainingPatience()) {}

Progress::Progress(std::string activity, std::function<void(std::string_view)> write,
                   std::chrono::milliseconds patience) {
  if (write) spinner_ = std::make_unique<Spinner>(std::move(activity), std::move(write), patience);
}

Progress::~Progress() = default;

}  // namespace afv::cli
