// Sends the editor an `autoflowview/runEvent` for each line that a run writes.
#include "server/session/followed_runs.hpp"

#include <chrono>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::server {

FollowedRuns::~FollowedRuns() {
  queue_.post([this] { offered_.clear(); });
}

void FollowedRuns::offer(std::string eventFile) {
  queue_.post([this, eventFile = std::move(eventFile)] { offered_.try_emplace(eventFile); });
}

void FollowedRuns::start(std::string eventFile) {
  queue_.post([this, eventFile = std::move(eventFile)] {
    if (const auto run = offered_.find(eventFile); run != offered_.end()) run->second.emplace(eventFile, '\n');
    poll();
  });
}

void FollowedRuns::end(std::string eventFile) {
  queue_.post([this, eventFile = std::move(eventFile)] {
    const auto run = offered_.find(eventFile);
    if (run == offered_.end()) return;
    if (std::optional<FileTail> tail = std::exchange(run->second, std::nullopt)) passOn(*tail);
    std::error_code ignored;
    std::filesystem::remove(toNativePath(eventFile), ignored);
  });
}

void FollowedRuns::passOn(FileTail& tail) {
  const std::string lines = tail.readNewRecords();
  for (const std::string_view line : split(lines, '\n')) {
    if (!nlohmann::json::accept(line)) continue;
    client_.notify("autoflowview/runEvent", [&](JsonWriter& json) {
      json.object([&] {
        json.field("events", tail.path());
        json.key("event").raw(line);
      });
    });
  }
}

void FollowedRuns::poll() {
  bool isAnyRunning = false;
  for (auto& [path, tail] : offered_) {
    if (!tail) continue;
    passOn(*tail);
    isAnyRunning = true;
  }
  if (isAnyRunning) queue_.postWhenIdle(std::chrono::milliseconds(50), [this] { poll(); });
}

}  // namespace afv::server
