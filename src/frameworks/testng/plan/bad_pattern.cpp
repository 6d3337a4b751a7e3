// Reports names that TestNG reads as regular expressions, but that are none or are beyond us.

#include "frameworks/testng/plan/bad_pattern.hpp"

#include <fmt/format.h>

#include <string_view>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/suite/suite.hpp"

namespace afv::testng {

bool reportBadPattern(Assessment& assessment, const Pattern& pattern, const Entry& entry, Culprit culprit) {
  if (pattern.isUndecided()) {
    assessment.doubt(fmt::format("What the pattern \"{}\" matches is unknown.", entry.text));
    if (Diagnostic* diagnostic =
            assessment.reporter().open("limit-exceeded", Severity::Warning, entry.location, culprit))
      diagnostic->message = fmt::format(
          "what \"{}\" matches is unknown: it needs more than the limit of 100,000 steps for a match, or has syntax "
          "that only Java supports",
          entry.text);
    return true;
  }
  if (pattern.mistake().empty()) return false;
  const Value* enabled = culprit.method ? valueOf(findTestng(culprit.method->annotations, "Test"), "enabled") : nullptr;
  const std::string_view doubt = enabled && enabled->kind == Value::Kind::Unknown ? "the test may be disabled" : "";
  if (Diagnostic* diagnostic = assessment.refuse("invalid-regex", doubt, entry.location, culprit)) {
    diagnostic->message = fmt::format("\"{}\" is not a regular expression: {}", entry.text, pattern.mistake());
    addNote(*diagnostic, "TestNG reads this name as a pattern");
    addConsequence(*diagnostic, refusesRun);
  }
  return true;
}

bool reportBadFilter(Unknowns& unknowns, Assessment& assessment, const Pattern& pattern, const Entry& entry) {
  if (pattern.isUndecided()) unknowns.hiddenTests = fmt::format("what \"{}\" selects is unknown", entry.text);
  return reportBadPattern(assessment, pattern, entry, {});
}

}  // namespace afv::testng
