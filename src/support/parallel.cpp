#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace afv {

size_t workerCount() {
  // Beyond this, file reads contend in the kernel and more threads only cost start-up time.
  constexpr unsigned mostWorkers = 12;
  static const size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, mostWorkers);
  return count;
}

void parallelFor(size_t count, const std::function<void(size_t)>& job) {
  thread_local bool isInJob = false;
  if (isInJob || count <= 1) {
    for (size_t index = 0; index < count; ++index) job(index);
    return;
  }
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    struct InJob {
      InJob() { isInJob = true; }
      ~InJob() { isInJob = false; }
    } const inJob;
    for (size_t index = next++; index < count; index = next++) job(index);
  };
  std::vector<std::future<void>> helpers;
  for (size_t worker = 1; worker < std::min(count, workerCount()); ++worker)
    helpers.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

void parallelPipeline(size_t count, const std::function<void(size_t)>& prepare,
                      const std::function<void(size_t)>& use) {
  std::vector<std::atomic<bool>> isPrepared(count);
  size_t next = 0;
  const auto useThePrepared = [&] {
    while (next < count && isPrepared[next].load(std::memory_order_acquire)) use(next++);
  };
  parallelFor(count, [&, caller = std::this_thread::get_id()](size_t index) {
    prepare(index);
    isPrepared[index].store(true, std::memory_order_release);
    if (std::this_thread::get_id() == caller) useThePrepared();
  });
  useThePrepared();
}

}  // namespace afv
