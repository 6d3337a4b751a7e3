// Turns the listener's events, one for each call, into the progress of steps.
#include "launch/watch/step_tracker.hpp"

#include <algorithm>
#include <utility>

namespace afv::launch {
namespace {

StepChange startOf(const Event& event, size_t number) {
  return {
      .job = event.job, .testName = event.suiteFile.empty() ? "" : event.testName, .id = event.id, .number = number};
}

void addEndOfCall(StepChange& step, const Event& event) {
  step.milliseconds += event.milliseconds;
  if (step.status == Status::Fail) return;
  if (event.kind == Event::Kind::Passed) step.status = Status::Pass;
  if (event.kind == Event::Kind::Skipped && !step.status) step.status = Status::Skip;
  if (event.kind != Event::Kind::Failed) return;
  step.status = Status::Fail;
  step.message = event.message.empty() ? event.problemType : event.message;
  step.trace = event.trace;
}

}  // namespace

std::vector<StepChange> StepTracker::advance(std::span<const Event> events) {
  for (const Event& event : events) {
    isBetweenCalls_ = event.kind == Event::Kind::Started && event.role == Event::Role::AroundTest;
    if (event.kind < Event::Kind::Started || event.role == Event::Role::Config)
      closeIdleTests();
    else if (event.role == Event::Role::Test)
      noteCallOfTest(event);
    if (event.kind == Event::Kind::Failed && event.role != Event::Role::Test)
      addEndOfCall(changes_.emplace_back(startOf(event, 0)), event);
  }
  if (events.empty() && !isBetweenCalls_) closeIdleTests();
  return std::exchange(changes_, {});
}

void StepTracker::noteCallOfTest(const Event& event) {
  Tracked& test = tests_[{event.job, event.suiteName, event.testName, event.id}];
  if (test.soFar.number == 0) test.soFar = startOf(event, tests_.size());
  closeIdleTests(&test);
  if (!std::exchange(test.isOpen, true)) {
    open_.push_back(&test);
    if (event.kind == Event::Kind::Started) changes_.push_back(startOf(event, test.soFar.number));
  }
  // A call that is skipped may never have started.
  test.runningCalls = std::max(0, test.runningCalls + (event.endsCall() ? -1 : 1));
  if (event.endsCall()) addEndOfCall(test.soFar, event);
}

void StepTracker::closeIdleTests(const Tracked* except) {
  std::erase_if(open_, [&](Tracked* test) {
    if (test == except || test->runningCalls > 0 || !test->soFar.status) return false;
    test->isOpen = false;
    changes_.push_back(test->soFar);
    return true;
  });
}

}  // namespace afv::launch
