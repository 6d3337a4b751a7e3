#include "server/lane.hpp"

#include <exception>
#include <utility>

namespace afv::server {

Lane::Lane(FailureHandler onFailure) : onFailure_(std::move(onFailure)), thread_([this] { work(); }) {}

Lane::~Lane() {
  {
    const std::scoped_lock lock(mutex_);
    isEnding_ = true;
  }
  wakeUp_.notify_one();
  thread_.join();
}

void Lane::post(Task task) {
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  wakeUp_.notify_one();
}

void Lane::postWhenIdle(std::chrono::milliseconds delay, Task task) {
  const std::scoped_lock lock(mutex_);
  idleTask_ = std::move(task);
  idleTaskDue_ = std::chrono::steady_clock::now() + delay;
  wakeUp_.notify_one();
}

Lane::Task Lane::takeNext() {
  std::unique_lock lock(mutex_);
  while (tasks_.empty()) {
    if (isEnding_ || (idleTask_ && std::chrono::steady_clock::now() >= idleTaskDue_))
      return std::exchange(idleTask_, nullptr);
    if (idleTask_) {
      wakeUp_.wait_until(lock, std::chrono::steady_clock::time_point(idleTaskDue_));
    } else {
      wakeUp_.wait(lock);
    }
  }
  Task task = std::move(tasks_.front());
  tasks_.pop_front();
  return task;
}

void Lane::work() {
  while (const Task task = takeNext()) {
    try {
      task();
    } catch (const std::exception& error) {
      onFailure_(error.what());
    }
  }
}

}  // namespace afv::server
