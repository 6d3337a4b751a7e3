// Lets the results in a folder such as `shard-2-attempt-2` or `retry` replace those of the job that it repeats.

#include "history/attempts.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "history/run_folders.hpp"
#include "support/text.hpp"

namespace afv::history {
namespace {

/// Whether `names` has all of `wanted`, in their order.
bool holdsInOrder(std::span<const std::string> names, std::span<const std::string> wanted) {
  size_t found = 0;
  for (const std::string& name : names) found += found < wanted.size() && name == wanted[found] ? 1 : 0;
  return found == wanted.size();
}

using Words = std::vector<std::string>;

constexpr auto attemptMarks = std::to_array<std::string_view>({"attempt", "retry", "retried", "rerun", "try"});

Words wordsOfFolder(std::string_view name) {
  Words words = wordsOf(name);
  if (const auto parted = std::ranges::search(words, std::array{"re", "run"}); !parted.empty())
    *words.erase(parted.begin()) = "rerun";
  return words;
}

/// Makes one word of the first place where `words` has all of `name`.
void joinName(Words& words, const Words& name) {
  const auto found = std::ranges::search(words, name);
  // Beside a module that is called just `retry`, `shard-2-retry` is still a retry.
  if (found.empty() || (name.size() == 1 && words.size() > 1)) return;
  *words.erase(found.begin(), found.end() - 1) = "module " + join(name, "-");
}

}  // namespace

Attempts::Attempts(const TestRunData& run, std::span<const Module> modules) : run_(run) {
  for (const Module& module : modules) {
    std::vector<std::string_view> names = split(module.path, '/');
    names.emplace_back(module.name);
    for (const std::string_view name : names)
      if (Words words = wordsOfFolder(name); std::ranges::find_first_of(words, attemptMarks) != words.end())
        modulesLikeRetries_.push_back(std::move(words));
  }
  for (const RunContext* context : run.contexts) {
    places_.push_back(placeOf(context->folder));
    hasRepeats_ = hasRepeats_ || places_.back().attempt != places_.front().attempt;
  }
  if (!hasRepeats_) return;
  for (Place& later : places_)
    later.fitsEarlierPlace = later.attempt > 0 && std::ranges::any_of(places_, [&](const Place& earlier) {
                               return earlier.attempt < later.attempt && holdsInOrder(earlier.names, later.names);
                             });
}

Attempts::Place Attempts::placeOf(std::string_view folder) const {
  Place place;
  for (const std::string_view name : split(folder, '/')) {
    Words words = wordsOfFolder(name);
    for (const Words& module : modulesLikeRetries_) joinName(words, module);
    if (const auto mark = std::ranges::find_first_of(words, attemptMarks); mark != words.end()) {
      const std::string_view next = mark + 1 == words.end() ? std::string_view() : mark[1];
      uint32_t number = 0;
      const bool hasNumber = std::from_chars(next.data(), next.data() + next.size(), number).ec == std::errc();
      // The first retry comes after the first attempt.
      place.attempt += number + (mark->starts_with("re") ? 2 : 1);
      words.erase(mark, mark + (hasNumber ? 2 : 1));
    }
    if (!words.empty() && name != ".") place.names.push_back(join(words, "-"));
  }
  return place;
}

/// `retry/target` repeats `shard-2/target`, and so does `shard-2-retry/reports/target`. But `firefox-retry/target` does
/// not repeat `chrome/target`.
bool Attempts::repeats(const RunContext& later, const RunContext& earlier) const {
  const Place& laterPlace = places_[later.number];
  const Place& earlierPlace = places_[earlier.number];
  // TestNG adds "(failed)" to a `<test>` that it runs again, and a build that is given classes names no `<test>`.
  const bool isSameTest = later.testName.empty() || earlier.testName.empty() || later.testName == earlier.testName ||
                          later.testName == earlier.testName + "(failed)";
  return laterPlace.attempt > earlierPlace.attempt && isSameTest && later.suffix == earlier.suffix &&
         (laterPlace.fitsEarlierPlace ? holdsInOrder(earlierPlace.names, laterPlace.names)
                                      : holdsInOrder(laterPlace.names, earlierPlace.names));
}

bool Attempts::isRepeatedIn(std::span<const TestOutcome> results, const TestOutcome& earlier) const {
  return hasRepeats_ && std::ranges::any_of(results, [&](const TestOutcome& outcome) {
           return outcome.module == earlier.module &&
                  std::ranges::any_of(outcome.byContext(), [&](const TestOutcome& later) {
                    // An attempt that skipped the test says nothing against its failure.
                    return (later.status != Status::Skip || earlier.status == Status::Skip) &&
                           repeats(later.context(), earlier.context());
                  });
         });
}

FinalResult Attempts::finalOf(const TestOutcome& outcome, std::span<const TestOutcome> repeating) const {
  FinalResult result;
  const TestOutcome* failedAttempt = nullptr;
  for (const TestOutcome& part : outcome.byContext()) {
    if (isRepeatedIn(repeating, part)) {
      if (part.status == Status::Fail) failedAttempt = &part;
      continue;
    }
    if (const StepState state = results::stateOf(&part); state < result.state) {
      result.state = state;
      result.worst = &part;
    }
    if (!part.durationMs) continue;
    result.durationMs = std::max<int64_t>(result.durationMs, 0) + *part.durationMs;
    result.calls += std::max(part.invocations, 1U);
  }
  if (failedAttempt && result.state > StepState::Flaky) {
    result.state = StepState::Flaky;
    result.worst = failedAttempt;
  }
  return result;
}

FinalResult Attempts::ofTest(const TestOutcome& outcome) const { return finalOf(outcome, {&outcome, 1}); }

FinalResult Attempts::ofSetUp(const TestOutcome& failure) const {
  return finalOf(failure, results::outcomesOfClass(run_.outcomes, failure.id.className()));
}

}  // namespace afv::history
