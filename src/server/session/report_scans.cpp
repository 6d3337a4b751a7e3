// Queues the scans for reports, so that two requests for the same one share it.
#include "server/session/report_scans.hpp"

#include <algorithm>
#include <utility>

namespace afv::server {

void ReportScans::scan(const std::string& root, const features::ReportChoice& choice, Scanner scanner, Waiter waiter) {
  const std::scoped_lock lock(mutex_);
  auto same = std::ranges::find_if(pending_, [&](const Pending& it) { return it.root == root && it.choice == choice; });
  if (same == pending_.end()) {
    same = pending_.insert(same, {root, choice});
    queue_.post([this, scanner = std::move(scanner), files = choice.paths] { runOldest(scanner, files); });
  }
  same->waiters.push_back(std::move(waiter));
}

std::optional<std::shared_future<Scan>> ReportScans::last(const std::string& root) {
  const std::scoped_lock lock(mutex_);
  const auto found = last_.find(root);
  if (found == last_.end()) return {};
  return found->second;
}

void ReportScans::runOldest(const Scanner& scanner, const std::vector<std::string>& files) {
  bool hasEnded = false;
  std::packaged_task<Scan()> task([&] {
    Scan scan{.number = ++count_, .files = files, .run = scanner()};
    hasEnded = true;
    return scan;
  });
  const std::shared_future<Scan> result = task.get_future();
  task();

  std::unique_lock lock(mutex_);
  const Pending done = std::move(pending_.front());
  pending_.pop_front();
  if (hasEnded) last_[done.root] = result;
  lock.unlock();
  for (const Waiter& waiter : done.waiters) waiter(result);
}

}  // namespace afv::server
