#pragma once

#include <cstddef>
#include <functional>

namespace afv {

size_t workerCount();

/// Calls `job` for each index below `count`, on all cores. The first exception is rethrown once the others are done.
/// A call from within a job runs on that job's thread.
void parallelFor(size_t count, const std::function<void(size_t)>& job);

/// Calls `prepare` as `parallelFor` would. Meanwhile the calling thread calls `use` for each prepared index, in order.
void parallelPipeline(size_t count, const std::function<void(size_t)>& prepare, const std::function<void(size_t)>& use);

}  // namespace afv
