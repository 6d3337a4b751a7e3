#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "features/last_run.hpp"
#include "model/run_data.hpp"
#include "support/serial_queue.hpp"

namespace afv::server {

struct Scan {
  uint32_t number = 0;             ///< Counts the session's scans, from 1.
  std::vector<std::string> files;  ///< Those whose results it read.
  TestRunData run;
};

/// Scans for reports on a thread of its own, one scan at a time, and keeps each root's last. Any thread may use it.
class ReportScans {
 public:
  using Scanner = std::function<TestRunData()>;
  /// Called on the scanning thread. `get` throws what the scan threw.
  using Waiter = std::function<void(const std::shared_future<Scan>&)>;

  explicit ReportScans(SerialQueue::FailureHandler onFailure) : queue_(std::move(onFailure)) {}

  /// Starts `scanner`, unless the same scan is under way: then the waiter gets that one's result.
  void scan(const std::string& root, const features::ReportChoice& choice, Scanner scanner, Waiter waiter);

  std::optional<std::shared_future<Scan>> last(const std::string& root);

 private:
  struct Pending {
    std::string root;
    features::ReportChoice choice;
    std::vector<Waiter> waiters;
  };

  void runOldest(const Scanner& scanner, const std::vector<std::string>& files);

  std::mutex mutex_;
  std::list<Pending> pending_;
  std::map<std::string, std::shared_future<Scan>> last_;
  uint32_t count_ = 0;
  SerialQueue queue_;
};

}  // namespace afv::server
