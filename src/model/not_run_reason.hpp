#pragma once

#include <cstdint>
#include <string_view>

namespace afv {

/// Why the framework does not call a step.
enum class NotRunReason : uint8_t {
  None,  ///< It is called.
  Disabled,
  ClassDisabled,
  Ignored,
  IgnoredThroughAnotherClass,
  NoInvocations,
  NotSelectedBySuite,
  NotSelectedByBuild,
  NotFound,  ///< A stub whose target certainly does not exist.
  Unknown,   ///< A stub whose target may exist in code that we cannot see.
};

/// A few words for users; empty for a step that is called. Logic goes by the reason, never by these words.
constexpr std::string_view describe(NotRunReason reason) {
  switch (reason) {
    case NotRunReason::None:
      return "";
    case NotRunReason::Disabled:
      return "disabled";
    case NotRunReason::ClassDisabled:
      return "its class is disabled";
    case NotRunReason::Ignored:
      return "ignored";
    case NotRunReason::IgnoredThroughAnotherClass:
      return "ignored through another class";
    case NotRunReason::NoInvocations:
      return "invocationCount is 0";
    case NotRunReason::NotSelectedBySuite:
      return "not selected by the suite";
    case NotRunReason::NotSelectedByBuild:
      return "not selected by the build";
    case NotRunReason::NotFound:
      return "not found";
    case NotRunReason::Unknown:
      return "unknown";
  }
  return {};
}

}  // namespace afv
