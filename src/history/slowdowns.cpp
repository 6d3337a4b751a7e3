// Finds the run at which a test's times step up, and accepts the step only if noise cannot explain it. How noisy times
// are is learnt from how often they fall from one run to the next, since a slowdown never makes them fall.

#include "history/slowdowns.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "support/parallel.hpp"

namespace afv::history {
namespace {

constexpr size_t shortestSide = fewestTimedRuns / 2;
constexpr double leastRatio = 1.5;
constexpr double leastRiseMs = 100;
/// A rise must be so many times the test's usual move from run to run, divided by the root of the runs that show it.
constexpr double leastRiseInMoves = 6;
/// The chance that noise may have of giving one false slowdown among all tests.
constexpr double falseAlarmChance = 0.005;

using Values = std::vector<float>;

float valueAtRank(Values values, size_t rank) {
  std::ranges::nth_element(values, values.begin() + static_cast<ptrdiff_t>(rank));
  return values[rank];
}

float medianOf(std::span<const float> values) { return valueAtRank({values.begin(), values.end()}, values.size() / 2); }

/// The falls from one value to the next. A rise counts as a negative fall.
Values fallsOf(std::span<const float> values) {
  Values falls;
  for (size_t index = 1; index < values.size(); ++index) falls.push_back(values[index - 1] - values[index]);
  return falls;
}

/// Counts the falls of all tests that are slow enough to matter, by their size.
class Noise {
 public:
  void addTest(std::span<const float> values) {
    ++testCount_;
    for (const float fall : fallsOf(values)) ++falls_.at(binOf(fall));
  }

  /// How likely a time is to be off by so much. With few falls to go by, that is never taken to be 0.
  double chanceOf(float size) const {
    const auto fallsFrom = [&](size_t bin) { return std::reduce(falls_.begin() + bin, falls_.end(), 0.0); };
    return (fallsFrom(binOf(size)) + 1) / (fallsFrom(0) + 2);
  }

  double testCount() const { return testCount_; }

 private:
  static constexpr size_t binCount = 200;
  static constexpr float binWidth = 0.025F;

  /// The first bin is for rises.
  static size_t binOf(float fall) {
    return static_cast<size_t>(std::clamp(std::ceil(fall / binWidth), 0.0F, float{binCount - 1}));
  }

  std::array<uint32_t, binCount> falls_{};
  uint32_t testCount_ = 0;
};

/// The index at which the values rise most clearly. Single spikes are smoothed away first.
size_t likeliestStepOf(std::span<const float> values) {
  Values smooth(values.begin(), values.end());
  for (size_t index = 1; index + 1 < values.size(); ++index) {
    const auto [low, high] = std::minmax(values[index - 1], values[index + 1]);
    smooth[index] = std::clamp(values[index], low, high);
  }
  smooth.front() = std::min(smooth[0], smooth[1]);
  std::partial_sum(smooth.begin(), smooth.end(), smooth.begin());
  std::pair<double, size_t> best(0, shortestSide);
  for (size_t step = shortestSide; step + shortestSide <= values.size(); ++step) {
    const auto before = static_cast<double>(step);
    const auto after = static_cast<double>(values.size() - step);
    const double rise = ((smooth.back() - smooth[step - 1]) / after) - (smooth[step - 1] / before);
    best = std::max(best, {rise * std::sqrt(before * after), step});
  }
  return best.second;
}

/// The chance of `hits` or more in so many tries.
double chanceOfHits(size_t hits, size_t tries, double chanceOfOne) {
  double chance = 0;
  double ways = 1;
  for (size_t misses = 0; hits + misses <= tries; ++misses) {
    chance += ways * std::pow(chanceOfOne, tries - misses) * std::pow(1 - chanceOfOne, misses);
    ways = ways * static_cast<double>(tries - misses) / static_cast<double>(misses + 1);
  }
  return chance;
}

/// The chance that noise puts so many values at these distances from a level. Nearly half of them may be outliers.
double chanceOfDistances(Values distances, const Noise& ofAll, std::span<const float> ownFalls) {
  std::ranges::sort(distances);
  double least = 1;
  for (size_t outliers = 0; 2 * outliers < distances.size(); ++outliers) {
    // Where times jump between two levels, half the falls are a little smaller than the distance between these.
    const float distance = 0.8F * distances[outliers];
    const auto asLarge = std::ranges::count_if(ownFalls, [&](float fall) { return fall >= distance; });
    const double chanceOfOne =
        std::max(ofAll.chanceOf(distance), static_cast<double>(asLarge) / static_cast<double>(ownFalls.size()));
    least = std::min(least, chanceOfHits(distances.size() - outliers, distances.size(), chanceOfOne));
  }
  return least;
}

bool isBeyondNoise(std::span<const float> values, size_t step, const Noise& noise) {
  const float fast = medianOf(values.first(step));
  const float slow = medianOf(values.subspan(step));
  const bool isStillSlow = std::ranges::min(values.last(shortestSide)) > fast + ((slow - fast) / 4);
  if (slow - fast < std::log(leastRatio) || !isStillSlow) return false;

  // A test may be far noisier than the others, and have had no large fall by chance.
  const Values falls = fallsOf(values);
  Values moves = falls;
  for (float& move : moves) move = std::abs(move);
  if ((slow - fast) * std::sqrt(std::min(step, values.size() - step)) < leastRiseInMoves * medianOf(moves))
    return false;

  Values belowSlow;
  Values aboveFast;
  for (const float value : values.first(step)) belowSlow.push_back(slow - value);
  for (const float value : values.subspan(step)) aboveFast.push_back(value - fast);
  const double chance =
      std::max(chanceOfDistances(belowSlow, noise, falls), chanceOfDistances(aboveFast, noise, falls));
  return chance * noise.testCount() < falseAlarmChance;
}

/// The values from `start` up to `step` are fast, and the rest are slow.
struct Rise {
  size_t start = 0;
  size_t step = 0;
};

std::optional<Rise> findRise(std::span<const float> values, const Noise& noise) {
  if (values.size() < fewestTimedRuns) return std::nullopt;
  // A test that was slow long ago, and then fast, shows a new slowdown only in its latest runs.
  for (const size_t start : {size_t{0}, values.size() - std::min(values.size(), TimeSamples::latestKept)})
    if (const size_t step = likeliestStepOf(values.subspan(start)); isBeyondNoise(values.subspan(start), step, noise))
      return Rise{start, start + step};
  return std::nullopt;
}

}  // namespace

void TimeSamples::add(TimeSample sample) {
  if (count_ == samples_.size()) {
    const auto gapWithout = [&](size_t index) { return samples_[index + 1].run - samples_[index - 1].run; };
    size_t dropped = 1;
    for (size_t index = 2; index + latestKept <= count_; ++index)
      if (gapWithout(index) < gapWithout(dropped)) dropped = index;
    std::shift_left(samples_.begin() + static_cast<ptrdiff_t>(dropped), samples_.end(), 1);
    --count_;
  }
  samples_.at(count_++) = sample;
}

void SlowdownFinder::add(size_t test, double milliseconds) {
  if (test >= tests_.size()) tests_.resize(test + 1);
  ofRun_.emplace_back(test, std::log(std::max(milliseconds, 1.0)));
}

void SlowdownFinder::endRun() {
  // A few tests may well slow together for one reason. Short times are mostly rounding.
  constexpr size_t fewestForPace = 20;
  const double shortestForPace = std::log(20);
  Values changes;
  for (const auto& [test, logMs] : ofRun_)
    if (tests_[test].usualLogMs >= shortestForPace) changes.push_back(logMs - tests_[test].usualLogMs);
  const float pace = changes.size() < fewestForPace ? 0 : medianOf(changes);
  for (const auto& [test, logMs] : std::exchange(ofRun_, {})) {
    Times& times = tests_[test];
    times.samples.add({logMs, static_cast<RunIndex>(paces_.size())});
    times.usualLogMs += (logMs - pace - times.usualLogMs) / static_cast<float>(++times.count);
  }
  paces_.push_back(pace);
}

std::vector<std::optional<Slowdown>> SlowdownFinder::findSlowdowns() const {
  const auto withoutPace = [&](size_t test) {
    Values values;
    for (const TimeSample& sample : tests_[test].samples.all()) values.push_back(sample.logMs - paces_[sample.run]);
    return values;
  };
  const auto isLong = [](const TimeSample& sample) { return sample.logMs >= std::log(leastRiseMs); };
  std::vector<size_t> longTests;
  Noise noise;
  for (size_t test = 0; test < tests_.size(); ++test) {
    if (std::ranges::none_of(tests_[test].samples.all(), isLong)) continue;
    longTests.push_back(test);
    noise.addTest(withoutPace(test));
  }

  std::vector<std::optional<Slowdown>> slowdowns(tests_.size());
  parallelFor(longTests.size(), [&](size_t index) {
    const size_t test = longTests[index];
    const auto found = findRise(withoutPace(test), noise);
    if (!found) return;
    const std::span samples = tests_[test].samples.all();
    const auto medianMs = [&](size_t first, size_t end) {
      Values values;
      for (const TimeSample& sample : samples.subspan(first, end - first)) values.push_back(sample.logMs);
      return std::exp(double{medianOf(values)});
    };
    // A test that has merely not gained from a faster machine has not slowed.
    const double before = medianMs(found->start, found->step);
    const double after = medianMs(found->step, samples.size());
    if (after >= std::max(before * leastRatio, before + leastRiseMs))
      slowdowns[test] = {std::llround(before), std::llround(after), samples[found->step - 1].run,
                         samples[found->step].run};
  });
  return slowdowns;
}

std::optional<int64_t> SlowdownFinder::findCommonSlowdown() const {
  Noise noise;
  noise.addTest(paces_);
  const auto found = findRise(paces_, noise);
  if (!found) return std::nullopt;
  const std::span paces(paces_);
  const float rise = medianOf(paces.subspan(found->step)) - medianOf(paces.first(found->step).subspan(found->start));
  return std::lround(100 * std::expm1(rise));
}

}  // namespace afv::history
