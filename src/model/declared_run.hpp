// The runs that a project declares, and why a test is in none of them.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/step_id.hpp"

namespace afv {

/// A test task under one profile, or a suite file that no task names.
struct DeclaredRun {
  std::string module;                ///< Module::path.
  std::string task;                  ///< TestTask::name; empty for a suite file that no task names.
  std::string profile;               ///< Empty if none must be turned on.
  std::vector<std::string> command;  ///< Empty if the build has no way to run it.
  std::string commandFolder = ".";
  bool isSkipped = false;
  std::vector<std::string> suiteFiles;
  std::vector<StepId> tests;        ///< Those that it runs, sorted.
  std::vector<std::string> doubts;  ///< Sentences on why it may run other tests; empty if the list is certain.
};

/// Why no declared run has a test. A later reason is nearer to running it.
enum class LeftOutReason : uint8_t {
  None,  ///< Some run has it, or may have it.
  OutsideTestSources,
  TestsSkipped,
  FrameworkNotStarted,
  ClassNotPicked,
  NotFoundByGradle,
  InNoSuite,
  MethodNotPicked,
  GroupNotPicked,
  NotSelectedBySuite,
};

/// A few words for users; empty for a test that is not left out.
constexpr std::string_view describe(LeftOutReason reason) {
  switch (reason) {
    case LeftOutReason::None:
      return "";
    case LeftOutReason::OutsideTestSources:
      return "no test task reads its folder";
    case LeftOutReason::TestsSkipped:
      return "the build skips its tests";
    case LeftOutReason::FrameworkNotStarted:
      return "the build does not start its framework";
    case LeftOutReason::ClassNotPicked:
      return "the build's patterns leave its class out";
    case LeftOutReason::NotFoundByGradle:
      return "Gradle finds no class that only inherits its tests";
    case LeftOutReason::InNoSuite:
      return "no suite lists its class";
    case LeftOutReason::MethodNotPicked:
      return "the build's filter leaves it out";
    case LeftOutReason::GroupNotPicked:
      return "the build's groups leave it out";
    case LeftOutReason::NotSelectedBySuite:
      return "the suites that list its class do not select it";
  }
  return {};
}

}  // namespace afv
