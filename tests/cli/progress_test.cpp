#include "cli/output/progress.hpp"

#include <gmock/gmock.h>

#include <future>

namespace afv::cli {
namespace {

TEST(Progress, IsShownForSlowWorkAndThenWiped) {
  std::string screen;
  std::promise<void> shown;
  const std::future<void> isShown = shown.get_future();
  {
    const auto write = [&](std::string_view text) {
      if (screen.empty()) shown.set_value();
      screen += text;
    };
    const Progress progress("Reading", write, std::chrono::milliseconds(0));
    isShown.wait();
  }
  EXPECT_THAT(screen, testing::ContainsRegex("^\r\\| Reading \\([0-9]+ s\\)"));
  EXPECT_THAT(screen, testing::EndsWith("\r\x1B[K"));
}

TEST(Progress, NeitherShowsNorDelaysQuickWork) {
  std::string screen;
  {
    const Progress progress("Reading", [&](std::string_view text) { screen += text; }, std::chrono::hours(1));
  }
  EXPECT_EQ(screen, "");
}

}  // namespace
}  // namespace afv::cli
