#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "launch/jobs.hpp"
#include "model/step_id.hpp"

namespace afv::launch {

/// What the listener, or our part of the build, has to tell.
struct Event {
  enum class Kind : uint8_t { CompilerFailed, SuiteStarted, SuiteEnded, Started, Passed, Failed, Skipped, Retried };
  enum class Role : uint8_t {
    Test,
    AroundTest,  ///< Set-up or tear-down of each single call of a test.
    Config,
  };

  Kind kind = Kind::Started;
  size_t job = 0;  ///< Job::number.

  // Only for a call of a step.
  std::string suiteFile;  ///< As TestNG has it; empty if the build made the suite up.
  std::string suiteName;
  std::string testName;
  StepId id;
  Role role = Role::Test;
  int64_t milliseconds = 0;
  std::string problemType;
  std::string message;
  std::string trace;

  bool endsCall() const { return kind > Kind::Started; }
};

/// All that was heard during one command.
class EventsByJob {
 public:
  void add(Event event);

  std::span<const Event> of(const Job& job) const;
  bool hasCompilerFailed() const { return hasCompilerFailed_; }

 private:
  std::map<size_t, std::vector<Event>> events_;
  bool hasCompilerFailed_ = false;
};

std::ptrdiff_t countOpenSuites(std::span<const Event> events);

/// The start of the last call that never ended, if its suite did not either; null if there is none.
const Event* findUnfinishedCall(std::span<const Event> events);

inline constexpr char eventEnd = '\x1E';

/// Reads whole records of the event file.
std::vector<Event> parseEvents(std::string_view records);

}  // namespace afv::launch
