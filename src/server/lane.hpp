#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string_view>
#include <thread>

namespace afv::server {

/// A thread that runs tasks in the order they were posted. Any thread may post.
class Lane {
 public:
  using Task = std::function<void()>;
  using FailureHandler = std::function<void(std::string_view message)>;

  explicit Lane(FailureHandler onFailure);
  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;
  /// Finishes all that was posted.
  ~Lane();

  void post(Task task);
  /// Runs the task once `delay` has passed and nothing else waits. It replaces an earlier one that has not started.
  void postWhenIdle(std::chrono::milliseconds delay, Task task);

 private:
  Task takeNext();
  void work();

  FailureHandler onFailure_;
  std::mutex mutex_;
  std::condition_variable wakeUp_;
  std::deque<Task> tasks_;
  Task idleTask_;
  std::chrono::steady_clock::time_point idleTaskDue_;
  bool isEnding_ = false;
  std::thread thread_;
};

}  // namespace afv::server
