// A queue of tasks over an Asio pool with one thread, and a timer for the task that waits for a pause.
#include "support/serial_queue.hpp"

// The pool's own lock orders the tasks, and ThreadSanitizer cannot follow fences. All users of Asio must agree on this.
#define ASIO_DISABLE_FENCED_BLOCK

#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <atomic>
#include <exception>
#include <system_error>
#include <utility>

namespace afv {

struct SerialQueue::Worker {
  explicit Worker(FailureHandler handler) : onFailure(std::move(handler)) {}

  void run(const Task& task) const {
    try {
      task();
    } catch (const std::exception& error) {
      if (onFailure) onFailure(error.what());
    }
  }

  void runIdleTaskIfDue() {
    if (idleTask && unfinished == 0 && (isEnding || std::chrono::steady_clock::now() >= timer.expiry()))
      run(std::exchange(idleTask, nullptr));
  }

  FailureHandler onFailure;
  std::atomic<size_t> unfinished = 0;
  asio::thread_pool thread{1};
  // Only the thread touches these.
  asio::steady_timer timer{thread};
  Task idleTask;
  bool isEnding = false;
};

SerialQueue::SerialQueue(FailureHandler onFailure) : worker_(std::make_unique<Worker>(std::move(onFailure))) {}

SerialQueue::~SerialQueue() {
  post([this] {
    worker_->isEnding = true;
    worker_->timer.cancel();
  });
  worker_->thread.join();
}

void SerialQueue::post(Task task) {
  ++worker_->unfinished;
  asio::post(worker_->thread, [this, task = std::move(task)] {
    worker_->run(task);
    --worker_->unfinished;
    worker_->runIdleTaskIfDue();
  });
}

void SerialQueue::postWhenIdle(std::chrono::milliseconds delay, Task task) {
  post([this, due = std::chrono::steady_clock::now() + delay, task = std::move(task)] {
    worker_->idleTask = task;
    if (worker_->isEnding) return;
    worker_->timer.expires_at(due);
    worker_->timer.async_wait([this](const std::error_code& /*cancelled*/) { worker_->runIdleTaskIfDue(); });
  });
}

}  // namespace afv
