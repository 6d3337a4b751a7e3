#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string_view>

namespace afv {

/// A thread that runs tasks one at a time, in the order they were posted. Any thread may post.
class SerialQueue {
 public:
  using Task = std::function<void()>;
  /// Gets the message of an exception that a task let out. The queue goes on.
  using FailureHandler = std::function<void(std::string_view message)>;

  /// Without a handler, failures are dropped.
  explicit SerialQueue(FailureHandler onFailure = {});
  SerialQueue(const SerialQueue&) = delete;
  SerialQueue& operator=(const SerialQueue&) = delete;
  /// Finishes all that was posted, and waits out no delay.
  ~SerialQueue();

  void post(Task task);
  /// Runs the task once `delay` has passed and nothing else waits. It replaces an earlier one that has not started.
  void postWhenIdle(std::chrono::milliseconds delay, Task task);

 private:
  struct Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace afv
