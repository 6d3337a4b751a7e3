// Shares jobs out between the calling thread and a pool of Asio's, which is started when it is first needed.

#include "support/parallel.hpp"

// The batches have their own lock, and ThreadSanitizer cannot follow fences.
#define ASIO_DISABLE_FENCED_BLOCK

#include <algorithm>
#include <asio/packaged_task.hpp>
#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace afv {

/// The jobs of one `parallelFor`, or the one of a BackgroundJob.
struct JobBatch {
  size_t count;
  const std::function<void(size_t)>& job;
  const JobBatch* parent = nullptr;  ///< The batch whose job waits for this one.
  std::atomic<size_t> next = 0;
  std::atomic<bool> isDone = false;
  // The scheduler's lock guards these two.
  size_t workers = 0;
  std::exception_ptr failure;

  bool isPartOf(const JobBatch& whole) const {
    const JobBatch* batch = this;
    while (batch && batch != &whole) batch = batch->parent;
    return batch != nullptr;
  }
};

namespace {

thread_local const JobBatch* currentBatch = nullptr;

/// Knows the batches that are not done, and brings them together with the threads that are free.
class Scheduler {
 public:
  /// It stays until the program ends: a new thread often waits milliseconds for a core, and a woken one does not.
  static Scheduler& instance() {
    static auto* const scheduler = new Scheduler;
    return *scheduler;
  }

  /// Offers the batch to at most this many of the pool's threads.
  void offer(JobBatch& batch, size_t wantedHelpers) {
    std::unique_lock lock(mutex_);
    open_.push_back(&batch);
    const size_t called = std::min(wantedHelpers, workerCount() - 1 - busyHelpers_);
    busyHelpers_ += called;
    lock.unlock();
    changed_.notify_all();
    for (size_t helper = 0; helper < called; ++helper) asio::post(pool_, [this] { help(); });
  }

  /// Works on the batch and its parts until it is done. Any other job might need a lock that this thread holds.
  void finish(const JobBatch& batch) {
    if (batch.isDone) return;
    std::unique_lock lock(mutex_);
    while (!batch.isDone) {
      if (JobBatch* part = findWork(&batch))
        work(*part, lock);
      else
        changed_.wait(lock);
    }
  }

 private:
  Scheduler() : pool_(workerCount() - 1) {
    // While this thread sleeps, the new one gets a core.
    if (workerCount() > 1) asio::post(pool_, std::packaged_task<void()>([] {})).wait();
  }

  void help() {
    std::unique_lock lock(mutex_);
    while (JobBatch* batch = findWork(nullptr)) work(*batch, lock);
    --busyHelpers_;
  }

  /// The oldest batch that has jobs left, and is part of `whole` if that is given.
  JobBatch* findWork(const JobBatch* whole) const {
    const auto found = std::ranges::find_if(open_, [&](const JobBatch* batch) {
      return batch->next < batch->count && (!whole || batch->isPartOf(*whole));
    });
    return found == open_.end() ? nullptr : *found;
  }

  void work(JobBatch& batch, std::unique_lock<std::mutex>& lock) {
    ++batch.workers;
    lock.unlock();
    std::exception_ptr failure = runJobs(batch);
    lock.lock();
    if (!batch.failure) std::swap(batch.failure, failure);
    if (--batch.workers > 0) return;
    std::erase(open_, &batch);
    batch.isDone = true;
    changed_.notify_all();
  }

  static std::exception_ptr runJobs(JobBatch& batch) {
    const JobBatch* const before = std::exchange(currentBatch, &batch);
    std::exception_ptr failure;
    try {
      for (size_t index = batch.next++; index < batch.count; index = batch.next++) batch.job(index);
    } catch (...) {
      batch.next = batch.count;
      failure = std::current_exception();
    }
    currentBatch = before;
    return failure;
  }

  asio::thread_pool pool_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<JobBatch*> open_;
  size_t busyHelpers_ = 0;
};

void finishAndRethrow(const JobBatch& batch) {
  Scheduler::instance().finish(batch);
  if (batch.failure) std::rethrow_exception(batch.failure);
}

}  // namespace

size_t workerCount() {
  // Beyond this, file reads contend in the kernel and more threads only cost start-up time.
  constexpr unsigned mostWorkers = 12;
  static const size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, mostWorkers);
  return count;
}

void parallelFor(size_t count, const std::function<void(size_t)>& job) {
  if (count == 1) job(0);
  if (count <= 1) return;
  JobBatch batch{.count = count, .job = job, .parent = currentBatch};
  Scheduler::instance().offer(batch, count - 1);
  finishAndRethrow(batch);
}

void parallelForSmall(size_t count, const std::function<void(size_t)>& job) {
  constexpr size_t longestRun = 32;
  constexpr size_t runsOfWorker = 32;
  const size_t length = std::clamp(count / (workerCount() * runsOfWorker), size_t{1}, longestRun);
  parallelFor((count + length - 1) / length, [&](size_t run) {
    for (size_t index = run * length; index < std::min(count, (run + 1) * length); ++index) job(index);
  });
}

struct BackgroundJob::State {
  std::function<void(size_t)> job;
  JobBatch batch{.count = 1, .job = job};
};

BackgroundJob::BackgroundJob(std::function<void()> job) : state_(std::make_unique<State>()) {
  state_->job = [job = std::move(job)](size_t /*index*/) { job(); };
  Scheduler::instance().offer(state_->batch, 1);
}

// NOLINTNEXTLINE(bugprone-exception-escape): only making the scheduler throws, and the constructor has done that.
BackgroundJob::~BackgroundJob() { Scheduler::instance().finish(state_->batch); }

void BackgroundJob::wait() const { finishAndRethrow(state_->batch); }

}  // namespace afv
