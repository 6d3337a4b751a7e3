#pragma once

// The one way to use more cores: a pool of threads that all of these share.

#include <cstddef>
#include <functional>
#include <future>
#include <utility>

namespace afv {

size_t workerCount();

/// Calls `job` for each index below `count`, on all cores. The first exception is rethrown once the others are done.
/// A call from within a job runs on that job's thread.
void parallelFor(size_t count, const std::function<void(size_t)>& job);

/// The same for many small jobs. A thread takes several neighbours at a time, as those mostly share their data.
void parallelForSmall(size_t count, const std::function<void(size_t)>& job);

/// Has the pool call `job`, which must not throw, when a thread is free. With only one core that is never.
void offerToPool(std::function<void()> job);

/// A value that the pool makes while the caller does other work. If the pool has not begun by the time that the value
/// is needed, the thread that needs it makes it.
template <class Made>
class Background {
 public:
  // A deferred future starts no thread. It runs its function once, on the first thread that waits for it.
  explicit Background(std::function<Made()> make) : made_(std::async(std::launch::deferred, std::move(make))) {
    offerToPool([made = made_] { made.wait(); });
  }
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  /// Waits, so that `make` may refer to whatever outlives this object.
  ~Background() { made_.wait(); }

  /// Rethrows what `make` threw. Any thread may call it.
  const Made& get() const { return made_.get(); }

 private:
  std::shared_future<Made> made_;
};

}  // namespace afv
