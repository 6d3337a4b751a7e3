// Reads the file that listener/'s EventFile writes. Each field ends in the ASCII unit separator, and each event in the
// record separator. The fields are those of Event, in its order.
#include "launch/watch/events.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "support/text.hpp"

namespace afv::launch {
namespace {

template <class Number>
Number numberIn(std::string_view text) {
  Number number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

Event::Role roleNamed(std::string_view name) {
  if (name == "test") return Event::Role::Test;
  return name == "aroundTest" ? Event::Role::AroundTest : Event::Role::Config;
}

}  // namespace

void EventsByJob::add(Event event) {
  if (event.kind == Event::Kind::CompilerFailed)
    hasCompilerFailed_ = true;
  else
    events_[event.job].push_back(std::move(event));
}

std::span<const Event> EventsByJob::of(const Job& job) const {
  const auto found = events_.find(job.number);
  return found == events_.end() ? std::span<const Event>() : found->second;
}

std::ptrdiff_t countOpenSuites(std::span<const Event> events) {
  return std::ranges::count(events, Event::Kind::SuiteStarted, &Event::kind) -
         std::ranges::count(events, Event::Kind::SuiteEnded, &Event::kind);
}

const Event* findUnfinishedCall(std::span<const Event> events) {
  if (countOpenSuites(events) == 0) return nullptr;
  std::vector<const Event*> running;
  for (const Event& event : events) {
    if (event.kind == Event::Kind::Started) running.push_back(&event);
    const auto isStart = [&](const Event* start) { return start->id == event.id && start->testName == event.testName; };
    if (event.endsCall()) std::erase_if(running, isStart);
  }
  return running.empty() ? nullptr : running.back();
}

std::vector<Event> parseEvents(std::string_view records) {
  static constexpr auto kinds = std::to_array<std::string_view>(
      {"compilerFailed", "suiteStarted", "suiteEnded", "started", "passed", "failed", "skipped", "retried"});
  constexpr size_t fieldCount = 11;
  std::vector<Event> events;
  const std::string text = validUtf8(records);
  for (const std::string_view record : split(text, eventEnd)) {
    std::vector<std::string_view> fields = split(record, '\x1F');
    fields.resize(fieldCount);
    const auto* kind = std::ranges::find(kinds, fields[0]);
    if (kind == kinds.end()) continue;
    const StepIdView id(fields[5]);
    events.push_back({.kind = static_cast<Event::Kind>(kind - kinds.begin()),
                      .job = numberIn<size_t>(fields[1]),
                      .suiteFile = std::string(fields[2]),
                      .suiteName = std::string(fields[3]),
                      .testName = std::string(fields[4]),
                      .id = StepId(id.className(), id.method()),
                      .role = roleNamed(fields[6]),
                      .milliseconds = numberIn<int64_t>(fields[7]),
                      .problemType = std::string(fields[8]),
                      .message = std::string(fields[9]),
                      .trace = std::string(fields[10])});
  }
  return events;
}

}  // namespace afv::launch
