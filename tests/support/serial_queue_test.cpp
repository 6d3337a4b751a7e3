#include "support/serial_queue.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <future>
#include <stdexcept>
#include <string>

namespace afv {
namespace {

TEST(SerialQueue, RunsTheLatestIdleTaskAfterAllThatWaits) {
  std::string order;
  std::promise<void> mayStart;
  std::promise<void> isIdle;
  SerialQueue queue;
  queue.post([start = mayStart.get_future().share()] { start.wait(); });
  queue.postWhenIdle(std::chrono::milliseconds(0), [&] { order += "replaced "; });
  queue.post([&] { order += "first "; });
  queue.postWhenIdle(std::chrono::milliseconds(1), [&] { isIdle.set_value(); });
  queue.post([&] { order += "second"; });
  mayStart.set_value();
  isIdle.get_future().wait();
  EXPECT_EQ(order, "first second");
}

TEST(SerialQueue, GoesOnAfterAFailureAndEndsWithoutWaitingOutADelay) {
  std::string order;
  {
    SerialQueue queue([&](std::string_view message) { order += message; });
    queue.postWhenIdle(std::chrono::hours(1), [&] { order += "idle"; });
    queue.post([] { throw std::runtime_error("failed "); });
    queue.post([&] { order += "next "; });
  }
  EXPECT_EQ(order, "failed next idle");
}

}  // namespace
}  // namespace afv
