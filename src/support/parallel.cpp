// Shares jobs out between the calling thread and a pool of Asio's, which is started when it is first needed.

#include "support/parallel.hpp"

// A batch has its own lock, and ThreadSanitizer cannot follow fences.
#define ASIO_DISABLE_FENCED_BLOCK

#include <algorithm>
#include <asio/packaged_task.hpp>
#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <atomic>
#include <exception>
#include <future>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <thread>
#include <utility>

namespace afv {
namespace {

thread_local bool isInJob = false;

/// The jobs of one `parallelFor`. A helper may come to it when they are long done.
class Batch {
 public:
  Batch(size_t count, const std::function<void(size_t)>& job) : count_(count), job_(job) {}

  void work() {
    const std::shared_lock lock(working_);
    isInJob = true;
    try {
      for (size_t index = next_++; index < count_; index = next_++) job_(index);
    } catch (...) {
      next_ = count_;
      if (!hasFailed_.exchange(true)) failure_ = std::current_exception();
    }
    isInJob = false;
  }

  /// Waits for the jobs that others have begun.
  void finish() {
    const std::scoped_lock lock(working_);
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  size_t count_;
  const std::function<void(size_t)>& job_;
  std::atomic<size_t> next_ = 0;
  std::shared_mutex working_;
  std::atomic<bool> hasFailed_ = false;
  std::exception_ptr failure_;
};

/// The threads stay until the program ends: a new one often waits milliseconds for a core, and a woken one does not.
asio::thread_pool& helpers() {
  static auto* const pool = [] {
    auto* made = new asio::thread_pool(workerCount() - 1);
    // While this thread sleeps, the new one gets a core.
    asio::post(*made, std::packaged_task<void()>([] {})).wait();
    return made;
  }();
  return *pool;
}

}  // namespace

size_t workerCount() {
  // Beyond this, file reads contend in the kernel and more threads only cost start-up time.
  constexpr unsigned mostWorkers = 12;
  static const size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, mostWorkers);
  return count;
}

void parallelFor(size_t count, const std::function<void(size_t)>& job) {
  if (isInJob || count <= 1) {
    for (size_t index = 0; index < count; ++index) job(index);
    return;
  }
  const auto batch = std::make_shared<Batch>(count, job);
  for (size_t worker = 1; worker < std::min(count, workerCount()); ++worker)
    asio::post(helpers(), [batch] { batch->work(); });
  batch->work();
  batch->finish();
}

void parallelForSmall(size_t count, const std::function<void(size_t)>& job) {
  constexpr size_t longestRun = 32;
  constexpr size_t runsOfWorker = 32;
  const size_t length = std::clamp(count / (workerCount() * runsOfWorker), size_t{1}, longestRun);
  parallelFor((count + length - 1) / length, [&](size_t run) {
    for (size_t index = run * length; index < std::min(count, (run + 1) * length); ++index) job(index);
  });
}

void offerToPool(std::function<void()> job) {
  if (workerCount() > 1) asio::post(helpers(), std::move(job));
}

}  // namespace afv
