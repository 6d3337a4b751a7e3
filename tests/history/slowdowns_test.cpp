// Slowdowns are found in noisy times, and noise alone gives none.

#include "history/slowdowns.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <functional>
#include <random>

namespace afv::history {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using TimeOf = std::function<double(size_t test, RunIndex run)>;

SlowdownFinder finderOf(size_t tests, RunIndex runs, const TimeOf& timeOf) {
  SlowdownFinder finder;
  for (RunIndex run = 0; run < runs; ++run) {
    for (size_t test = 0; test < tests; ++test) finder.add(test, timeOf(test, run));
    finder.endRun();
  }
  return finder;
}

std::vector<size_t> slowedOf(size_t tests, RunIndex runs, const TimeOf& timeOf) {
  const std::vector<std::optional<Slowdown>> found = finderOf(tests, runs, timeOf).findSlowdowns();
  std::vector<size_t> slowed;
  for (size_t test = 0; test < found.size(); ++test)
    if (found[test]) slowed.push_back(test);
  return slowed;
}

std::optional<Slowdown> slowdownIn(const std::vector<double>& times) {
  return finderOf(1, times.size(), [&](size_t, RunIndex run) { return times[run]; }).findSlowdowns().front();
}

class Slowdowns : public testing::Test {
 protected:
  double noise(double spread) { return std::exp(spread * normal_(random_)); }
  bool happens(double chance) { return std::bernoulli_distribution(chance)(random_); }

 private:
  std::mt19937 random_{1};  // NOLINT(cert-msc32-c, cert-msc51-cpp): the same times in every run.
  std::normal_distribution<> normal_;
};

TEST_F(Slowdowns, AStepGivesItsTimesAndItsRun) {
  const std::optional<Slowdown> found = slowdownIn({1000, 1040, 980, 1010, 990, 3000, 3100, 2900});
  ASSERT_TRUE(found);
  EXPECT_THAT((std::array<int64_t, 4>{found->beforeMs, found->afterMs, found->lastFast, found->firstSlow}),
              ElementsAre(1000, 3000, 4, 5));
  EXPECT_TRUE(slowdownIn({1000, 1040, 980, 3000, 3100, 2900}));
}

TEST_F(Slowdowns, MustBeLargeAndLasting) {
  EXPECT_FALSE(slowdownIn({1000, 1000, 1000, 1000, 1300, 1300, 1300, 1300}));
  EXPECT_FALSE(slowdownIn({5, 5, 5, 5, 60, 60, 60, 60}));
  EXPECT_FALSE(slowdownIn({1000, 1000, 1000, 1000, 1000, 1000, 9000, 9000}));
  EXPECT_FALSE(slowdownIn({1000, 1000, 1000, 3000, 3000, 3000, 3000, 3000, 3000, 3000, 1000}));
  EXPECT_FALSE(slowdownIn({3000, 3000, 3000, 3000, 1000, 1000, 1000, 1000}));
  EXPECT_FALSE(slowdownIn({1000, 3000, 1000, 3000, 1000, 1000, 3000, 3000, 3000}));
}

TEST_F(Slowdowns, OneOutlierHidesNone) {
  EXPECT_TRUE(slowdownIn({9000, 1000, 1020, 990, 1000, 1010, 2000, 2040, 1990, 2000}));
  EXPECT_TRUE(slowdownIn({1000, 1000, 1020, 20000, 1000, 1010, 2000, 2040, 1990, 2000}));
}

TEST_F(Slowdowns, AreFoundAnywhereInALongHistory) {
  const auto timeOf = [&](size_t test, RunIndex run) {
    const auto factors = std::to_array<double>({run >= 50 ? 2.0 : 1, run >= 97 ? 3.0 : 1, run >= 15 ? 2.0 : 1,
                                                1 + (run / 40.0), run < 60 || run >= 95 ? 3.0 : 1});
    return 500 * noise(0.1) * (test < factors.size() ? factors.at(test) : 1);
  };
  EXPECT_THAT(slowedOf(300, 100, timeOf), ElementsAre(0, 1, 2, 3, 4));
  const Slowdown half = finderOf(1, 100, timeOf).findSlowdowns().front().value_or(Slowdown());
  EXPECT_TRUE(half.lastFast < 50 && half.firstSlow >= 50 && half.firstSlow - half.lastFast <= 8);
}

TEST_F(Slowdowns, NoiseGivesNone) {
  for (const RunIndex runs : {6, 10, 40}) {
    EXPECT_THAT(slowedOf(1000, runs, [&](size_t, RunIndex) { return 500 * noise(0.4); }), IsEmpty());
    const auto withSpikes = [&](size_t, RunIndex) { return 500 * noise(0.05) * (happens(0.15) ? 6 : 1); };
    EXPECT_THAT(slowedOf(1000, runs, withSpikes), IsEmpty());
    const auto someWild = [&](size_t test, RunIndex) { return 500 * noise(test % 20 == 0 ? 0.8 : 0.05); };
    EXPECT_THAT(slowedOf(1000, runs, someWild), IsEmpty());
  }
}

TEST_F(Slowdowns, ASlowerMachineIsNotTheFaultOfAnyTest) {
  const SlowdownFinder finder = finderOf(50, 12, [&](size_t test, RunIndex run) {
    return 500 * noise(0.05) * (run >= 8 ? 2 : 1) * (run >= 6 && test == 7 ? 3 : 1);
  });
  const std::vector<std::optional<Slowdown>> found = finder.findSlowdowns();
  EXPECT_TRUE(found[7]);
  EXPECT_EQ(std::ranges::count_if(found, &std::optional<Slowdown>::has_value), 1);
  EXPECT_NEAR(static_cast<double>(finder.findCommonSlowdown().value_or(0)), 100, 10);
  EXPECT_THAT(slowedOf(50, 12, [](size_t test, RunIndex run) { return run >= 6 && test > 0 ? 200 : 600; }), IsEmpty());
}

}  // namespace
}  // namespace afv::history
