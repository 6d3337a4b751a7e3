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
  queue_.post([this] { running_.clear(); });
}

void FollowedRuns::offer(std::string eventFile) {
  queue_.post([this, eventFile = std::move(eventFile)] { offered_.insert(eventFile); });
}

void FollowedRuns::start(std::string eventFile) {
  queue_.post([this, eventFile = std::move(eventFile)] {
    running_.insert_or_assign(eventFile, FileTail(eventFile, '\n'));
    poll();
  });
}

void FollowedRuns::end(std::string eventFile) {
  queue_.post([this, eventFile = std::move(eventFile)] {
    if (auto run = running_.extract(eventFile)) passOn(run.mapped());
    std::error_code ignored;
    if (offered_.contains(eventFile)) std::filesystem::remove(toNativePath(eventFile), ignored);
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
  for (auto& [path, tail] : running_) passOn(tail);
  if (!running_.empty()) queue_.postWhenIdle(std::chrono::milliseconds(50), [this] { poll(); });
}

}  // namespace afv::server
