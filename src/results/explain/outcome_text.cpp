// Words an outcome's duration, rows and age.

#include "results/explain/outcome_text.hpp"

#include <fmt/core.h>

#include "support/text.hpp"

namespace afv::results {
namespace {

std::string formatAge(uint32_t seconds) {
  const uint32_t minutes = seconds / 60;
  if (minutes < 120) return counted(minutes, "minute");
  return minutes < 48 * 60 ? counted(minutes / 60, "hour") : counted(minutes / (24 * 60), "day");
}

}  // namespace

std::string formatDuration(int64_t milliseconds) {
  if (milliseconds < 1000) return fmt::format("{} ms", milliseconds);
  if (const int64_t tenths = (milliseconds + 50) / 100; tenths < 600)
    return fmt::format("{}.{} s", tenths / 10, tenths % 10);
  if (const int64_t seconds = (milliseconds + 500) / 1000; seconds < 3600)
    return fmt::format("{} min {} s", seconds / 60, seconds % 60);
  const int64_t minutes = (milliseconds + 30'000) / 60'000;
  return fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

std::string formatRows(const TestOutcome& outcome) {
  if (outcome.invocations <= 1) return {};
  return fmt::format("{} of {} rows", outcome.passedInvocations, outcome.invocations);
}

std::string formatStaleness(const TestOutcome& outcome) {
  std::string text = outcome.isFromOlderRun ? "from an older run" : "";
  if (outcome.isFromOlderRun && outcome.ageSeconds >= 60) text += ", " + formatAge(outcome.ageSeconds) + " earlier";
  if (outcome.isOlderThanSource) text += text.empty() ? "source changed since" : "; source changed since";
  return text;
}

}  // namespace afv::results
