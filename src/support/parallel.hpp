#pragma once

// The one way to use more cores: a pool of threads that all of these share.

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace afv {

size_t workerCount();

/// Calls `job` for each index below `count`, on all cores. The first exception is rethrown once the others are done.
/// A job may call this too. Its own jobs then go to the threads that have nothing else to do.
void parallelFor(size_t count, const std::function<void(size_t)>& job);

/// The same for many small jobs. A thread takes several neighbours at a time, as those mostly share their data.
void parallelForSmall(size_t count, const std::function<void(size_t)>& job);

/// A job that the pool does while the caller does other work. If the pool has not begun by the time that a thread waits
/// for the job, that thread does it.
class BackgroundJob {
 public:
  explicit BackgroundJob(std::function<void()> job);
  BackgroundJob(const BackgroundJob&) = delete;
  BackgroundJob& operator=(const BackgroundJob&) = delete;
  /// Waits, so that the job may refer to whatever outlives this object.
  ~BackgroundJob();

  /// Rethrows what the job threw. Any thread may call it.
  void wait() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A value that a BackgroundJob makes.
template <class Made>
class Background {
 public:
  explicit Background(std::function<Made()> make) : job_([this, make = std::move(make)] { made_.emplace(make()); }) {}

  const Made& get() const {
    job_.wait();
    return *made_;  // NOLINT(bugprone-unchecked-optional-access): the job has made it, or has thrown.
  }

 private:
  std::optional<Made> made_;
  BackgroundJob job_;
};

}  // namespace afv
